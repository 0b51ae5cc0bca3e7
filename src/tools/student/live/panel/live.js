// Follows the server's news. The scripts before this one, in the order to read them:
//
//   markup.js       makes elements
//   connection.js   asks the server
//   panel.js        the status line, the fold, and what is printed
//   excerpt.js      the lines that the compiler points at
//   reports.js      its errors and warnings
//   checks.js       the starter's steps
//   handovers.js    keeps the game while no frame has it
//   stages.js       the frames in which the game runs; frame.js is their other half
//
// server.rs joins them into one script, after ../../page/elements.js, which has `element` and
// `make`. It puts that script and style.css into index.html.

/* global addressOf, askServer, element, whyDisconnected */
/* global followPage, isInspecting, prepareStage, showCheck, showGame, showNewGame */
/* global showChecks, showOtherSketch, showReports, showStatus, showStepping */

/**
 * @typedef {object} News
 * @property {string} version
 * @property {boolean} isBuilding
 * @property {string | null} game The name of the last good build.
 * @property {string | null} otherSketch What to do, if the last save was not of this sketch.
 * @property {Explained[]} errors
 * @property {{game: string, list: Explained[]} | null} warnings
 * @property {Checks | null} checks Only the starter has them.
 */

const RETRY_MILLIS = 1000;

/** @type {News} */
let news = {
  version: "",
  isBuilding: true,
  game: null,
  otherSketch: null,
  errors: [],
  warnings: null,
  checks: null,
};
/** Why there is no news. Empty while the server answers. */
let disconnection = "";
/** The name of the save that is on show. @type {string | null} */
let shownName = null;
/** The check that is on show in place of the game. @type {Stepping | undefined} */
let inspected;

/** @param {(wasm: ArrayBuffer) => Promise<boolean>} show */
async function showBuild(show) {
  const name = news.game;
  inspected = undefined;
  element("inspecting").hidden = true;
  const response = await askServer(addressOf("game"));
  const isShown = await show(await response.arrayBuffer());
  // Otherwise it will be fetched again.
  shownName = isShown ? name : null;
}

/** @param {boolean} isAskedFor A click has led to it, and not a save. */
function showOwnGame(isAskedFor) {
  return showBuild((wasm) => showGame(wasm, isAskedFor));
}

/**
 * Has the check built with the latest save, and brings it on show.
 * @param {Stepping} stepping
 * @param {boolean} isOnShow Then it goes on from the same step.
 */
async function inspect(stepping, isOnShow) {
  const name = news.game;
  inspected = stepping;
  const response = await askServer(addressOf("check", { step: stepping.step }));
  const isBuilt = response.headers.get("content-type") === "application/wasm";
  const wasm = await response.arrayBuffer();
  // The student has gone on to something else meanwhile.
  if (inspected !== stepping) return;
  if (isBuilt) {
    shownName = (await showCheck(wasm, stepping.check, isOnShow)) ? name : null;
    element("inspecting").textContent = "A check is on show. “My board” goes back to your game.";
  } else {
    await showOwnGame(!isOnShow);
    const cause = new TextDecoder().decode(wasm);
    element("inspecting").textContent = `The check cannot be shown. ${cause}`;
  }
  element("inspecting").hidden = false;
}

/** @param {Stepping} stepping */
async function openCheck(stepping) {
  try {
    await inspect(stepping, false);
  } catch (error) {
    inspected = undefined;
    showStatus("bad", whyDisconnected(error));
  }
}

function showNewsStatus() {
  const { isBuilding, game, otherSketch, errors } = news;
  if (disconnection) showStatus("bad", disconnection);
  else if (errors.length && !isBuilding) showStatus("bad", "Your code has an error.");
  else if (isBuilding || game !== shownName) showStatus("busy", "Building your game…");
  else if (otherSketch) showStatus("busy", "You saved another sketch.");
  else showStatus("good", "This is your latest save.");
}

/** Why the checks may not hold for the code as it is now. Empty if they do. */
function doubtOfChecks() {
  if (news.errors.length) return "wait for the compiler";
  if (news.checks?.game !== news.game) return "are being checked…";
  return "";
}

function showNews() {
  const { game, otherSketch, errors, warnings, checks } = news;
  showNewsStatus();
  showOtherSketch(otherSketch ?? "");
  showReports("error", errors);
  const areWarningsCurrent = warnings?.game === game && !errors.length;
  showReports("warning", areWarningsCurrent ? warnings.list : []);
  showChecks(checks, doubtOfChecks());
  showStepping(checks?.stepping ?? undefined, openCheck);
}

/** Waits for news, and brings its game on show. */
async function fetchNews() {
  const lacksGame = news.game !== null && news.game !== shownName;
  // The server answers at once if it does not know the version.
  const version = disconnection || lacksGame ? "" : news.version;
  const response = await askServer(addressOf("news", { version }));
  news = await response.json();
  if (news.isBuilding) prepareStage();
  if (news.game && news.game !== shownName) {
    await (inspected ? inspect(inspected, true) : showOwnGame(false));
  }
}

function untilVisible() {
  return new Promise((resolve) => {
    document.addEventListener("visibilitychange", resolve, { once: true });
  });
}

async function followNews() {
  for (;;) {
    // A browser has only six connections to a server, for all its tabs.
    if (document.hidden) await untilVisible();
    try {
      await fetchNews();
      disconnection = "";
    } catch (error) {
      disconnection = whyDisconnected(error);
    }
    showNews();
    if (disconnection) await new Promise((resolve) => setTimeout(resolve, RETRY_MILLIS));
  }
}

function beginNewGame() {
  // Only the token stays, which is there if the browser has no storage.
  const token = new URLSearchParams(location.search).get("token");
  history.replaceState(null, "", location.pathname + (token ? `?token=${token}` : ""));
  return showBuild(showNewGame);
}

element("board").onclick = async (event) => {
  // The first half of a double click may have turned "My board" into "Start over".
  if (event.detail > 1 || !news.game) return;
  try {
    await (isInspecting() ? showOwnGame(true) : beginNewGame());
  } catch (error) {
    showStatus("bad", whyDisconnected(error));
  }
};
followPage();
followNews();
