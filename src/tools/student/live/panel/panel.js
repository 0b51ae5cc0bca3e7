// The panel beside the game. All that it shows is put in as text, never as markup.

/* global element, excerpt, make */
/* exported followStepView, holding */
/* exported showChecks, showOther, showPrinted, showReports, showStatus, showStepping */

/** @typedef {{why: string, example: {wrong: string, right: string} | null}} Advice */
/** @typedef {{sentence: string, report?: RustcReport, advice?: Advice | null}} Explained */
/** @typedef {{name: string, state: "done" | "next" | "to do", points: string | null}} Step */
/** @typedef {{label: string, text: string, isPreformatted: boolean}} Part */
/**
 * @typedef {object} Checks
 * @property {string} [game] The one that was checked.
 * @property {string} [problem] Why nothing could be checked.
 * @property {Step[]} [steps]
 * @property {string[]} [notes]
 * @property {{parts: Part[], key: string[], hint: string} | null} [failure] That of the next step.
 * @property {Stepping | null} [stepping]
 */
/**
 * The failed check as a game, with the call that it tried; or why it cannot be one.
 * @typedef {{handover?: string, call?: string, obstacle?: string, cannotPress?: boolean}} Stepping
 */
/** @typedef {"reached" | "missed" | "crashed"} Outcome Whether its press came to that call. */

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

/** @param {string[]} entries The key to a board's letters, which may wrap only between them. */
function unbroken(entries) {
  return entries.map((entry) => entry.replace(/\s+/g, "\u00a0")).join("\u00a0\u00a0 ");
}

/** @param {boolean} isFolded */
function setFolded(isFolded) {
  element("side").classList.toggle("folded", isFolded);
  element("fold").setAttribute("aria-expanded", String(!isFolded));
}

/** Above the panel, the step view would have no room for its code. */
function makeRoomForSteps() {
  if (element("stage").clientHeight < 520 && innerWidth <= innerHeight) setFolded(true);
}

/** @param {boolean} isOn */
function followStepView(isOn) {
  if (isNew("step view", [isOn, innerWidth]) && isOn) makeRoomForSteps();
}

// The keys stay with the game.
element("fold").onmousedown = (event) => event.preventDefault();
element("fold").onclick = () => setFolded(!element("side").classList.contains("folded"));

/**
 * @param {"good" | "bad" | "busy"} className
 * @param {string} textContent
 */
function showStatus(className, textContent) {
  if (isNew("status", textContent)) Object.assign(element("status"), { className, textContent });
}

/** @param {string} text */
function showOther(text) {
  element("other").replaceChildren(...prose(text));
  element("other").hidden = !text;
}

/**
 * @param {"error" | "warning"} level
 * @param {Explained[]} all
 */
function showReports(level, all) {
  if (!isNew(level, all)) return;
  const [first = [], ...later] = all.map(({ sentence, report, advice }) => {
    const parts = [holding("p", "sentence", prose(sentence))];
    if (advice) {
      const hint = holding("p", "hint", prose(advice.why));
      if (advice.example) {
        const { wrong, right } = advice.example;
        hint.append(" For example:\nnot ", make("code", wrong), "\nbut ", make("code", right));
      }
      parts.push(hint);
    }
    // The compiler's own advice on a line of Java leads further astray.
    const shown = report && advice && level === "error" ? { ...report, children: [] } : report;
    return [...parts, ...(shown ? excerpt(shown, sentence) : [])];
  });
  const more = holding("details", "", [make("summary", `Later ${level}s`), ...later.flat()]);
  element(`${level}s`).replaceChildren(...first, ...(later.length ? [more] : []));
  element(level).hidden = !all.length;
  if (all.length) element("parts").scrollTop = 0;
}

/**
 * @param {Checks | null | undefined} checks
 * @param {string} doubt Why they may not hold for the code as it is now, if that is so.
 */
function showChecks(checks, doubt) {
  const { steps = [], notes = [], failure, problem } = checks ?? {};
  const done = steps.filter((step) => step.state === "done").length;
  element("checks").hidden = !checks;
  element("checks").className = doubt && "stale";
  element("progress").textContent =
    doubt || (steps.length ? `${done} of ${steps.length} done` : "");
  if (!isNew("checks", [steps, notes, failure, problem])) return;

  element("steps").replaceChildren(
    ...steps.map(({ name, state, points }, index) => {
      const cells = [make("span", state), make("code", `${index + 1}. ${name}`)];
      if (points) cells.push(make("small", points));
      return holding("li", state.replace(" ", "-"), cells);
    }),
  );
  const advice = notes.map((note) => `Note: ${note}`);
  if (failure?.hint) advice.push(`Hint: ${failure.hint}`);
  if (problem) advice.push(problem);
  element("advice").replaceChildren(...advice.map((text) => holding("p", "hint", prose(text))));
  if (done && done === steps.length) {
    element("advice").append(make("p", "Next, the README tells you how to hand it in."));
  }
  /** @type {Parameters<typeof table>[0]} */
  const rows = (failure?.parts ?? []).map(({ label, text, isPreformatted }) => [
    // What the game prints has that heading.
    label === "Printed" ? "Its output" : label,
    isPreformatted ? [make("pre", text)] : prose(text),
  ]);
  if (failure?.key.length) rows.push(["Key", [unbroken(failure.key)]]);
  element("facts").replaceChildren(table(rows));
}

/**
 * The button that opens the failed check, or why there is none.
 * @param {Stepping | null | undefined} stepping
 * @param {Outcome | undefined} outcome Nothing until its press has been tried.
 * @param {(handover: string) => void} open
 */
function showStepping(stepping, outcome, open) {
  if (!isNew("stepping", [stepping, outcome])) return;
  const { handover, call, obstacle, cannotPress } = stepping ?? {};
  const reasons = {
    reached: "",
    missed:
      cannotPress && call !== "mouse_pressed"
        ? `it takes a finished \`mouse_pressed\` to get to \`${call}\``
        : `a press on this board does not call \`${call}\` with your code as it is`,
    crashed: "a press on this board stops with an error",
  };
  const reason = handover && outcome ? reasons[outcome] : obstacle;
  element("obstacle").hidden = !reason;
  element("obstacle").replaceChildren(...prose(`You cannot step through this: ${reason}.`));
  element("stepping").replaceChildren();
  if (!handover || outcome !== "reached") return;
  const onclick = () => {
    makeRoomForSteps();
    open(handover);
  };
  element("stepping").append(Object.assign(make("button", "Step through it"), { onclick }));
  const mines = call === "set_mines" ? " Its mines may differ from those below." : "";
  const note = `That opens this check's board.${mines} “My board” goes back to yours.`;
  element("stepping").append(make("p", note));
}

/** Where the printed text was last scrolled to. Only a reader scrolls back from there. */
let followedTo = 0;

/** @param {string} [text] Nothing, if only the box's size has changed. */
function showPrinted(text) {
  const box = element("printed");
  const follows = box.scrollTop >= Math.min(followedTo, box.scrollHeight - box.clientHeight) - 4;
  if (text !== undefined) box.textContent = text;
  if (!follows) return;
  box.scrollTop = box.scrollHeight;
  followedTo = box.scrollTop;
}

new ResizeObserver(() => showPrinted()).observe(element("printed"));
