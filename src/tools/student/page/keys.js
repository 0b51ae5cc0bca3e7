// The keyboard. This listener replaces miniquad's, which swallows Tab and cancels pastes.

/* global canvas, dialog, element, focusBoard, frameEndedAt, isTextBox, noteKey, send */
/* global wasFocusJustLost */
/* exported listenToKeys */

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

/** The key that last pressed a control. */
let pressingKey = "";

function listenToKeys() {
  addEventListener("keydown", onKeyDown);
  document.addEventListener("paste", ({ target, clipboardData }) => {
    const text = clipboardData?.getData("text").slice(0, 1000) ?? "";
    if (!isTextBox(target)) send("paste", { text });
  });
}

/** @param {KeyboardEvent} event */
function onKeyDown(event) {
  // Autofill sends events with no key.
  const { key = "", shiftKey: shift, repeat, target } = event;
  const ctrl = event.metaKey || (event.ctrlKey && !event.altKey); // Both together are AltGr.
  const latin = FOREIGN.test(key) ? latinAt(event) : undefined;
  // It waited while the last frame was worked on. Such repeats would go on after the key is let go.
  const isStale = repeat && event.timeStamp < frameEndedAt;
  if (canvas.hidden || event.isComposing) return;
  noteKey();
  if (!dialog && target instanceof HTMLButtonElement && /^( |Enter)$/.test(key)) {
    pressingKey = key;
    if (isStale) event.preventDefault();
    return;
  }
  if (!isOurs(event, latin ?? key, ctrl)) return;
  event.preventDefault();
  // The second half of a double Enter was not meant for the board that has inherited the focus.
  if (isStale || (key === pressingKey && !dialog && wasFocusJustLost())) return;
  pressingKey = "";
  if (!dialog) focusBoard();
  const link = element("controls").querySelector("textarea");
  if (key === "Tab" && link && link !== target) link.focus();
  else if (latin && !ctrl) send("foreignKey", { text: `${key}\t${latin}`, shift, repeat });
  else send("key", { text: latin ?? key, ctrl, shift, repeat });
}

/**
 * Tab leaves the board, and the browser keeps its own shortcuts.
 * @param {KeyboardEvent} event
 * @param {string} key
 * @param {boolean} ctrl
 */
function isOurs({ altKey, ctrlKey, target }, key, ctrl) {
  const isCharacter = [...key].length === 1;
  // Apple's Option key is Alt, and types signs such as [ on many layouts.
  const isTyping =
    isCharacter && (ctrlKey || (/Mac|iP/.test(navigator.platform) && !/\w/.test(key)));
  if (altKey && !isTyping) return false;
  if (isTextBox(target)) return !ctrl && FIELD_KEYS.test(key);
  if (ctrl) return /^[zya]$/i.test(key);
  return isCharacter || NAMED_KEYS.test(key) || (key === "Tab" && dialog !== "");
}

/**
 * What a US keyboard has in the place of this key.
 * @param {KeyboardEvent} event
 */
function latinAt({ code, shiftKey }) {
  const letter = /^Key([A-Z])$/.exec(code)?.[1];
  return (shiftKey ? letter : letter?.toLowerCase()) ?? SIGNS[code]?.[Number(shiftKey)];
}
