// Runs each build in a frame of its own, a *stage*. A new stage takes the game over from the one on
// show, as a text called the *handover*, and then takes its place.

/* global addressOf, element, followStepView, showPrinted */
/* exported keepThroughReloads, prepareStage, showCheck, showGame */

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
 * @property {() => void} [inspectCrash] Runs the game again, to step up to its crash.
 * @property {boolean} [wantsCrashInspected] This is that second run.
 * @property {string} [check] The check that it is to show, if it is no game.
 * @property {string} [bookmark] The step of that check that is on show.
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
  const isAskedFor = chosen !== undefined || onShow?.link.check !== undefined;
  return changeStage(wasm, isAskedFor, (link) => {
    link.inspectCrash = () => showCrashInSteps(wasm);
    if (chosen === undefined) return;
    link.inherited = () => {
      latestHandover = chosen;
      return chosen;
    };
  });
}

/** @param {ArrayBuffer} wasm */
function showCrashInSteps(wasm) {
  return changeStage(wasm, true, (link) => (link.wantsCrashInspected = true));
}

/**
 * The game waits meanwhile, as the latest handover.
 * @param {ArrayBuffer} wasm
 * @param {string} check
 * @param {boolean} isOnShow Then it goes on from the same step.
 */
function showCheck(wasm, check, isOnShow) {
  return changeStage(wasm, !isOnShow, (link) => {
    takeHandover();
    link.check = check;
    link.bookmark = (isOnShow && onShow?.link.bookmark) || "";
  });
}

/**
 * Returns whether the new stage has come on show.
 * @param {ArrayBuffer} wasm
 * @param {boolean} isAskedFor A click has led to it, and not a save. So it takes the keys.
 * @param {(link: Link) => void} prepare
 */
function changeStage(wasm, isAskedFor, prepare) {
  const change = changing.then(async () => {
    const stage = spare ?? new Stage();
    spare = undefined;
    prepare(stage.link);
    if (!(await stage.run(wasm))) return false;

    // A student who types in an editor around this page keeps the keys.
    const hadKeys = !onShow || document.activeElement === onShow.frame;
    const takesKeys = isAskedFor || (hadKeys && document.hasFocus());
    stage.frame.inert = false;
    onShow?.frame.remove();
    onShow = stage;
    if (takesKeys) stage.link.focus?.();
    return true;
  });
  changing = change;
  return change;
}
