// Runs each build in a frame of its own, a *stage*. A new stage takes the game over from the one on
// show, as a text called the *handover*, and then takes its place.

/* global addressOf, element, followStepView, showPrinted */
/* exported keepThroughReloads, prepareStage, showGame, tryOutOfSight */

/**
 * What this page and frame.js know of each other.
 * @typedef {object} Link
 * @property {Promise<ArrayBuffer>} game
 * @property {() => string} inherited The handover that the game goes on from.
 * @property {() => void} onReady It shows a game, or why it cannot.
 * @property {(text: string) => void} onPrint
 * @property {(isOn: boolean) => void} onStepView Whether that is on, after each frame.
 * @property {() => string | undefined} [handOver] Nothing, if no game has been on show.
 * @property {() => void} [focus]
 * @property {boolean} [isTrial] It never comes on show, and must change nothing.
 * @property {Outcome} [outcome]
 */

/** @type {Stage | undefined} */
let onShow;
/** It loads while the compiler works. @type {Stage | undefined} */
let spare;
/** The latest game that was on show, or that is to be. It outlives a build that crashes at once. */
let latestHandover = "";
/** One change of stages at a time. @type {Promise<unknown>} */
let changing = Promise.resolve();

class Stage {
  frame = document.createElement("iframe");
  /** @type {(wasm: ArrayBuffer) => void} */
  #giveGame = () => {};
  /** @type {Link} */
  link = {
    game: new Promise((resolve) => (this.#giveGame = resolve)),
    inherited: takeHandover,
    onReady() {},
    onPrint: showPrinted,
    onStepView: followStepView,
  };

  constructor() {
    Object.assign(this.frame, { link: this.link });
    this.frame.title = "Minesweeper";
    this.frame.inert = true;
    this.frame.src = addressOf("frame");
    this.frame.onload = () => {
      // If the server has gone meanwhile, an error has come in place of the page.
      if (!this.frame.contentDocument?.getElementById("game")) this.#abandon();
    };
    element("stage").append(this.frame);
  }

  #abandon() {
    this.frame.remove();
    if (spare === this) spare = undefined;
    this.link.onReady();
  }

  /**
   * Waits until the game is drawn. Returns false if the frame could not be loaded.
   * @param {ArrayBuffer} wasm
   */
  async run(wasm) {
    await new Promise((resolve) => {
      this.link.onReady = () => resolve(undefined);
      this.#giveGame(wasm);
    });
    return this.frame.isConnected;
  }
}

/** Asks the stage on show for its game, and keeps that as the latest. */
function takeHandover() {
  latestHandover = onShow?.link.handOver?.() ?? latestHandover;
  return latestHandover;
}

/** A reload goes on with the game, where the browser allows it. */
function keepThroughReloads() {
  const key = () => `minesweeper/live ${location.pathname}${location.search}`;
  try {
    latestHandover = sessionStorage.getItem(key()) ?? "";
  } catch {
    return;
  }
  addEventListener("pagehide", () => sessionStorage.setItem(key(), takeHandover()));
}

function prepareStage() {
  spare ??= new Stage();
}

/**
 * Returns whether it has come on show.
 * @param {ArrayBuffer} wasm
 * @param {string} [chosen] A handover to show in place of the game that is under way.
 */
function showGame(wasm, chosen) {
  const change = changing.then(() => changeStage(wasm, chosen));
  changing = change;
  return change;
}

/**
 * @param {ArrayBuffer} wasm
 * @param {string | undefined} chosen
 */
async function changeStage(wasm, chosen) {
  const stage = spare ?? new Stage();
  spare = undefined;
  if (chosen !== undefined) {
    stage.link.inherited = () => {
      latestHandover = chosen;
      return chosen;
    };
  }
  if (!(await stage.run(wasm))) return false;

  // A student who types in an editor around this page keeps the keys.
  const hadKeys = !onShow || document.activeElement === onShow.frame;
  const takesKeys = chosen !== undefined || (hadKeys && document.hasFocus());
  stage.frame.inert = false;
  onShow?.frame.remove();
  onShow = stage;
  if (takesKeys) stage.link.focus?.();
  return true;
}

/**
 * Makes a failed check's press, to see whether it comes to the call that failed.
 * @param {ArrayBuffer} wasm
 * @param {string} handover
 * @returns {Promise<Outcome | undefined>} Nothing, if the server has gone.
 */
async function tryOutOfSight(wasm, handover) {
  const stage = new Stage();
  stage.link.isTrial = true;
  stage.link.inherited = () => handover;
  stage.link.onPrint = () => {};
  if (!(await stage.run(wasm))) return undefined;
  // A crash is reported a moment after the frame is drawn.
  await new Promise((resolve) => setTimeout(resolve));
  stage.frame.remove();
  return stage.link.outcome ?? "missed";
}
