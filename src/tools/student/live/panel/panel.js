// The panel beside the game: its status line, its fold, and what the sketch prints.

/* global element, noteChange, prose */
/* exported followStepView, makeRoomForSteps, showBoardButton, showOtherSketch, showPrinted */
/* exported showStatus */

/** In a lower stage, the step view has no room for its code. In CSS pixels. */
const STEP_VIEW_HEIGHT = 520;
/** A box that is scrolled this near to a place counts as being there. */
const SCROLL_SLACK = 4;

/** Where the printed text was last scrolled to. Only a reader scrolls back from there. */
let followedTo = 0;

/**
 * @param {"good" | "bad" | "busy"} mood
 * @param {string} sentence
 */
function showStatus(mood, sentence) {
  if (!noteChange("status", sentence)) return;
  element("status").className = mood;
  element("status").textContent = sentence;
}

/** @param {string} advice Empty if the last save was of the sketch on show. */
function showOtherSketch(advice) {
  element("other").replaceChildren(...prose(advice));
  element("other").hidden = !advice;
}

/** @param {boolean} isInspecting */
function showBoardButton(isInspecting) {
  const button = element("board");
  button.textContent = isInspecting ? "My board" : "Start over";
  button.title = isInspecting ? "Back to your game" : "A new game, as your constants ask for it";
}

/** @param {boolean} isFolded */
function setFolded(isFolded) {
  element("side").classList.toggle("folded", isFolded);
  element("fold").setAttribute("aria-expanded", String(!isFolded));
}

function makeRoomForSteps() {
  const isPanelBelow = innerWidth <= innerHeight;
  if (isPanelBelow && element("stage").clientHeight < STEP_VIEW_HEIGHT) setFolded(true);
}

/** @param {boolean} isOn */
function followStepView(isOn) {
  const hasChanged = noteChange("step view", [isOn, innerWidth]);
  if (hasChanged && isOn) makeRoomForSteps();
}

/** @param {string} [text] Nothing, if only the box's size has changed. */
function showPrinted(text) {
  const box = element("printed");
  const end = box.scrollHeight - box.clientHeight;
  const isFollowing = box.scrollTop >= Math.min(followedTo, end) - SCROLL_SLACK;
  if (text !== undefined) box.textContent = text;
  if (isFollowing) {
    box.scrollTop = box.scrollHeight;
    followedTo = box.scrollTop;
  }
}

// The keys stay with the game.
element("fold").onmousedown = (event) => event.preventDefault();
element("fold").onclick = () => setFolded(!element("side").classList.contains("folded"));
new ResizeObserver(() => showPrinted()).observe(element("printed"));
