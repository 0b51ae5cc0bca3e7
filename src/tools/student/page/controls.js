// Lays a named element over each drawn control, and looks after the focus. A button is invisible;
// a field is the browser's own, for the sake of its caret, its paste and a phone's keyboard.

/* global DOUBLE_CLICK_MS, canvas, element, isByTouch, isTextBox, make, place, readRect, send */
/* exported dialog, focusBoard, isNameOfFocus, showControls, takeFocus, wasFocusJustLost */

/** By kind and id, so that no element passes to another meaning. @type {Map<string, HTMLElement>} */
let controls = new Map();
/** The title of the open dialog, and the id of the control that the game has the focus on there. */
let dialog = "";
let dialogFocus = "";
/** What the browser has just told a screen reader by moving the focus. */
let nameOfFocus = "";
let focusLostAt = -Infinity;

/** @param {string} text The dialog and its focus, and then a line for each control. */
function showControls(text) {
  const [[title = "", focusId = ""] = [], ...lines] = text.split("\n").map((it) => it.split("\t"));
  const [group, active, old] = [element("controls"), document.activeElement, controls];
  const hadFocus = group.contains(active) && document.hasFocus();
  controls = new Map(lines.map((fields) => showControl(fields, old)));
  for (const [key, control] of old) if (!controls.has(key)) control.remove();
  [...controls.values()].forEach((control, number) => {
    const there = group.children[number] ?? null;
    if (there !== control) group.insertBefore(control, there);
  });

  const [isOtherDialog, hasMoved] = [title !== dialog, focusId !== dialogFocus];
  // Back from its alert, the form wants the bad field typed into, also on a phone.
  const wantsTyping = dialog !== "" && isOtherDialog;
  const isLost = hadFocus && active !== document.activeElement;
  [dialog, dialogFocus] = [title, focusId];
  if (isOtherDialog) showDialog();
  if (isLost) focusLostAt = performance.now();
  const wanted = focusInDialog(wantsTyping);
  if (isOtherDialog || isLost) moveFocus(dialog ? (wanted ?? element("panel")) : canvas);
  else if (hasMoved) nameOfFocus = moveFocus(wanted)?.getAttribute("aria-label") ?? "";
}

/**
 * @param {string[]} fields
 * @param {Map<string, HTMLElement>} old
 * @returns {[string, HTMLElement]}
 */
function showControl(fields, old) {
  const [id = "", name = "", about = "", kind = "", value = "", enabled, rect, shown] = fields;
  const key = `${kind} ${id}`;
  const control = old.get(key) ?? newControl(id, kind);
  place(control, readRect(rect), readRect(shown));
  control.setAttribute("aria-label", name);
  control.setAttribute("aria-description", about);
  if (kind !== "link") control.setAttribute("aria-disabled", String(enabled !== "true"));
  if (isTextBox(control)) {
    control.style.setProperty("--letters", String(value.length || 1));
    control.readOnly = enabled !== "true";
    if (control.value !== value) {
      control.value = value;
      if (control === document.activeElement) control.select();
    }
  } else if (value) control.setAttribute("aria-pressed", value);
  else control.removeAttribute("aria-pressed");
  return [key, control];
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
  if (isTextBox(control))
    control.oninput = () => send("field", { text: `${id}\t${control.value}` });
  else control.onclick = () => send("activate", { text: id });
  return control;
}

function showDialog() {
  element("panel").setAttribute("role", dialog ? "dialog" : "group");
  element("panel").setAttribute("aria-label", dialog || "Game");
  canvas.setAttribute("aria-hidden", String(Boolean(dialog)));
  canvas.tabIndex = dialog ? -1 : 0;
}

/** A phone's keyboard would cover the form, so there a field waits until it is tapped itself. */
function focusInDialog(wantsTyping = false) {
  const wanted = [...controls.values()].find((control) => control.dataset.id === dialogFocus);
  if (wanted instanceof HTMLInputElement && isByTouch && !wantsTyping) return undefined;
  return wanted ?? element("controls").querySelector("textarea") ?? undefined;
}

/**
 * Returns the element if it did not have the focus yet.
 * @param {HTMLElement | undefined} to
 */
function moveFocus(to) {
  if (to === document.activeElement && document.hasFocus()) return undefined;
  to?.focus({ preventScroll: true });
  return to;
}

function focusBoard() {
  moveFocus(canvas);
}

/** After a click or a tap, the keys are the game's. */
function takeFocus() {
  if (!dialog) focusBoard();
  else if (!document.hasFocus() || !element("panel").contains(document.activeElement)) {
    moveFocus(focusInDialog() ?? element("panel"));
  }
}

/**
 * The game names each control that its keys reach, which would be heard twice.
 * @param {string} text
 */
function isNameOfFocus(text) {
  const isName = nameOfFocus !== "" && text.startsWith(nameOfFocus);
  nameOfFocus = "";
  return isName;
}

/** Whether the focused control has gone within the time of a double click. */
function wasFocusJustLost() {
  return performance.now() - focusLostAt < DOUBLE_CLICK_MS;
}
