// Queues input for the game, and draws a frame whenever one is needed.

/* global canvas, showStop, wasm_exports */
/* exported askForFrame, drawFrame, frameEndedAt, inputs, send, stopFrames */

/** @typedef {{bytes: Uint8Array, text: string}} Contents A dropped or picked file. */

/**
 * @typedef {object} Details
 * @property {{clientX: number, clientY: number}} [at]
 * @property {[number, number]} [by] In CSS pixels.
 * @property {number} [which] The mouse button, or the finger.
 * @property {boolean} [ctrl]
 * @property {boolean} [shift]
 * @property {boolean} [repeat]
 * @property {string} [text]
 * @property {Contents | Error} [file]
 */

/**
 * These inputs get their frame at once, for three reasons. A hidden page has no animation frames.
 * A browser allows a copy or a file picker only within the event. And a key may open a dialog,
 * which changes where the next key goes.
 */
const URGENT = ["hidden", "touchend", "key", "foreignKey", "field", "activate"];

/** What the game has yet to take. @type {{line: string, file?: Contents | Error}[]} */
const inputs = [];
let isInFrame = false;
let isStopped = false;
let frameEndedAt = 0;
/** The id of the animation frame that has been asked for, or 0. */
let frameRequest = 0;

function askForFrame() {
  frameRequest ||= requestAnimationFrame(drawFrame);
}

function drawFrame() {
  cancelAnimationFrame(frameRequest);
  frameRequest = 0;
  if (canvas.hidden || isStopped) return;
  resizeCanvas();
  isInFrame = true;
  try {
    wasm_exports.frame();
  } catch (error) {
    showStop(error);
  }
  isInFrame = false;
  frameEndedAt = performance.now();
}

/** The last picture stays, and the game does and saves nothing more. */
function stopFrames() {
  isStopped = true;
}

/** Gives the canvas one pixel for each pixel of the screen that it covers. */
function resizeCanvas() {
  const box = canvas.getBoundingClientRect();
  const width = Math.max(1, Math.round(box.width * devicePixelRatio));
  const height = Math.max(1, Math.round(box.height * devicePixelRatio));
  if (width === canvas.width && height === canvas.height) return;
  canvas.width = width;
  canvas.height = height;
  wasm_exports.resize(width, height);
}

/**
 * Queues an input, as the line that src/platform/web/events.rs reads.
 * @param {string} kind
 * @param {Details} [details]
 */
function send(kind, { at, by = [0, 0], which = 0, ctrl, shift, repeat, text = "", file } = {}) {
  if (canvas.hidden) return;
  const cssPixels = [at?.clientX ?? 0, at?.clientY ?? 0, ...by];
  const pixels = cssPixels.map((length) => length * devicePixelRatio);
  // The bits are CTRL, SHIFT and REPEAT in events.rs.
  const flags = (ctrl ? 1 : 0) + (shift ? 2 : 0) + (repeat ? 4 : 0);
  inputs.push({ line: [kind, ...pixels, which, flags, text].join(" "), file });
  if (!isInFrame && URGENT.includes(kind)) drawFrame();
  else askForFrame();
}
