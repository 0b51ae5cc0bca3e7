// Sorts the table, and unfolds what a printed report needs.

const table = /** @type {HTMLTableElement} */ (document.querySelector("table"));
const headings = [...table.rows[0].cells];

/**
 * A student's name in the first column, and else their points. No mark is less than any.
 * @param {HTMLTableRowElement} row
 * @param {number} column
 */
function valueAt(row, column) {
  if (column === 0) return row.dataset.name;
  return Number(row.cells[column]?.dataset.points ?? -Number.MAX_SAFE_INTEGER);
}

/** @param {number} column A second click turns the order round. */
function sortBy(column) {
  const isAscending = headings[column].getAttribute("aria-sort") !== "ascending";
  for (const heading of headings) heading.removeAttribute("aria-sort");
  headings[column].setAttribute("aria-sort", isAscending ? "ascending" : "descending");
  const rows = [...table.tBodies[0].rows].sort((firstRow, secondRow) => {
    const first = valueAt(firstRow, column);
    const second = valueAt(secondRow, column);
    const order = column === 0 ? first.localeCompare(second) : first - second;
    return isAscending ? order : -order;
  });
  table.tBodies[0].append(...rows);
}

headings.forEach((heading, column) => heading.addEventListener("click", () => sortBy(column)));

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
