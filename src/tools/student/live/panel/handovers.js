// Keeps the student's game while no frame has it: through a crash, a check and a reload, and for a
// new tab. A *handover* is a game as text. Its first line names its sketch and its constants.

/* exported forgetHandovers, handoverFor, keepHandover, loadHandovers, offerToNewTabs */

/** A game is kept for each of this many sets of constants, so that a change can be taken back. */
const MAX_HANDOVERS = 5;
/** Between two of them in the storage. No handover has it. */
const HANDOVER_SEPARATOR = "\0";
const NEW_TAB_KEY = `minesweeper/live ${location.pathname}`;

/** The latest first. @type {string[]} */
let handovers = [];

/** An address with other settings asks for another game. */
function tabKey() {
  return `minesweeper/live ${location.pathname}${location.search}`;
}

/** @param {() => void} use */
function tryStorage(use) {
  try {
    use();
  } catch {
    // It is blocked or full, as the game says itself. The handovers then last as long as this page.
  }
}

/** This tab's own, or else the game that was last played, unless the address asks for another. */
function loadHandovers() {
  tryStorage(() => {
    const lastPlayed = location.search ? null : localStorage.getItem(NEW_TAB_KEY);
    const text = sessionStorage.getItem(tabKey()) ?? lastPlayed;
    handovers = text ? text.split(HANDOVER_SEPARATOR) : [];
  });
}

/** @param {string[]} latestFirst */
function setHandovers(latestFirst) {
  handovers = latestFirst.slice(0, MAX_HANDOVERS);
  tryStorage(() => sessionStorage.setItem(tabKey(), handovers.join(HANDOVER_SEPARATOR)));
}

/** @param {string} handover */
function constantsOf(handover) {
  return handover.slice(0, handover.indexOf("\n"));
}

/** @param {string | undefined} handover */
function keepHandover(handover) {
  if (!handover) return;
  const others = handovers.filter((other) => constantsOf(other) !== constantsOf(handover));
  setHandovers([handover, ...others]);
}

function forgetHandovers() {
  setHandovers([]);
}

function offerToNewTabs() {
  tryStorage(() => localStorage.setItem(NEW_TAB_KEY, handovers[0] ?? ""));
}

/**
 * A build with new constants gets the latest, and takes only its switches.
 * @param {string} constants
 */
function handoverFor(constants) {
  return handovers.find((handover) => constantsOf(handover) === constants) ?? handovers[0] ?? "";
}
