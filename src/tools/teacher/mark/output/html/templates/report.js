// Sorts the table, and unfolds what a printed report needs.

const table = /** @type {HTMLTableElement} */ (document.querySelector("table"));
const body = /** @type {HTMLTableSectionElement} */ (table.querySelector("tbody"));
const headings = [...(table.rows[0]?.cells ?? [])];

/**
 * No mark is less than any.
 * @param {HTMLTableRowElement} row
 * @param {number} column
 */
function pointsAt(row, column) {
  return Number(row.cells[column]?.dataset.points ?? -Number.MAX_SAFE_INTEGER);
}

/**
 * By the students' names in the first column, and else by their points.
 * @param {HTMLTableRowElement} first
 * @param {HTMLTableRowElement} second
 * @param {number} column
 */
function compare(first, second, column) {
  if (column === 0) return (first.dataset.name ?? "").localeCompare(second.dataset.name ?? "");
  return pointsAt(first, column) - pointsAt(second, column);
}

/** @param {HTMLTableCellElement} heading A second click turns the order round. */
function sortBy(heading) {
  const isAscending = heading.getAttribute("aria-sort") !== "ascending";
  for (const other of headings) other.removeAttribute("aria-sort");
  heading.setAttribute("aria-sort", isAscending ? "ascending" : "descending");
  const direction = isAscending ? 1 : -1;
  const rows = [...body.rows];
  rows.sort((first, second) => direction * compare(first, second, heading.cellIndex));
  body.append(...rows);
}

for (const heading of headings) heading.addEventListener("click", () => sortBy(heading));

/** A link to a step opens it. Not every browser does that by itself. */
function openLinkedStep() {
  const step = document.getElementById(location.hash.slice(1));
  step?.closest("details")?.setAttribute("open", "");
  step?.scrollIntoView();
}

addEventListener("hashchange", openLinkedStep);

addEventListener("beforeprint", () => {
  const folded = [...document.querySelectorAll("details.printed:not([open])")];
  for (const details of folded) details.setAttribute("open", "");
  const fold = () => folded.forEach((details) => details.removeAttribute("open"));
  addEventListener("afterprint", fold, { once: true });
});
