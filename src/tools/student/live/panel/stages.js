// Runs each build in a frame of its own, a *stage*. A new stage takes the game over from the one on
// show, as a handover, and then takes its place.

/* global addressOf, element, followStepView, showBoardButton, showPrinted */
/* global forgetHandovers, handoverFor, keepHandover, loadHandovers, offerToNewTabs */
/* exported followPage, isInspecting, prepareStage, showCheck, showGame, showNewGame */

/**
 * What this page and frame.js know of each other.
 * @typedef {object} Link
 * @property {Promise<ArrayBuffer>} game
 * @property {(constants: string) => string} inherited The handover that the game goes on from.
 * @property {() => void} onReady It shows a game, or why it cannot.
 * @property {(text: string) => void} onPrint
 * @property {(isOn: boolean) => void} onStepView Whether that is on, after each frame.
 * @property {() => void} onGameChange
 * @property {() => string | undefined} [handover] As of the last frame. Nothing, if no game was drawn.
 * @property {() => void} [updateHandover] Draws a frame, for the clock.
 * @property {boolean} [startsAfresh] The games before it are to be forgotten.
 * @property {() => void} [focus]
 * @property {() => void} [stop] For good. Two builds that ran one game would each save it.
 * @property {() => void} [inspectCrash] Runs the game again, to step up to its crash.
 * @property {boolean} [wantsCrashInspected] This is that second run.
 * @property {string} [check] The check that it is to show, if it is no game.
 * @property {string} [bookmark] The step of that check that is on show.
 */

const RETIRE_MILLIS = 100;

/** @type {Stage | undefined} */
let onShow;
/** It loads while the compiler works. @type {Stage | undefined} */
let spare;
/** A stage has come on show while the student was in another window. */
let owesKeys = false;
/** One change of stages at a time. @type {Promise<unknown>} */
let changing = Promise.resolve();

class Stage {
  frame = document.createElement("iframe");
  /** @type {(wasm: ArrayBuffer) => void} */
  #giveGame = () => {};
  #isRetired = false;
  /** @type {Link} */
  link = {
    game: new Promise((resolve) => (this.#giveGame = resolve)),
    inherited: (constants) => {
      if (this.link.startsAfresh) return "";
      takeHandover();
      onShow?.link.stop?.();
      return handoverFor(constants);
    },
    onGameChange: () => {
      if (this === onShow) noteGame();
    },
    onReady() {},
    onPrint: (text) => {
      if (!this.#isRetired) showPrinted(text);
    },
    onStepView: (isOn) => {
      if (!this.#isRetired) followStepView(isOn);
    },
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

  /** It is removed a little later, since that would hold up the first picture of the next stage. */
  retire() {
    this.#isRetired = true;
    this.link.stop?.();
    this.frame.inert = true;
    setTimeout(() => this.frame.remove(), RETIRE_MILLIS);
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

/** Asks the stage on show for its game as it is now, and keeps that. */
function takeHandover() {
  onShow?.link.updateHandover?.();
  keepHandover(onShow?.link.handover?.());
}

/** A tab can end without notice, so each change of its game is kept at once. */
function noteGame() {
  keepHandover(onShow?.link.handover?.());
  if (!document.hidden) offerToNewTabs();
}

function giveKeys() {
  owesKeys = false;
  onShow?.link.focus?.();
}

/** Looks after the game and the keys, as the student leaves this page and comes back. */
function followPage() {
  loadHandovers();
  addEventListener("pagehide", takeHandover);
  document.addEventListener("visibilitychange", () => {
    if (!document.hidden) return;
    takeHandover();
    offerToNewTabs();
  });
  addEventListener("focus", () => {
    // Within this event, Chrome does not let the focus move to another frame.
    if (owesKeys) setTimeout(giveKeys);
  });
}

/** Is a check or a crash on show, in place of the game? */
function isInspecting() {
  return onShow?.link.check !== undefined || onShow?.link.wantsCrashInspected === true;
}

function prepareStage() {
  spare ??= new Stage();
}

/**
 * Returns whether it has come on show.
 * @param {ArrayBuffer} wasm
 * @param {boolean} isAskedFor
 */
function showGame(wasm, isAskedFor) {
  return changeStage(wasm, isAskedFor, () => {});
}

/** @param {ArrayBuffer} wasm */
function showNewGame(wasm) {
  return changeStage(wasm, true, (link) => (link.startsAfresh = true));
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
    const { link } = stage;
    link.inspectCrash = () => showCrashInSteps(wasm);
    prepare(link);
    if (!(await stage.run(wasm))) return false;

    // A check does not ask for the game, and `setup` may have crashed before it could.
    if (!link.handover?.()) takeHandover();
    if (link.startsAfresh) forgetHandovers();
    replaceStage(stage, isAskedFor);
    noteGame();
    showBoardButton(isInspecting());
    return true;
  });
  changing = change;
  return change;
}

/**
 * @param {Stage} stage
 * @param {boolean} isAskedFor
 */
function replaceStage(stage, isAskedFor) {
  const old = onShow;
  const { activeElement, body } = document;
  const panelHasKeys = activeElement !== old?.frame && activeElement !== body;
  const hasFocus = document.hasFocus();
  onShow = stage;
  stage.frame.inert = false;
  old?.retire();
  // A student who types in an editor around this page keeps the keys, until they come back.
  owesKeys = !hasFocus;
  if (isAskedFor || (hasFocus && !panelHasKeys)) giveKeys();
}
