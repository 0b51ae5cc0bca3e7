// The compiler's errors and warnings.

/* global element, excerpt, holding, make, noteChange, prose */
/* exported showReports */

/** @typedef {{why: string, example: {wrong: string, right: string} | null}} Advice */
/** @typedef {{sentence: string, report: RustcReport | null, advice: Advice | null}} Explained */

/** @param {Advice} advice */
function adviceBox({ why, example }) {
  const box = holding("p", "hint", prose(why));
  if (example) {
    box.append(" For example:\nnot ", make("code", example.wrong));
    box.append("\nbut ", make("code", example.right));
  }
  return box;
}

/** @param {Explained} explained */
function reportElements({ sentence, report, advice }) {
  const elements = [holding("p", "sentence", prose(sentence))];
  if (advice) elements.push(adviceBox(advice));
  if (report) {
    // The compiler's own advice on a line of Java leads further astray.
    const children = advice && report.level === "error" ? [] : report.children;
    elements.push(...excerpt({ ...report, children }, sentence));
  }
  return elements;
}

/**
 * Shows the first, and folds the later ones away.
 * @param {"error" | "warning"} level
 * @param {Explained[]} all
 */
function showReports(level, all) {
  if (!noteChange(level, all)) return;
  const [first = [], ...later] = all.map(reportElements);
  const list = element(`${level}s`);
  list.replaceChildren(...first);
  if (later.length) {
    list.append(holding("details", "", [make("summary", `Later ${level}s`), ...later.flat()]));
  }
  element(level).hidden = !all.length;
  if (all.length) element("parts").scrollTop = 0;
}
