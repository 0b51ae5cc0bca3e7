// Answers what src/platform asks. Each question is a service's name and a text.

/* global IS_EMBEDDED, askForFrame, element, focusBoard, inputs, dropRepeatedName, pickFile */
/* global say, send, setScrollRoom, showButtons, showControls, showCrash, showLines, wasm_memory */
/* global setPanes, setStepping, showEmptyWindow */
/* exported copyAnswer, serve */

/** The file of the input that the game took last. @type {Contents | Error | undefined} */
let droppedFile;
/** The latest answer, until the game has made room for it. @type {Uint8Array} */
let answer = new Uint8Array();
let wakeTimer = 0;
const DECODER = new TextDecoder();
const ENCODER = new TextEncoder();

/**
 * Which iframe this is: " 0 2" is the third one inside the tab's first. Counting iframes is allowed
 * even on another site.
 * @param {Window} frame
 * @returns {string}
 */
function placeInTab(frame) {
  const { parent } = frame;
  if (parent === frame) return "";
  const frames = Array.from({ length: parent.length }, (_, number) => parent[number]);
  return `${placeInTab(parent)} ${frames.indexOf(frame)}`;
}

/** The iframes of a course page share the tab's storage, so this tells them apart too. */
function addressInTab() {
  return `${location.pathname}${location.search}${placeInTab(window)}`;
}

/**
 * The address that was opened, before the game changed it to this one. The tab remembers its game
 * under that, since a course page that is reloaded gives its iframe the first address again.
 */
function firstAddress(address = addressInTab()) {
  return sessionStorage.getItem(`minesweeper/first-address ${address}`) ?? address;
}

const tabGameKey = () => `minesweeper/tab-game ${firstAddress()}`;
const tabPausedKey = () => `minesweeper/tab-paused ${firstAddress()}`;

/**
 * Uses the storage. If the browser refuses, throws an error that says why.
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
  now: () => performance.now() / 1000,
  scale: () => devicePixelRatio,
  entropy: () => String(crypto.getRandomValues(new BigUint64Array(1))[0]),
  query: () => location.search,
  address: () => location.href.replace(/[?#].*/, ""),
  onlySizes: () => document.getElementById("maker")?.dataset.onlySizes,
  crash: showCrash,
  emptyWindow: showEmptyWindow,
  print: (text) => console.log(text.trimEnd()),
  say(text) {
    if (!dropRepeatedName(text)) say(text);
  },
  controls: showControls,
  lines: showLines,
  buttons: showButtons,
  room: setScrollRoom,
  panes: setPanes,
  stepping: setStepping,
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
    clearTimeout(wakeTimer);
    if (millis) wakeTimer = setTimeout(askForFrame, Number(millis) + 1);
  },
  today() {
    const now = new Date();
    const localTime = new Date(now.getTime() - now.getTimezoneOffset() * 60_000);
    return localTime.toISOString().slice(0, "2026-12-25".length);
  },
  setQuery(search) {
    const oldAddress = addressInTab();
    const url = new URL(location.href);
    url.search = search;
    history.replaceState(null, "", url);
    sessionStorage.setItem(`minesweeper/first-address ${addressInTab()}`, firstAddress(oldAddress));
  },
  tabGame() {
    const id = sessionStorage.getItem(tabGameKey());
    // 0 is no game. An iframe that had none must not take the game of another with the same link.
    if (IS_EMBEDDED && !id) sessionStorage.setItem(tabGameKey(), "0");
    return id ?? "";
  },
  setTabGame: (id) => sessionStorage.setItem(tabGameKey(), id),
  tabPaused: () => sessionStorage.getItem(tabPausedKey()) ?? "",
  setTabPaused: (isPaused) => sessionStorage.setItem(tabPausedKey(), isPaused),
  load: (key) => withStorage((storage) => storage.getItem(key) ?? ""),
  save(request) {
    const keyEnd = request.indexOf("\n");
    const key = request.slice(0, keyEnd);
    const value = request.slice(keyEnd + 1);
    withStorage((storage) => storage.setItem(key, value));
  },
  copy(text) {
    // Without https there is no clipboard, and a browser may refuse it.
    const copying = navigator.clipboard?.writeText(text) ?? Promise.reject(new Error());
    copying.then(
      () => send("copied", { text: "true" }),
      () => send("copied", { text: "false" }),
    );
  },
  colors(text) {
    const [ink = "", field = "", dialog = ""] = text.split("\t");
    const { style } = element("game");
    style.setProperty("--ink", ink);
    style.setProperty("--field", field);
    style.setProperty("--dialog", dialog);
  },
  textSize(pixels) {
    element("game").style.setProperty("--text-size", `${Number(pixels) / devicePixelRatio}px`);
  },
};

/**
 * @param {number} start
 * @param {number} length
 */
function readText(start, length) {
  return DECODER.decode(new Uint8Array(wasm_memory.buffer, start, length));
}

/**
 * Takes a question from the game's memory. Returns the length of the answer, or for an error
 * -1 minus the length of its message.
 * @type {(name: number, nameLength: number, text: number, textLength: number) => number}
 */
function serve(name, nameLength, text, textLength) {
  try {
    const service = services[readText(name, nameLength)];
    const result = service?.(readText(text, textLength)) ?? "";
    answer = result instanceof Uint8Array ? result : ENCODER.encode(String(result));
    return answer.length;
  } catch (error) {
    answer = ENCODER.encode(error instanceof Error ? error.message : String(error));
    return -1 - answer.length;
  }
}

/** @param {number} address Where in its memory the game wants the answer. */
function copyAnswer(address) {
  new Uint8Array(wasm_memory.buffer).set(answer, address);
}
