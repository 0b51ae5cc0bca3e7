// The panel beside the game. All that it shows is put in as text, never as markup.

/* global element, make */
/* exported showChecks, showErrors, showPrinted, showStatus */

/** @typedef {{wrote: string, write: string, why: string}} Fix */
/** @typedef {{sentence: string, rendered?: string, fix?: Fix | null}} BuildError */
/**
 * @typedef {object} Checks
 * @property {string} [game] The one that was checked.
 * @property {[string, string][]} [steps] The state and the name of each.
 * @property {[string, string][]} [parts] What is said of the next, such as its Hint.
 * @property {string | null} [handover] The failed check, as a game.
 */

/** What each part last showed, so that news of another keeps its selection and its focus. */
const lastShown = new Map();

/**
 * @param {string} part
 * @param {unknown} content
 */
function isNew(part, content) {
  const old = lastShown.get(part);
  lastShown.set(part, JSON.stringify(content));
  return old !== lastShown.get(part);
}

/**
 * @param {string} tag
 * @param {string} className
 * @param {(Node | string)[]} children
 */
function holding(tag, className, children) {
  const holder = Object.assign(make(tag), { className });
  holder.append(...children);
  return holder;
}

/** @param {string} text With its code between backticks. */
function prose(text) {
  return text.split("`").map((part, number) => (number % 2 ? make("code", part) : part));
}

/** @param {[string, (Node | string)[]][]} rows */
function table(rows) {
  const cells = rows.flatMap(([name, content]) => [make("dt", name), holding("dd", "", content)]);
  return holding("dl", "", cells);
}

/** @param {boolean} isFolded */
function setFolded(isFolded) {
  element("side").classList.toggle("folded", isFolded);
  element("fold").setAttribute("aria-expanded", String(!isFolded));
}

element("fold").onclick = () => setFolded(!element("side").classList.contains("folded"));

/**
 * @param {"good" | "bad" | "busy"} className
 * @param {string} textContent
 */
function showStatus(className, textContent) {
  if (isNew("status", textContent)) Object.assign(element("status"), { className, textContent });
}

/**
 * The compiler's own picture, without its first line and its indent. Only its words wrap, since the
 * marks must stay under the code.
 * @param {string} rendered
 */
function excerpt(rendered) {
  const lines = rendered.trimEnd().split("\n").slice(1);
  const GUTTER = /^( *\d* [|+~-] )( *)/;
  const indent = Math.min(...lines.map((line) => GUTTER.exec(line)?.[2]?.length ?? Infinity));
  const rows = lines.map((line) => {
    const text = line.replace(GUTTER, (_, gutter, spaces) => gutter + spaces.slice(indent));
    return holding("div", GUTTER.test(line) ? "" : "words", [text]);
  });
  return holding("pre", "", rows);
}

/** @param {BuildError[]} errors */
function showErrors(errors) {
  if (!isNew("errors", errors)) return;
  const [first = [], ...later] = errors.map(({ sentence, rendered, fix }) => {
    const parts = [holding("p", "sentence", prose(sentence))];
    if (fix) {
      const [wrong, right] = [make("code", fix.wrote), make("code", fix.write)];
      parts.push(
        holding("p", "hint", [...prose(fix.why), " For example:\nnot ", wrong, "\nbut ", right]),
      );
    }
    return [...parts, excerpt(rendered ?? "")].filter((part) => part.textContent);
  });
  const more = holding("details", "", [make("summary", "Later errors"), ...later.flat()]);
  element("errors").replaceChildren(...first, ...(later.length ? [more] : []));
  element("error").hidden = !errors.length;
  if (errors.length) element("parts").scrollTop = 0;
}

/**
 * @param {Checks | undefined} checks
 * @param {string} doubt Why they may not hold for the code as it is now, if that is so.
 * @param {(handover: string) => void} open
 */
function showChecks(checks, doubt, open) {
  const { steps = [], parts: lines = [], handover } = checks ?? {};
  const done = steps.filter(([state]) => state === "done").length;
  element("checks").hidden = !checks;
  element("checks").className = doubt && "stale";
  element("progress").textContent =
    doubt || (steps.length ? `${done} of ${steps.length} done` : "");
  if (!isNew("checks", [steps, lines])) return;

  element("steps").replaceChildren(
    ...steps.map(([state, name]) => {
      return holding("li", state.replace(" ", "-"), [make("span", state), make("code", name)]);
    }),
  );
  const isAdvice = (/** @type {string} */ kind) => /^(Hint|Note)$/.test(kind);
  const advice = lines.filter(([kind]) => isAdvice(kind));
  const facts = lines.filter(([kind]) => !isAdvice(kind));
  const parts = advice.map(([kind, text]) => holding("p", "hint", [`${kind}: `, ...prose(text)]));
  if (handover) {
    const onclick = () => {
      // Above the panel, the step view would have no room for its code.
      if (element("stage").clientHeight < 520 && innerWidth <= innerHeight) setFolded(true);
      open(handover);
    };
    parts.push(Object.assign(make("button", "Step through it"), { onclick }));
  }
  // A picture of a board needs its columns.
  parts.push(table(facts.map(([kind, it]) => [kind, [it.includes("\n") ? make("pre", it) : it]])));
  element("failure").replaceChildren(...parts);
}

/** @param {string} text */
function showPrinted(text) {
  const box = element("printed");
  const isAtEnd = box.scrollTop + box.clientHeight >= box.scrollHeight - 4;
  box.textContent = text;
  if (isAtEnd) box.scrollTop = box.scrollHeight;
}
