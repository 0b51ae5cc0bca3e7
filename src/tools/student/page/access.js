// What a screen reader meets besides the controls: a live region, the text on the screen, and the
// buttons of the board. All text goes in as text, never as markup.

/* global element, make, place, readRect, send */
/* exported canScroll, canScrollAt, say, setPanes, setScrollRoom, showButtons, showLines */
/* exported viewOfBoard */

/** @typedef {{firstRow: number, firstCol: number, rows: number, cols: number}} ButtonRange */

/** With more in view, each is too small to find by touch, and the page would be slow. */
const MAX_BUTTONS = 4000;
/** The buttons' elements are updated once the board has been still for this many milliseconds. */
const SETTLE_MS = 150;
/** The live region keeps so many of the latest paragraphs. */
const MAX_SAID = 4;
const SCROLL_DIRECTIONS = [
  { name: "up", x: 0, y: -1 },
  { name: "down", x: 0, y: 1 },
  { name: "left", x: -1, y: 0 },
  { name: "right", x: 1, y: 0 },
];

/** The part of the screen that the board may use, unless it is hidden. @type {Rect | undefined} */
let viewOfBoard;
/** The pixels that the board or the dialog can still scroll. */
let scrollRoom = { left: 0, up: 0, right: 0, down: 0 };
/** The step view's code and stack. @type {{rect: Rect, up: number, down: number}[]} */
let scrollingPanes = [];
/** The range of buttons that have elements, as the game wrote it. */
let listedRange = "";
/** What each of those shows, such as "covered". @type {string[]} */
let listedContents = [];
let settleTimer = 0;

/** @param {string} text */
function setScrollRoom(text) {
  const [left = 0, up = 0, right = 0, down = 0] = text.split(" ").map(Number);
  scrollRoom = { left, up, right, down };
}

/**
 * Whether the game can scroll in the main direction of this move.
 * @param {number} x
 * @param {number} y
 */
function canScroll(x, y) {
  if (Math.abs(x) > Math.abs(y)) return Boolean(x < 0 ? scrollRoom.left : scrollRoom.right);
  return Boolean(y < 0 ? scrollRoom.up : scrollRoom.down);
}

/** @param {string} text A line for each: its place, and how far it can scroll up and down. */
function setPanes(text) {
  scrollingPanes = [];
  for (const line of text.split("\n").filter(Boolean)) {
    const [rect, up, down] = line.split("\t");
    scrollingPanes.push({ rect: readRect(rect), up: Number(up), down: Number(down) });
  }
}

/**
 * As `canScroll`, but over the code or the stack it is that which would scroll.
 * @param {{x: number, y: number}} at
 * @param {number} x
 * @param {number} y
 */
function canScrollAt(at, x, y) {
  for (const { rect, up, down } of scrollingPanes) {
    const isInside =
      at.x >= rect.x && at.x < rect.x + rect.width && at.y >= rect.y && at.y < rect.y + rect.height;
    if (isInside) return Math.abs(y) >= Math.abs(x) && Boolean(y < 0 ? up : down);
  }
  return canScroll(x, y);
}

/**
 * Each text is a new paragraph, so that one said twice is heard twice.
 * @param {string} text
 */
function say(text) {
  const speech = element("speech");
  speech.append(make("p", text));
  while (speech.children.length > MAX_SAID) speech.firstElementChild?.remove();
}

/**
 * Paragraphs are reused, so that a reader keeps its place while the clock runs.
 * @param {string} text
 */
function showLines(text) {
  const group = element("lines");
  const lines = text.split("\n");
  while (group.children.length > lines.length) group.lastElementChild?.remove();
  for (const [number, line] of lines.entries()) {
    const paragraph = group.children[number] ?? group.appendChild(make("p"));
    if (paragraph.textContent !== line) paragraph.textContent = line;
  }
}

/** @param {string} text The range, board, view and side, and then a line for each button. */
function showButtons(text) {
  clearTimeout(settleTimer);
  // A hidden board is hidden from everyone at once.
  if (!text) {
    forgetButtons();
    return;
  }
  const headerEnd = text.indexOf("\n");
  const header = headerEnd < 0 ? text : text.slice(0, headerEnd);
  const [range = "", boardText, viewText, side] = header.split("\t");
  const board = readRect(boardText);
  const view = readRect(viewText);
  viewOfBoard = view;
  settleTimer = setTimeout(() => {
    listButtons(range, text.split("\n").slice(1));
    placeButtons(readRange(range), board, view, Number(side) / devicePixelRatio);
    offerScrolling(view);
  }, SETTLE_MS);
}

function forgetButtons() {
  viewOfBoard = undefined;
  listedRange = "";
  listedContents = [];
  element("buttons").replaceChildren();
  element("scrolling").replaceChildren();
}

/**
 * @param {string} text
 * @returns {ButtonRange}
 */
function readRange(text) {
  const [firstRow = 0, firstCol = 0, rows = 0, cols = 0] = text.split(" ").map(Number);
  return { firstRow, firstCol, rows, cols };
}

/**
 * An element never changes which button it stands for. It takes no focus: the game has a cursor.
 * @param {string} range
 * @param {string[]} contents
 */
function listButtons(range, contents) {
  const group = element("buttons");
  if (range !== listedRange) {
    listedRange = range;
    listedContents = [];
    group.replaceChildren();
  }
  if (contents.length > MAX_BUTTONS) {
    group.replaceChildren(make("p", "Too many buttons are in view to list. Zoom in."));
    return;
  }
  const { firstRow, firstCol, rows, cols } = readRange(range);
  for (let down = 0; down < rows; down++) {
    const line = group.children[down] ?? group.appendChild(make("div"));
    for (let across = 0; across < cols; across++) {
      const index = down * cols + across;
      if (contents[index] === listedContents[index]) continue;
      const row = firstRow + down;
      const col = firstCol + across;
      const button = line.children[across] ?? line.appendChild(newBoardButton(row, col));
      button.setAttribute("aria-label", `Row ${row}, column ${col}: ${contents[index]}`);
    }
  }
  listedContents = contents;
}

/**
 * @param {number} row
 * @param {number} col
 */
function newBoardButton(row, col) {
  const button = make("div");
  button.setAttribute("role", "button");
  button.onclick = () => send("press", { text: `${row}\t${col}` });
  return button;
}

/**
 * @param {ButtonRange} range
 * @param {Rect} board
 * @param {Rect} view
 * @param {number} side
 */
function placeButtons(range, board, view, side) {
  const rect = {
    x: board.x + range.firstCol * side,
    y: board.y + range.firstRow * side,
    width: range.cols * side,
    height: range.rows * side,
  };
  place(element("buttons"), rect, view);
}

/**
 * A screen reader keeps the swipes for itself, so these buttons stand in for them.
 * @param {Rect} view
 */
function offerScrolling({ width, height }) {
  const group = element("scrolling");
  if (!SCROLL_DIRECTIONS.some(({ x, y }) => canScroll(x, y))) {
    group.replaceChildren();
    return;
  }
  for (const [number, { name, x, y }] of SCROLL_DIRECTIONS.entries()) {
    const button = /** @type {HTMLElement} */ (
      group.children[number] ?? group.appendChild(make("div", `Scroll the board ${name}`))
    );
    button.setAttribute("role", "button");
    button.setAttribute("aria-disabled", String(!canScroll(x, y)));
    button.onclick = () => send("wheel", { by: [(x * width) / 2, (y * height) / 2] });
  }
}
