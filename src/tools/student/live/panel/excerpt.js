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
  if (/^(src|examples)[\\/]/.test(span.file_name)) return span.text.length ? [span] : [];
  return span.expansion ? ownPlace({ ...span.expansion.span, label: span.label }) : [];
}

/**
 * Its first line, and where in that it begins and ends.
 * @param {Span} span
 */
function cut(span) {
  const { text = "", highlight_start = 1, highlight_end = 1 } = span.text[0] ?? {};
  return { letters: [...text], from: highlight_start - 1, to: highlight_end - 1 };
}

/**
 * The line that these are on, with each suggested change made.
 * @param {Span[]} spans From left to right.
 */
function markedLine(spans) {
  /** @type {(Node | string)[]} */
  const parts = [];
  const letters = spans[0] ? cut(spans[0]).letters : [];
  let at = letters.findIndex((letter) => letter.trim());
  for (const span of spans) {
    const { from, to } = cut(span);
    if (from < at && parts.length) continue;
    const marked = span.suggested_replacement ?? (letters.slice(from, to).join("") || " ");
    parts.push(letters.slice(at, from).join(""), make("mark", marked));
    at = to;
  }
  const code = holding("span", "", [...parts, letters.slice(at).join("")]);
  return holding("div", "", [make("small", `${spans[0]?.line_start} `), code]);
}

/**
 * @param {RustcReport} report
 * @param {string} said A label that is part of this is not said again.
 * @returns {HTMLElement[]}
 */
function excerpt({ spans, children }, said) {
  const own = spans.flatMap(ownPlace);
  own.sort((a, b) => a.line_start - b.line_start || cut(a).from - cut(b).from);
  const numbers = [...new Set(own.map((it) => it.line_start))];
  const lines = numbers.map((number) => markedLine(own.filter((it) => it.line_start === number)));
  const labels = own.flatMap((span) => {
    if (!span.label || said.includes(span.label) || EMPTY_LABEL.test(span.label)) return [];
    const { letters, from, to } = cut(span);
    const place = make("mark", letters.slice(from, to).join("") || `Line ${span.line_start}`);
    return holding("p", "label", [place, ": ", ...prose(span.label)]);
  });
  const advice = children.flatMap((child) => {
    const shown = excerpt(child, "");
    const isAboutLibrary = child.spans.length && !shown.length;
    const onlyHidesWarning = ABOUT_HIDING.test(child.message);
    if (isAboutLibrary || onlyHidesWarning) return [];
    return [holding("p", "label", prose(`${child.level}: ${child.message}`)), ...shown];
  });
  return [...(lines.length ? [holding("pre", "lines", lines)] : []), ...labels, ...advice];
}
