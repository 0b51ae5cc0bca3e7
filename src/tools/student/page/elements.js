// Finds, makes and places the page's elements.

/* exported DOUBLE_CLICK_MS, IS_EMBEDDED, element, isTextBox, make, place, readRect */

/** @typedef {{x: number, y: number, width: number, height: number}} Rect In CSS pixels. */

/** Inside another page, the game is a guest: it takes only the input that is meant for it. */
const IS_EMBEDDED = window.parent !== window;
/** As in src/window/input/double_press.rs. */
const DOUBLE_CLICK_MS = 500;

/**
 * @param {string} id
 * @returns {HTMLElement}
 */
function element(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}

/** @param {string} tag */
function make(tag, textContent = "") {
  return Object.assign(document.createElement(tag), { textContent });
}

/**
 * @param {unknown} thing
 * @returns {thing is HTMLInputElement | HTMLTextAreaElement}
 */
function isTextBox(thing) {
  return thing instanceof HTMLInputElement || thing instanceof HTMLTextAreaElement;
}

/**
 * @param {string} text x, y, width and height, in the game's pixels.
 * @returns {Rect}
 */
function readRect(text = "") {
  const numbers = text.split(" ").map((pixels) => Number(pixels) / devicePixelRatio);
  const [x = 0, y = 0, width = 0, height = 0] = numbers;
  return { x, y, width, height };
}

/**
 * Lays an element over a rectangle of the canvas.
 * @param {HTMLElement} thing
 * @param {Rect} rect
 * @param {Rect} shown Whatever is outside this can be neither seen nor touched.
 */
function place({ style }, { x, y, width, height }, shown) {
  style.cssText = `left: ${x}px; top: ${y}px; width: ${width}px; height: ${height}px`;
  style.setProperty("--width", `${width}px`);
  style.setProperty("--height", `${height}px`);

  const top = shown.y - y;
  const right = x + width - (shown.x + shown.width);
  const bottom = y + height - (shown.y + shown.height);
  const left = shown.x - x;
  if (Math.max(top, right, bottom, left) > 0.5) {
    style.clipPath = `inset(${top}px ${right}px ${bottom}px ${left}px)`;
  }
}
