// What a screen reader meets besides the controls: a live region, the text on the screen, and the
// buttons of the board. All text goes in as text, never as markup.

/* global canScroll, element, make, place, readRect, send */
/* exported say, showButtons, showLines, viewOfBoard */

/** With more in view, each is too small to find by touch, and the page would be slow. */
const MOST_BUTTONS = 4000;
/** The buttons follow once the board has been still for this many milliseconds. */
const SETTLE_MS = 150;
/** @type {[string, number, number][]} */
const WAYS = [
  ["up", 0, -1],
  ["down", 0, 1],
  ["left", -1, 0],
  ["right", 1, 0],
];

/** The part of the screen that the board may use, unless it is hidden. @type {Rect | undefined} */
let viewOfBoard;
/** The rows and columns that have elements, and what each of those was last called. */
let listed = { range: "", contents: [""] };
let settleTimer = 0;

/**
 * Each text is a new paragraph, so that one said twice is heard twice.
 * @param {string} text
 */
function say(text) {
  const speech = element("speech");
  speech.append(make("p", text));
  while (speech.children.length > 4) speech.firstElementChild?.remove();
}

/**
 * Paragraphs are reused, so that a reader keeps its place while the clock runs.
 * @param {string} text
 */
function showLines(text) {
  const [group, lines] = [element("lines"), text.split("\n")];
  while (group.children.length > lines.length) group.lastElementChild?.remove();
  lines.forEach((line, number) => {
    const paragraph = group.children[number] ?? group.appendChild(make("p"));
    if (paragraph.textContent !== line) paragraph.textContent = line;
  });
}

/** @param {string} text The range, board, view and side, and then a line for each button. */
function showButtons(text) {
  const [range = "", board, view, side] = text.slice(0, text.indexOf("\n") + 1).split("\t");
  viewOfBoard = text ? readRect(view) : undefined;
  clearTimeout(settleTimer);
  // A hidden board is hidden from everyone at once.
  if (!viewOfBoard) return forgetButtons();
  const [whole, shown] = [readRect(board), viewOfBoard];
  settleTimer = setTimeout(() => {
    listButtons(range, text.split("\n").slice(1));
    placeButtons(range, whole, shown, Number(side) / devicePixelRatio);
    offerScrolling(shown);
  }, SETTLE_MS);
}

function forgetButtons() {
  listed = { range: "", contents: [] };
  element("buttons").replaceChildren();
  element("scrolling").replaceChildren();
}

/**
 * An element stands for one button as long as it lives, and takes no focus: the keys have a cursor.
 * @param {string} range The first row and column, and how many there are of each.
 * @param {string[]} contents
 */
function listButtons(range, contents) {
  const [top = 0, left = 0, rows = 0, cols = 0] = range.split(" ").map(Number);
  const group = element("buttons");
  if (range !== listed.range) {
    listed = { range, contents: [] };
    group.replaceChildren();
  }
  if (contents.length > MOST_BUTTONS) {
    return group.replaceChildren(make("p", "Too many buttons are in view to list. Zoom in."));
  }
  for (let down = 0; down < rows; down++) {
    const line = group.children[down] ?? group.appendChild(make("div"));
    for (let across = 0; across < cols; across++) {
      const [row, col, index] = [top + down, left + across, down * cols + across];
      if (contents[index] === listed.contents[index]) continue;
      const button = line.children[across] ?? line.appendChild(newBoardButton(row, col));
      button.setAttribute("aria-label", `Row ${row}, column ${col}: ${contents[index]}`);
    }
  }
  listed.contents = contents;
}

/**
 * In flag mode a press flags.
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
 * @param {string} range
 * @param {Rect} board
 * @param {Rect} view
 * @param {number} side
 */
function placeButtons(range, board, view, side) {
  const [top = 0, left = 0, rows = 0, cols = 0] = range.split(" ").map(Number);
  const [x, y] = [board.x + left * side, board.y + top * side];
  place(element("buttons"), { x, y, width: cols * side, height: rows * side }, view);
}

/**
 * A screen reader keeps the swipes for itself, so these stand in for them.
 * @param {Rect} view
 */
function offerScrolling({ width, height }) {
  const group = element("scrolling");
  if (!WAYS.some(([, x, y]) => canScroll(x, y))) return group.replaceChildren();
  WAYS.forEach(([way, x, y], number) => {
    const button = /** @type {HTMLElement} */ (
      group.children[number] ?? group.appendChild(make("div", `Scroll the board ${way}`))
    );
    button.setAttribute("role", "button");
    button.setAttribute("aria-disabled", String(!canScroll(x, y)));
    button.onclick = () => send("wheel", { by: [(x * width) / 2, (y * height) / 2] });
  });
}
