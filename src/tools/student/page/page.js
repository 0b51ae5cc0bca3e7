// Starts the game.
//
// boot.js unpacks the other scripts, which are joined into one and share their names. Read them in
// this order. Each uses only those before it, and miniquad's loader.
//
// 1. elements.js and problem.js: helpers, and the page that replaces the game.
// 2. frames.js: input goes to the game, and frames are drawn.
// 3. access.js and controls.js: the invisible elements for a screen reader and the keyboard.
// 4. pointer.js, keys.js and files.js: the listeners.
// 5. services.js: what the game can ask of the page.
// 6. This file.
//
// A frame is one picture of the game. An embedded game is in an iframe of an outer page.

/* global canvas, importObject, unpack, wasm_memory:writable, wasm_exports:writable */
/* exported wasm_memory */
/* global IS_EMBEDDED, askForFrame, copyAnswer, element, focusBoard, giveUp, make */
/* global listenToFiles, listenToKeys, listenToPointers, makeReloadButton, send, serve */

/** The length of the ruler element at the usual text size, in CSS pixels. */
const USUAL_RULER = 16;

/** Tells the game of dark mode, contrast, touch and the text size, now and whenever they change. */
function followSystem() {
  const dark = matchMedia("(prefers-color-scheme: dark)");
  const contrast = matchMedia("(prefers-contrast: more), (forced-colors: active)");
  const touch = matchMedia("(pointer: coarse)");
  const tell = () => {
    const wishes = [];
    if (dark.matches) wishes.push("dark");
    if (contrast.matches) wishes.push("contrast");
    if (touch.matches) wishes.push("touch");
    const textScale = element("ruler").getBoundingClientRect().width / USUAL_RULER;
    send("system", { text: `${wishes.join(",")}\t${textScale}` });
  };
  dark.onchange = tell;
  contrast.onchange = tell;
  touch.onchange = tell;
  new ResizeObserver(tell).observe(element("ruler"));
  tell();
}

/** The game pauses whenever it is out of sight. */
function followVisibility() {
  addEventListener("pagehide", () => send("hidden"));
  document.addEventListener("visibilitychange", () => {
    if (document.hidden) send("hidden");
    else askForFrame();
  });
  // An iframe can be folded or scrolled away in a tab that stays visible.
  new IntersectionObserver((changes) => {
    if (IS_EMBEDDED && !changes.at(-1)?.isIntersecting) send("hidden");
  }).observe(canvas);
}

/**
 * A tablet drops the WebGL context of a page in the background. A reload resumes the saved game.
 * @param {Event} event
 */
function onGraphicsLost(event) {
  if (canvas.hidden) return;
  event.preventDefault(); // Or they would never come back.
  send("hidden");
  giveUp("The browser has taken the graphics away.", makeReloadButton());
  const reloadIfInSight = () => {
    if (!document.hidden) location.reload();
  };
  canvas.addEventListener("webglcontextrestored", reloadIfInSight);
  document.addEventListener("visibilitychange", reloadIfInSight);
}

function listen() {
  listenToPointers();
  listenToKeys();
  listenToFiles();
  followSystem();
  followVisibility();
  canvas.addEventListener("webglcontextlost", onGraphicsLost);
  addEventListener("resize", askForFrame);
  // The game's next frame takes in what other tabs have saved meanwhile.
  addEventListener("focus", askForFrame);
  // If the canvas could take the focus any sooner, miniquad's loader would give it that, and an
  // outer page would scroll to it.
  canvas.tabIndex = 0;
  if (!IS_EMBEDDED) focusBoard();
}

async function start() {
  document.body.classList.toggle("embedded", IS_EMBEDDED);
  // miniquad gets this same context. The game smooths its own edges, and hides the page behind it.
  if (!canvas.getContext("webgl", { antialias: false, alpha: false })) {
    giveUp("Minesweeper needs WebGL, which this browser lacks or has switched off.");
    return;
  }
  // miniquad's loader alerts where WEBGL_depth_texture is missing, which the game does not use.
  window.alert = () => {};
  Object.assign(importObject.env, {
    page_ask: serve,
    page_answer: copyAnswer,
    sapp_schedule_update: askForFrame,
    sapp_set_cursor_grab() {},
    run_animation_loop: listen,
  });
  const bytes = await unpack("program").arrayBuffer();
  const { exports } = (await WebAssembly.instantiate(bytes, importObject)).instance;
  wasm_memory = /** @type {WebAssembly.Memory} */ (exports.memory);
  wasm_exports = /** @type {typeof wasm_exports} */ (/** @type {unknown} */ (exports));
  wasm_exports.main();
}

start().catch((error) => giveUp("Minesweeper cannot start here.", make("p", String(error))));
