// Follows the server's news. Each build gets a frame of its own, which takes the game over from the
// frame on show, and then takes its place.

/* global element, followStepView */
/* global showChecks, showOther, showPrinted, showReports, showStatus, showStepping */

/**
 * @typedef {object} News
 * @property {string} version
 * @property {boolean} [isBuilding]
 * @property {string} [game] The name of the last good build.
 * @property {string | null} [otherSketch] What to do, if the last save was not of this sketch.
 * @property {Explained[]} [errors]
 * @property {{game: string, list: Explained[]}} [warnings]
 * @property {Checks | null} [checks] Only the starter has them.
 */
/**
 * What this page and frame.js know of each other.
 * @typedef {object} Link
 * @property {Promise<ArrayBuffer>} game
 * @property {() => string} inherited What the game goes on from.
 * @property {() => void} onReady It shows a game, or why it cannot.
 * @property {(text: string) => void} onPrint
 * @property {(isOn: boolean) => void} onStepView Whether that is on, after each frame.
 * @property {() => string | undefined} [handOver] Nothing, if no game has been on show.
 * @property {() => void} [focus]
 * @property {boolean} [isTrial] It never comes on show, and must change nothing.
 * @property {Outcome} [outcome]
 */
/** @typedef {{frame: HTMLIFrameElement, link: Link, give: (game: ArrayBuffer) => void}} Stage */

const RETRY_MILLIS = 1000;
/** A proxy's path may lack its last slash. */
const BASE = location.origin + location.pathname.replace(/\/?$/, "/");

/** @type {News} */
let news = { version: "" };
let isConnected = true;
/** @type {Stage | undefined} */
let onShow;
/** It loads while the compiler works. @type {Stage | undefined} */
let spare;
/** @type {{name: string, bytes: ArrayBuffer} | undefined} */
let build;
/** The latest game that was on show, or that is to be. It outlives a build that crashes at once. */
let handover = "";
/** The latest build on which a failed check was tried. @type {{game: string, outcome?: Outcome}} */
let trial = { game: "" };
/** One change of frames at a time. */
let changing = Promise.resolve();

/** A reload goes on with the game, where the browser allows it. */
function keepThroughReloads() {
  const key = () => `minesweeper/live ${location.pathname}${location.search}`;
  try {
    handover = sessionStorage.getItem(key()) ?? "";
  } catch {
    return;
  }
  addEventListener("pagehide", () => sessionStorage.setItem(key(), latestGame()));
}

function latestGame() {
  return (handover = onShow?.link.handOver?.() ?? handover);
}

/** @returns {Stage} */
function newStage() {
  /** @type {Stage["give"]} */
  let give = () => {};
  const game = new Promise((resolve) => (give = resolve));
  const listeners = { onReady() {}, onPrint: showPrinted, onStepView: followStepView };
  /** @type {Link} */
  const link = { game, inherited: latestGame, ...listeners };
  const frame = document.createElement("iframe");
  Object.assign(frame, { link, title: "Minesweeper", inert: true, src: `${BASE}frame` });
  // The server has gone meanwhile, and an error has come in place of the page.
  frame.onload = () => frame.contentDocument?.getElementById("game") || drop(frame, link);
  element("stage").append(frame);
  return { frame, link, give };
}

/**
 * @param {HTMLIFrameElement} frame
 * @param {Link} link
 */
function drop(frame, link) {
  frame.remove();
  if (spare?.frame === frame) spare = undefined;
  link.onReady();
}

/** @param {string} [given] A game to show in place of the one that is under way. */
function showBuild(given) {
  const change = async () => {
    if (!build) return;
    const [stage, { bytes }] = [spare ?? newStage(), build];
    spare = undefined;
    if (given !== undefined) stage.link.inherited = () => (handover = given);
    await new Promise((resolve) => {
      stage.link.onReady = () => resolve(undefined);
      stage.give(bytes);
    });
    if (!stage.frame.isConnected) return void (build = undefined);
    // A student who types in an editor around this page keeps the keys.
    const hadKeys = onShow ? document.activeElement === onShow.frame : true;
    const takesKeys = given !== undefined || (hadKeys && document.hasFocus());
    stage.frame.inert = false;
    onShow?.frame.remove();
    onShow = stage;
    if (takesKeys) stage.link.focus?.();
  };
  return (changing = changing.then(change));
}

/** Makes the failed check's press out of sight, to see whether it comes to the call that failed. */
function tryCheck() {
  const { game, stepping } = news.checks ?? {};
  if (!isConnected || !stepping?.handover || !build || game !== build.name) return;
  if (trial.game === game) return;
  const [{ frame, link, give }, own] = [newStage(), (trial = { game: build.name })];
  const onReady = () => {
    // The server has gone.
    if (!frame.isConnected) return void (own.game = "");
    setTimeout(() => {
      frame.remove();
      Object.assign(own, { outcome: link.outcome ?? "missed" });
      showNews();
    });
  };
  Object.assign(link, { isTrial: true, inherited: () => stepping.handover, onPrint() {}, onReady });
  give(build.bytes);
}

function showNews() {
  const { isBuilding = true, game, otherSketch, errors = [], warnings, checks } = news;
  if (!isConnected) showStatus("bad", "cargo live does not answer. Start it again.");
  else if (errors.length && !isBuilding) showStatus("bad", "Your code has an error.");
  else if (isBuilding || game !== build?.name) showStatus("busy", "Building your game…");
  else if (otherSketch) showStatus("busy", "You saved another sketch.");
  else showStatus("good", "This is your latest save.");
  showOther(otherSketch ?? "");
  showReports("error", errors);
  showReports("warning", warnings && warnings.game === game && !errors.length ? warnings.list : []);
  const doubt = errors.length ? "wait for the compiler" : "are being checked…";
  showChecks(checks, errors.length || checks?.game !== game || !game ? doubt : "");
  tryCheck();
  showStepping(checks?.stepping, trial.game === game ? trial.outcome : undefined, showBuild);
}

/** @param {string} path */
async function get(path) {
  const response = await fetch(BASE + path);
  if (!response.ok) throw new Error(response.statusText);
  return response;
}

async function follow() {
  for (;;) {
    // A browser has only six connections to a server, for all its tabs.
    if (document.hidden) {
      await new Promise((seen) =>
        document.addEventListener("visibilitychange", seen, { once: true }),
      );
    }
    try {
      const isBehind = !isConnected || (news.game && news.game !== build?.name);
      news = await (await get(`news?${isBehind ? "" : news.version}`)).json();
      isConnected = true;
      if (news.isBuilding) spare ??= newStage();
      if (news.game && news.game !== build?.name) {
        build = { name: news.game, bytes: await (await get("game")).arrayBuffer() };
        await showBuild();
      }
    } catch {
      isConnected = false;
    }
    showNews();
    if (!isConnected) await new Promise((resolve) => setTimeout(resolve, RETRY_MILLIS));
  }
}

element("afresh").onclick = () => {
  history.replaceState(null, "", location.pathname);
  showBuild("");
};
keepThroughReloads();
follow();
