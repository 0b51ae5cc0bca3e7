// Lays a named element over each drawn control, and looks after the focus. A button is invisible;
// a field is the browser's own, for the sake of its caret, its paste and a phone's keyboard.

/* global DOUBLE_CLICK_MS, canvas, element, isTextBox, make, place, readRect, send */
/* exported dialog, focusBoard, dropRepeatedName, noteTouchUsed, showControls, takeFocus */
/* exported wasFocusJustLost */

/**
 * @typedef {object} DrawnControl
 * @property {string} id
 * @property {string} name
 * @property {string} about Its small print.
 * @property {string} kind "number", "text" and "link" are text boxes. Any other is a button.
 * @property {string} value A text box's text, or a switch's "true" or "false".
 * @property {boolean} isEnabled
 * @property {Rect} rect
 * @property {Rect} shown
 */

/** By kind and id, so that no element changes its meaning. @type {Map<string, HTMLElement>} */
let controls = new Map();
/** The title of the open dialog, or "". */
let dialog = "";
/** The id of the control that the game has the focus on in that dialog. */
let dialogFocus = "";
/** What the browser has just told a screen reader by moving the focus. */
let nameOfFocus = "";
let focusLostAt = -Infinity;
/** The latest press was a finger's or a screen reader's, and not the mouse's or a key's. */
let isByTouch = false;

/** @param {boolean} wasUsed */
function noteTouchUsed(wasUsed) {
  isByTouch = wasUsed;
}

/** @param {string} text The dialog and its focus, and then a line for each control. */
function showControls(text) {
  const [header = "", ...lines] = text.split("\n");
  const [title = "", focusId = ""] = header.split("\t");

  const focused = document.activeElement;
  const hadFocus = element("controls").contains(focused) && document.hasFocus();
  updateControls(lines.map(readControl));
  const hasLostFocus = hadFocus && focused !== document.activeElement;
  if (hasLostFocus) focusLostAt = performance.now();
  followDialog(title, focusId, hasLostFocus);
}

/**
 * @param {string} line
 * @returns {DrawnControl}
 */
function readControl(line) {
  const fields = line.split("\t");
  const [id = "", name = "", about = "", kind = "", value = "", enabled, rect, shown] = fields;
  const isEnabled = enabled === "true";
  return { id, name, about, kind, value, isEnabled, rect: readRect(rect), shown: readRect(shown) };
}

/**
 * Elements are reused and seldom moved, because one that is replaced or moved loses the focus.
 * @param {DrawnControl[]} allDrawn
 */
function updateControls(allDrawn) {
  const old = controls;
  controls = new Map();
  for (const drawn of allDrawn) {
    const key = `${drawn.kind} ${drawn.id}`;
    const control = old.get(key) ?? newControl(drawn.id, drawn.kind);
    updateControl(control, drawn);
    controls.set(key, control);
  }
  for (const [key, control] of old) {
    if (!controls.has(key)) control.remove();
  }
  const group = element("controls");
  for (const [number, control] of [...controls.values()].entries()) {
    const there = group.children[number] ?? null;
    if (there !== control) group.insertBefore(control, there);
  }
}

/**
 * @param {HTMLElement} control
 * @param {DrawnControl} drawn
 */
function updateControl(control, { name, about, kind, value, isEnabled, rect, shown }) {
  place(control, rect, shown);
  control.setAttribute("aria-label", name);
  control.setAttribute("aria-description", about);
  if (kind !== "link") control.setAttribute("aria-disabled", String(!isEnabled));
  if (isTextBox(control)) {
    control.style.setProperty("--letters", String(value.length || 1));
    control.readOnly = !isEnabled;
    if (control.value !== value) {
      control.value = value;
      if (control === document.activeElement) control.select();
    }
  } else if (value) {
    control.setAttribute("aria-pressed", value);
  } else {
    control.removeAttribute("aria-pressed");
  }
}

/**
 * Moves the browser's focus to where the game has it.
 * @param {string} title
 * @param {string} focusId
 * @param {boolean} hasLostFocus The element that had the focus is gone.
 */
function followDialog(title, focusId, hasLostFocus) {
  const isOtherDialog = title !== dialog;
  const hasFocusMoved = focusId !== dialogFocus;
  // When an alert closes, the form's bad field takes the focus, even on a phone.
  const wantsTyping = isOtherDialog && dialog !== "";
  dialog = title;
  dialogFocus = focusId;
  if (isOtherDialog) showDialog();

  const wanted = focusInDialog(wantsTyping);
  if (isOtherDialog || hasLostFocus) {
    moveFocus(dialog ? (wanted ?? element("panel")) : canvas);
  } else if (hasFocusMoved) {
    nameOfFocus = "";
    if (wanted && moveFocus(wanted)) nameOfFocus = wanted.getAttribute("aria-label") ?? "";
  }
}

/**
 * @param {string} id
 * @param {string} kind
 */
function newControl(id, kind) {
  const template = /** @type {HTMLTemplateElement} */ (element("kinds"));
  const model = template.content.querySelector(`.${kind}`) ?? make("button");
  const control = /** @type {HTMLElement} */ (document.importNode(model));
  control.dataset.id = id;
  control.onfocus = () => {
    if (isTextBox(control)) control.select();
    if (dialog && id !== dialogFocus) send("focus", { text: id });
  };
  if (isTextBox(control)) {
    control.oninput = () => send("field", { text: `${id}\t${control.value}` });
  } else {
    control.onclick = () => send("activate", { text: id });
  }
  return control;
}

function showDialog() {
  element("panel").setAttribute("role", dialog ? "dialog" : "group");
  element("panel").setAttribute("aria-label", dialog || "Game");
  canvas.setAttribute("aria-hidden", String(Boolean(dialog)));
  canvas.tabIndex = dialog ? -1 : 0;
}

/** The element that should have the focus in the dialog, if any. */
function focusInDialog(wantsTyping = false) {
  const wanted = [...controls.values()].find((control) => control.dataset.id === dialogFocus);
  // A phone's keyboard would cover the form, so there a field waits until it is tapped itself.
  if (wanted instanceof HTMLInputElement && isByTouch && !wantsTyping) return undefined;
  return wanted ?? element("controls").querySelector("textarea") ?? undefined;
}

/**
 * Returns whether the focus had to move.
 * @param {HTMLElement} to
 */
function moveFocus(to) {
  if (to === document.activeElement && document.hasFocus()) return false;
  to.focus({ preventScroll: true });
  return true;
}

function focusBoard() {
  moveFocus(canvas);
}

/** After a click or a tap, the keys are the game's. */
function takeFocus() {
  if (!dialog) {
    focusBoard();
  } else if (!document.hasFocus() || !element("panel").contains(document.activeElement)) {
    moveFocus(focusInDialog() ?? element("panel"));
  }
}

/**
 * When the focus moves, both the browser and the game say the control's name. Returns whether this
 * text of the game's is that repeat. It forgets the name, so only one text is dropped for a move.
 * @param {string} text
 */
function dropRepeatedName(text) {
  const isName = nameOfFocus !== "" && text.startsWith(nameOfFocus);
  nameOfFocus = "";
  return isName;
}

/** Whether the focused control has gone within the time of a double click. */
function wasFocusJustLost() {
  return performance.now() - focusLostAt < DOUBLE_CLICK_MS;
}
