// The panel beside the game. All that it shows is put in as text, never as markup.

/* global element, excerpt, make */
/* exported followStepView, holding */
/* exported showChecks, showOther, showPrinted, showReports, showStatus, showStepping */

/** @typedef {{wrote: string, write: string, why: string}} Fix */
/** @typedef {{sentence: string, report?: RustcReport, fix?: Fix | null}} Explained */
/**
 * @typedef {object} Checks
 * @property {string} [game] The one that was checked.
 * @property {[string, string][]} [steps] The state and the name of each.
 * @property {[string, string][]} [parts] What is said of the next, such as its Hint.
 * @property {Stepping | null} [stepping]
 */
/**
 * The failed check as a game, with the call that it tried; or why it cannot be one.
 * @typedef {{handover?: string, call?: string, obstacle?: string, cannotPress?: boolean}} Stepping
 */
/** @typedef {"reached" | "missed" | "crashed"} Outcome Whether its press came to that call. */

/** @param {RustcReport} report What it means, if it is a warning that beginners often get. */
function plainWords({ code, spans }) {
  if (code?.code === "unused_must_use") {
    return "This works out a value, and then throws it away. Did you mean `=` or `+=`?";
  }
  if (code?.code !== "unused_variables") return undefined;
  const isLet = /^\s*let /.test(spans[0]?.text[0]?.text ?? "");
  const older = isLet ? " To change an older variable of that name, leave out `let`." : "";
  return `Nothing reads this variable. Should a later line use it?${older}`;
}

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

/** @param {string} text The key to a board's letters, which may wrap only between its entries. */
function unbroken(text) {
  const entries = text.split(/\s+(?=[0.*FfXM!]\s)/);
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
  const [first = [], ...later] = all.map(({ sentence, report, fix }) => {
    const parts = [holding("p", "sentence", prose(sentence))];
    const plainly = report && plainWords(report);
    if (fix) {
      const [wrong, right] = [make("code", fix.wrote), make("code", fix.write)];
      parts.push(
        holding("p", "hint", [...prose(fix.why), " For example:\nnot ", wrong, "\nbut ", right]),
      );
    } else if (plainly) {
      parts.push(holding("p", "hint", prose(plainly)));
    }
    // The compiler's own advice on a line of Java leads further astray.
    const shown = report && fix ? { ...report, children: [] } : report;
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
  const { steps = [], parts: lines = [] } = checks ?? {};
  const done = steps.filter(([state]) => state === "done").length;
  element("checks").hidden = !checks;
  element("checks").className = doubt && "stale";
  element("progress").textContent =
    doubt || (steps.length ? `${done} of ${steps.length} done` : "");
  if (!isNew("checks", [steps, lines])) return;

  element("steps").replaceChildren(
    ...steps.map(([state, name], index) => {
      const cells = [make("span", state), make("code", `${index + 1}. ${name}`)];
      return holding("li", state.replace(" ", "-"), cells);
    }),
  );
  const isAdvice = (/** @type {string} */ kind) => /^(Hint|Note)$/.test(kind);
  const advice = lines.filter(([kind]) => isAdvice(kind));
  const facts = lines.filter(([kind]) => !isAdvice(kind));
  element("advice").replaceChildren(
    ...advice.map(([kind, text]) => holding("p", "hint", [`${kind}: `, ...prose(text)])),
  );
  if (done && done === steps.length) {
    element("advice").append(make("p", "Next, the README tells you how to hand it in."));
  }
  /** @type {Parameters<typeof table>[0]} */
  const rows = facts.map(([kind, text]) => [
    // What the game prints has that heading.
    kind === "Printed" ? "Its output" : kind,
    // A picture of a board needs its columns.
    [kind === "Key" ? unbroken(text) : text.includes("\n") ? make("pre", text) : text],
  ]);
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
