// The keyboard. This listener replaces miniquad's, which swallows Tab and cancels pastes.

/* global canvas, dialog, element, focusBoard, frameEndedAt, isTextBox, noteTouchUsed, send */
/* global wasFocusJustLost */
/* exported listenToKeys, setStepping */

const NAMED_KEYS = /^(Arrow\w+|Home|End|PageUp|PageDown|Enter|Escape|Backspace|Delete|F1|F2)$/;
/** All other keys in a field are for its text. */
const FIELD_KEYS = /^(ArrowUp|ArrowDown|Enter|Escape|Tab)$/;
/** A letter, or a sign on one, of another alphabet than the Latin one. */
const FOREIGN = /^(?!\p{Script=Latin}|\p{Script=Common})[\p{L}\p{M}]$/u;
/** What a US keyboard has on these keys, without and with Shift. @type {Record<string, string>} */
const SIGNS = {
  Comma: ",<",
  Period: ".>",
  Slash: "/?",
  BracketLeft: "[{",
  BracketRight: "]}",
  Minus: "-_",
  Equal: "=+",
};

const MAX_PASTED = 1000;

/** The key that last pressed a control. */
let pressingKey = "";
/** The step view is on. */
let isStepping = false;

/** @param {string} text */
function setStepping(text) {
  isStepping = text === "true";
}

function listenToKeys() {
  addEventListener("keydown", onKeyDown);
  document.addEventListener("paste", ({ target, clipboardData }) => {
    const text = clipboardData?.getData("text").slice(0, MAX_PASTED) ?? "";
    if (!isTextBox(target)) send("paste", { text });
  });
}

/** @param {KeyboardEvent} event */
function onKeyDown(event) {
  if (canvas.hidden || event.isComposing) return;
  noteTouchUsed(false);
  // Autofill sends events with no key.
  const { key = "", shiftKey: shift, repeat, target } = event;
  // A presenter's remote sends F5 or Shift+F5 to begin the slides. A reload would lose the step.
  if (key === "F5" && isStepping && !event.ctrlKey) event.preventDefault();
  // Repeats that piled up during the last frame would go on after the key is let go.
  const isStale = repeat && event.timeStamp < frameEndedAt;

  // Outside a dialog, the browser presses the control that has the focus.
  if (!dialog && target instanceof HTMLButtonElement && (key === " " || key === "Enter")) {
    pressingKey = key;
    if (isStale) event.preventDefault();
    return;
  }

  const ctrl = event.metaKey || (event.ctrlKey && !event.altKey); // Both together are AltGr.
  const latin = FOREIGN.test(key) ? latinAt(event) : undefined;
  if (!isForGame(event, latin ?? key, ctrl)) return;
  event.preventDefault();
  // The second half of a double Enter was not meant for the board that has inherited the focus.
  const isSecondHalf = key === pressingKey && !dialog && wasFocusJustLost();
  if (isStale || isSecondHalf) return;
  pressingKey = "";
  if (!dialog) focusBoard();

  const link = element("controls").querySelector("textarea");
  if (key === "Tab" && link && isLinkNext(link, event)) {
    link.focus();
  } else if (latin && !ctrl) {
    send("foreignKey", { text: `${key}\t${latin}`, shift, repeat });
  } else {
    send("key", { text: latin ?? key, ctrl, shift, repeat });
  }
}

/**
 * The game's own Tab passes over the link, which is the first element of its dialog.
 * @param {HTMLElement} link
 * @param {KeyboardEvent} event
 */
function isLinkNext(link, { target, shiftKey }) {
  const controls = [...element("controls").children];
  const number = controls.findIndex((control) => control === target);
  if (number < 0) return true;
  return controls.at((number + (shiftKey ? -1 : 1)) % controls.length) === link;
}

/**
 * Tab leaves the board, and the browser keeps its own shortcuts.
 * @param {KeyboardEvent} event
 * @param {string} key
 * @param {boolean} ctrl
 */
function isForGame({ altKey, ctrlKey, target }, key, ctrl) {
  const isCharacter = [...key].length === 1;
  if (altKey) {
    // AltGr is Ctrl and Alt. Apple's Option key is Alt, and types signs such as [ on many layouts.
    const isOptionSign = /Mac|iP/.test(navigator.platform) && !/\w/.test(key);
    const typesCharacter = isCharacter && (ctrlKey || isOptionSign);
    if (!typesCharacter) return false;
  }
  if (isTextBox(target)) return !ctrl && FIELD_KEYS.test(key);
  if (ctrl) return /^[zya]$/i.test(key);
  if (key === "Tab") return dialog !== "";
  return isCharacter || NAMED_KEYS.test(key);
}

/**
 * What a US keyboard has in the place of this key.
 * @param {KeyboardEvent} event
 */
function latinAt({ code, shiftKey }) {
  const letter = /^Key([A-Z])$/.exec(code)?.[1];
  if (letter) return shiftKey ? letter : letter.toLowerCase();
  return SIGNS[code]?.[shiftKey ? 1 : 0];
}
