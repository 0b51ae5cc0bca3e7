// The mouse, the wheel and the fingers. The game gets their positions, whichever invisible element
// they land on. That element never gets their clicks: its own listener is for keys and screen
// readers. These listeners replace miniquad's, which lose a release outside the canvas.

/* global DOUBLE_CLICK_MS, IS_EMBEDDED, canScroll, drawFrame, element, isTextBox, noteTouchUsed */
/* global canScrollAt, send, takeFocus, viewOfBoard */
/* exported listenToPointers */

/** How far from the board's edge, in CSS pixels, a finger can be on a scroll bar. */
const BAR_REACH = 16;
/** How far from the first half of a double click or tap, in CSS pixels, the second can be. */
const DOUBLE_REACH = 24;

/** The CSS pixels in a wheel event's unit, by its `deltaMode`: a pixel, a line or a page. */
const WHEEL_UNITS = [1, 20, 400];

/** Where and when the game last had a release. */
let lastRelease = { x: 0, y: 0, time: -Infinity };
/** The mouse buttons that the game knows to be down. @type {Set<number>} */
const heldButtons = new Set();
/** Where the first finger came down, and whether its swipe is the game's or the outer page's. */
let swipe = { x: 0, y: 0, isOurs: true };

function listenToPointers() {
  const game = element("game");
  game.addEventListener("mousedown", onMouseDown);
  game.addEventListener("click", stopPointerClick, { capture: true });
  game.addEventListener("mouseleave", (event) => {
    if (!event.buttons) letGo();
  });
  game.addEventListener("contextmenu", (event) => {
    if (!isTextBox(event.target)) event.preventDefault();
  });
  game.addEventListener("wheel", onWheel, { passive: false });
  // On the window, so that a drag is followed outside it.
  addEventListener("mousemove", onMouseMove);
  addEventListener("mouseup", onMouseUp);
  addEventListener("blur", letGo);
  game.addEventListener("touchstart", onTouchStart, { passive: false });
  // Safari lets a swipe be stopped only if there was a listener before it began.
  game.addEventListener("touchmove", () => {}, { passive: false });
  // The browser has begun to scroll the page around the game.
  game.addEventListener("pointercancel", () => {
    if (!swipe.isOurs) letGo();
  });
}

/**
 * Stops a mouse's or a finger's click, and lets a key's or a screen reader's through. It goes by
 * the event alone, so no order of buttons and keys can mislead it.
 * @param {MouseEvent} event
 */
function stopPointerClick(event) {
  // `detail` counts the clicks, and is 0 for a key or a screen reader. Chromium does count a screen
  // reader's click, but sends it with the left button down. A pointer's click follows the release.
  const isCounted = event.detail > 0;
  const isLeftDown = (event.buttons & 1) !== 0;
  if (isCounted && !isLeftDown) event.stopPropagation();
}

function letGo() {
  heldButtons.clear();
  send("leave");
}

/** @param {MouseEvent} event */
function onMouseDown(event) {
  // A screen reader's press counts no clicks, and its place is not to be trusted.
  const isByScreenReader = event.detail === 0;
  noteTouchUsed(isByScreenReader);
  if (isTextBox(event.target)) {
    pressTextBox(event, event.target);
    return;
  }
  event.preventDefault(); // The middle button would start to scroll.
  if (isByScreenReader) return;
  takeFocus();
  heldButtons.add(event.button);
  send("down", { at: event, which: event.button, ctrl: event.ctrlKey || event.metaKey });
}

/**
 * A tap comes here too.
 * @param {MouseEvent} event
 * @param {HTMLInputElement | HTMLTextAreaElement} box
 */
function pressTextBox(event, box) {
  const distance = Math.hypot(event.clientX - lastRelease.x, event.clientY - lastRelease.y);
  if (distance <= DOUBLE_REACH && event.timeStamp - lastRelease.time < DOUBLE_CLICK_MS) {
    // The first half of a double click has brought it here, so it must not take the focus.
    event.preventDefault();
  } else if (box.matches(".number")) {
    // A number is typed anew, and the browser would put a caret in it.
    event.preventDefault();
    box.focus({ preventScroll: true });
    box.select();
  }
}

/** @param {MouseEvent} event */
function onMouseMove(event) {
  // An iframe is not told of a release outside it.
  if (!event.buttons && heldButtons.size) letGo();
  send("move", { at: event });
}

/** @param {MouseEvent} event */
function onMouseUp(event) {
  for (const which of heldButtons) {
    // In Firefox on macOS a Ctrl+click can go down as the right button, and up as the left.
    if (which !== event.button && event.buttons) continue;
    heldButtons.delete(which);
    lastRelease = { x: event.clientX, y: event.clientY, time: event.timeStamp };
    send("up", { at: event, which });
    // A copy and a file picker are allowed only within the event.
    if (event.target instanceof HTMLButtonElement) drawFrame();
  }
}

/** @param {WheelEvent} event */
function onWheel(event) {
  const unit = WHEEL_UNITS[event.deltaMode] ?? 1;
  const x = event.deltaX * unit;
  const y = event.deltaY * unit;
  const ctrl = event.ctrlKey || event.metaKey;
  /** @type {[number, number]} */
  let by = [x, y];
  if (event.shiftKey && !x) {
    by = [y, 0];
  } else if (ctrl) {
    // A pinch on a trackpad arrives as Ctrl+wheel, in very small steps.
    by = [x, 3 * y];
  }
  // An event that cannot be cancelled is part of a scroll that the outer page has begun.
  const canUse = event.cancelable && (ctrl || canScrollAt(event, ...by));
  if (IS_EMBEDDED && !canUse) return;
  event.preventDefault();
  send("wheel", { at: event, ctrl, by });
}

/** @param {TouchEvent} event */
function onTouchStart(event) {
  noteTouchUsed(true);
  if (event.target instanceof HTMLTextAreaElement) return;
  const { clientX: x = 0, clientY: y = 0 } = event.changedTouches[0] ?? {};
  swipe = { x, y, isOurs: !IS_EMBEDDED || event.touches.length > 1 || isOnScrollBar(x, y) };
  // A finger's later events go to this element even if it leaves the page meanwhile.
  const target = /** @type {HTMLElement} */ (event.target);
  target.addEventListener("touchmove", onTouchMove, { passive: false });
  target.addEventListener("touchend", onTouchEnd);
  target.addEventListener("touchcancel", onTouchEnd);
  if (swipe.isOurs && event.cancelable && !isTextBox(target)) event.preventDefault();
  sendTouches(event.type, event);
}

/**
 * @param {number} x
 * @param {number} y
 */
function isOnScrollBar(x, y) {
  if (!viewOfBoard) return false;
  const pastRight = x - viewOfBoard.x - viewOfBoard.width;
  const pastBottom = y - viewOfBoard.y - viewOfBoard.height;
  const isOnRightBar = pastRight >= 0 && pastRight < BAR_REACH;
  const isOnBottomBar = pastBottom >= 0 && pastBottom < BAR_REACH;
  const scrollsDown = canScroll(0, -1) || canScroll(0, 1);
  const scrollsAcross = canScroll(-1, 0) || canScroll(1, 0);
  return (isOnRightBar && scrollsDown) || (isOnBottomBar && scrollsAcross);
}

/** @param {TouchEvent} event */
function onTouchMove(event) {
  const { clientX = 0, clientY = 0 } = event.changedTouches[0] ?? {};
  swipe.isOurs ||= event.cancelable && canScrollAt(swipe, swipe.x - clientX, swipe.y - clientY);
  if (swipe.isOurs && event.cancelable) event.preventDefault();
  sendTouches(event.type, event);
}

/** @param {TouchEvent} event */
function onTouchEnd(event) {
  // A tap on a field is the browser's, and so is one that only stops a page that is scrolling.
  const stopsScrolling = !event.cancelable && !swipe.isOurs;
  if (isTextBox(event.currentTarget) || stopsScrolling) {
    sendTouches("touchcancel", event);
    return;
  }
  if (event.cancelable) event.preventDefault(); // Or a mouse click would follow.
  lastRelease = { x: swipe.x, y: swipe.y, time: event.timeStamp };
  takeFocus();
  sendTouches(event.type, event);
}

/**
 * @param {string} kind
 * @param {TouchEvent} event
 */
function sendTouches(kind, { changedTouches, target }) {
  for (const touch of changedTouches) {
    // Each element with a finger on it gets the whole list. Safari's identifiers can be negative.
    if (touch.target === target) send(kind, { at: touch, which: touch.identifier & 0xffff });
  }
}
