// Starts the game, draws frames when they are needed, and answers what
// src/platform/web asks.

/* global canvas, importObject, wasm_memory:writable, wasm_exports:writable */
/* global IS_EMBEDDED, element, focusBoard, giveUp, isNameOfFocus, make, pickFile, say, setRoom */
/* global listenToFiles, listenToGraphics, listenToKeys, listenToPointers */
/* global showButtons, showControls, showLines, showCrash, unpack */
/* exported drawFrame, frameEndedAt */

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
 * These get their frame at once. A hidden page has no animation frames, a copy and a file picker
 * are allowed only within the event, and whose the next key is depends on what this one does.
 */
const URGENT = /^(hidden|touchend|key|foreignKey|field|activate)$/;

/** @type {{line: string, file?: Contents | Error}[]} */
const inputs = [];
/** @type {Contents | Error | undefined} */
let droppedFile;
/** @type {Uint8Array} */
let answer = new Uint8Array();
let isInFrame = false;
let frameEndedAt = 0;
let frameRequest = 0;
let timer = 0;

function drawFrame() {
  cancelAnimationFrame(frameRequest);
  frameRequest = 0;
  if (canvas.hidden) return;
  const { width, height } = canvas.getBoundingClientRect();
  const [across = 1, down = 1] = [width, height].map((side) => {
    return Math.max(1, Math.round(side * devicePixelRatio));
  });
  if (across !== canvas.width || down !== canvas.height) {
    Object.assign(canvas, { width: across, height: down });
    wasm_exports.resize(across, down);
  }
  isInFrame = true;
  try {
    wasm_exports.frame();
  } catch (error) {
    giveUp("The game has stopped.", make("p", String(error)));
  }
  isInFrame = false;
  frameEndedAt = performance.now();
}

function askForFrame() {
  frameRequest ||= requestAnimationFrame(drawFrame);
}

/** @param {number} number */
function millionths(number) {
  return Math.round(number * 1e6);
}

/**
 * Makes the line that src/platform/web/events.rs reads.
 * @param {string} kind
 * @param {Details} [details]
 */
function send(kind, { at, by = [0, 0], which = 0, ctrl, shift, repeat, text = "", file } = {}) {
  if (canvas.hidden) return;
  const places = [at?.clientX ?? 0, at?.clientY ?? 0, ...by];
  const pixels = places.map((css) => millionths(css * devicePixelRatio));
  const flags = (ctrl ? 1 : 0) + (shift ? 2 : 0) + (repeat ? 4 : 0);
  inputs.push({ line: [kind, ...pixels, which, flags, text].join(" "), file });
  if (!isInFrame && URGENT.test(kind)) drawFrame();
  else askForFrame();
}

/** Tells the game of dark mode, contrast and the text size, now and whenever they change. */
function followSystem() {
  const wishes = Object.entries({
    dark: matchMedia("(prefers-color-scheme: dark)"),
    contrast: matchMedia("(prefers-contrast: more), (forced-colors: active)"),
  });
  const tell = () => {
    const names = wishes.filter(([, query]) => query.matches).map(([name]) => name);
    const textScale = element("ruler").getBoundingClientRect().width / 16;
    send("system", { text: `${names}\t${millionths(textScale)}` });
  };
  for (const [, query] of wishes) query.onchange = tell;
  new ResizeObserver(tell).observe(element("ruler"));
  tell();
}

/**
 * Which frame of which frame this is, as " 0 2". Another site's frames can be counted too.
 * @param {Window} frame
 * @returns {string}
 */
function placeInTab(frame) {
  const { parent } = frame;
  if (parent === frame) return "";
  const frames = Array.from({ length: parent.length }, (_, number) => parent[number]);
  return `${placeInTab(parent)} ${frames.indexOf(frame)}`;
}

/** Each address and frame has its own, since the frames of a course page share the tab's storage. */
function tabGameKey() {
  return `minesweeper/tab-game ${location.pathname}${location.search}${placeInTab(window)}`;
}

/**
 * Sets or reads the storage, where the browser allows it.
 * @template T
 * @param {(storage: Storage) => T} use
 * @returns {T}
 */
function withStorage(use) {
  try {
    return use(localStorage);
  } catch (cause) {
    const isFull = cause instanceof DOMException && cause.name === "QuotaExceededError";
    throw new Error(`this browser's storage is ${isFull ? "full" : "blocked"}`, { cause });
  }
}

/** @type {Record<string, (text: string) => string | number | Uint8Array | void>} */
const services = {
  now: () => millionths(performance.now() / 1000),
  scale: () => millionths(devicePixelRatio),
  entropy: () => String(crypto.getRandomValues(new BigUint64Array(1))[0]),
  query: () => location.search,
  address: () => location.href.replace(/[?#].*/, ""),
  crash: showCrash,
  print: (text) => console.log(text.trimEnd()),
  say: (text) => (isNameOfFocus(text) ? undefined : say(text)),
  controls: showControls,
  lines: showLines,
  buttons: showButtons,
  room: setRoom,
  focusBoard,
  pickFile,
  input() {
    const input = inputs.shift();
    droppedFile = input?.file;
    return input?.line;
  },
  droppedBytes() {
    if (droppedFile instanceof Error) throw droppedFile;
    return droppedFile?.bytes;
  },
  droppedText: () => (droppedFile instanceof Error ? "" : droppedFile?.text),
  wake(millis) {
    clearTimeout(timer);
    if (millis) timer = setTimeout(askForFrame, Number(millis) + 1);
  },
  today() {
    const now = new Date();
    return new Date(now.getTime() - now.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
  },
  setQuery(search) {
    const key = tabGameKey();
    history.replaceState(null, "", Object.assign(new URL(location.href), { search }));
    const id = sessionStorage.getItem(key) ?? "";
    sessionStorage.removeItem(key);
    sessionStorage.setItem(tabGameKey(), id);
  },
  tabGame() {
    const id = sessionStorage.getItem(tabGameKey());
    // 0 is no game: a frame that had none must not take that of another frame with the same link.
    if (IS_EMBEDDED && !id) sessionStorage.setItem(tabGameKey(), "0");
    return id ?? "";
  },
  setTabGame: (id) => sessionStorage.setItem(tabGameKey(), id),
  load: (key) => withStorage((storage) => storage.getItem(key) ?? ""),
  save(request) {
    const end = request.indexOf("\n");
    withStorage((storage) => storage.setItem(request.slice(0, end), request.slice(end + 1)));
  },
  copy(text) {
    // Without https there is no clipboard, and a browser may refuse it.
    const copied = navigator.clipboard?.writeText(text) ?? Promise.reject(new Error());
    const tell = (/** @type {boolean} */ worked) => () => send("copied", { text: String(worked) });
    copied.then(tell(true), tell(false));
  },
  colors(text) {
    const colors = text.split("\t");
    ["--ink", "--field", "--dialog"].forEach((name, number) => {
      element("game").style.setProperty(name, colors[number] ?? "");
    });
  },
};

/**
 * @param {number} start
 * @param {number} length
 */
function readText(start, length) {
  return new TextDecoder().decode(new Uint8Array(wasm_memory.buffer, start, length));
}

/** @type {(name: number, nameLength: number, text: number, textLength: number) => number} */
function serve(name, nameLength, text, textLength) {
  try {
    const result = services[readText(name, nameLength)]?.(readText(text, textLength)) ?? "";
    answer = result instanceof Uint8Array ? result : new TextEncoder().encode(String(result));
    return answer.length;
  } catch (error) {
    answer = new TextEncoder().encode(error instanceof Error ? error.message : String(error));
    return -1 - answer.length;
  }
}

function listen() {
  listenToPointers();
  listenToKeys();
  listenToFiles();
  listenToGraphics();
  followSystem();
  addEventListener("resize", askForFrame);
  addEventListener("pagehide", () => send("hidden"));
  // A frame takes in what other tabs have saved meanwhile.
  addEventListener("focus", askForFrame);
  document.addEventListener("visibilitychange", () => {
    if (document.hidden) send("hidden");
    else askForFrame();
  });
  // A frame can be folded or scrolled away in a tab that stays visible.
  new IntersectionObserver((changes) => {
    if (IS_EMBEDDED && !changes.at(-1)?.isIntersecting) send("hidden");
  }).observe(canvas);
  // Not before now, or miniquad's loader would focus it, and a page around it would jump there.
  canvas.tabIndex = 0;
  if (!IS_EMBEDDED) focusBoard();
}

async function start() {
  document.body.classList.toggle("embedded", IS_EMBEDDED);
  // miniquad gets this same context. The game smooths its own edges, and hides the page behind it.
  if (!canvas.getContext("webgl", { antialias: false, alpha: false })) {
    return giveUp("Minesweeper needs WebGL, which this browser lacks or has switched off.");
  }
  // miniquad's loader alerts where WEBGL_depth_texture is missing, which the game does not use.
  window.alert = () => {};
  Object.assign(importObject.env, {
    page_ask: serve,
    page_answer: (/** @type {number} */ at) => new Uint8Array(wasm_memory.buffer).set(answer, at),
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
