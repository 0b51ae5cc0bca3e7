// Shows the lines that the compiler points at. Its own picture is too wide for the panel, and comes
// apart if it wraps, so here the places are highlighted and their labels follow.

/* global holding, make, prose */
/* exported excerpt */

/**
 * A place in the code, as rustc reports it. Columns count characters, from 1.
 * @typedef {object} Span
 * @property {string} file_name
 * @property {number} line_start
 * @property {{text: string, highlight_start: number, highlight_end: number}[]} text
 * @property {string | null} label
 * @property {string | null} suggested_replacement
 * @property {{span: Span} | null} expansion Where the macro that it is in was used.
 */
/**
 * @typedef {object} RustcReport
 * @property {string} level
 * @property {string} message
 * @property {{code: string} | null} code
 * @property {Span[]} spans
 * @property {RustcReport[]} children
 */

/** Advice that would silence a warning and leave its cause. */
const ABOUT_HIDING = /`#\[warn\(|`let _ =|with an underscore|on the command line/;
const EMPTY_LABEL = /^not found|in this implementation|arguments to this \w+ are incorrect/;

/**
 * @param {Span} span
 * @returns {Span[]} Its place in the student's own files, if it has one.
 */
function ownPlace(span) {
  const isOwn = /^(src|examples)[\\/]/.test(span.file_name);
  if (isOwn) return span.text.length ? [span] : [];
  if (span.expansion) return ownPlace({ ...span.expansion.span, label: span.label });
  return [];
}

/**
 * Its first line, and where in that it begins and ends.
 * @param {Span} span
 */
function firstLineOf(span) {
  const { text = "", highlight_start = 1, highlight_end = 1 } = span.text[0] ?? {};
  const letters = [...text];
  const from = highlight_start - 1;
  const to = highlight_end - 1;
  return { letters, from, to, marked: letters.slice(from, to).join("") };
}

/**
 * The line that these are on, without its indent, and with each suggested change made.
 * @param {Span[]} spans From left to right.
 */
function markedLine(spans) {
  const letters = spans[0] ? firstLineOf(spans[0]).letters : [];
  const code = make("span");
  let shownUpTo = letters.findIndex((letter) => letter.trim());
  for (const span of spans) {
    const { from, to, marked } = firstLineOf(span);
    const overlaps = from < shownUpTo && code.hasChildNodes();
    if (overlaps) continue;
    code.append(letters.slice(shownUpTo, from).join(""));
    code.append(make("mark", span.suggested_replacement ?? (marked || " ")));
    shownUpTo = to;
  }
  code.append(letters.slice(shownUpTo).join(""));
  return holding("div", "", [make("small", `${spans[0]?.line_start} `), code]);
}

/** @param {Span[]} spans In reading order. */
function markedLines(spans) {
  const box = holding("pre", "lines", []);
  for (const number of new Set(spans.map((span) => span.line_start))) {
    box.append(markedLine(spans.filter((span) => span.line_start === number)));
  }
  return box;
}

/**
 * @param {RustcReport} report
 * @param {string} said A label that is part of this is not said again.
 * @returns {HTMLElement[]}
 */
function excerpt(report, said) {
  const spans = report.spans.flatMap(ownPlace);
  spans.sort((a, b) => a.line_start - b.line_start || firstLineOf(a).from - firstLineOf(b).from);
  const elements = spans.length ? [markedLines(spans)] : [];
  for (const span of spans) {
    if (!span.label || said.includes(span.label) || EMPTY_LABEL.test(span.label)) continue;
    const place = make("mark", firstLineOf(span).marked || `Line ${span.line_start}`);
    elements.push(holding("p", "label", [place, ": ", ...prose(span.label)]));
  }
  for (const child of report.children) {
    const shown = excerpt(child, "");
    const isAboutLibrary = child.spans.length > 0 && shown.length === 0;
    if (isAboutLibrary || ABOUT_HIDING.test(child.message)) continue;
    elements.push(holding("p", "label", prose(`${child.level}: ${child.message}`)), ...shown);
  }
  return elements;
}
