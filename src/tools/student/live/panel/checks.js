// The starter's steps, and the first check that has failed.

/* global element, holding, make, makeRoomForSteps, noteChange, prose */
/* exported showChecks, showStepping */

/** @typedef {{name: string, state: "done" | "next" | "to do", points: string | null}} Step */
/** @typedef {{label: string, text: string, isPreformatted: boolean}} Part */
/** @typedef {{parts: Part[], key: string[], hint: string}} Failure */
/**
 * @typedef {object} Checks
 * @property {string} [game] The one that was checked.
 * @property {string} [problem] Why nothing could be checked.
 * @property {Step[]} [steps]
 * @property {string[]} [notes]
 * @property {Failure | null} [failure] That of the next step.
 * @property {Stepping | null} [stepping]
 */
/**
 * @typedef {object} Stepping The failed check, to be stepped through.
 * @property {string} step
 * @property {string} check As src/platform/live_page.rs reads it.
 */

const NO_BREAK_SPACE = "\u00a0";

/**
 * @param {Checks | null} checks
 * @param {string} doubt Why they may not hold for the code as it is now, if that is so.
 */
function showChecks(checks, doubt) {
  const { steps = [], notes = [], failure, problem } = checks ?? {};
  const done = steps.filter((step) => step.state === "done").length;
  const progress = steps.length ? `${done} of ${steps.length} done` : "";
  element("checks").hidden = !checks;
  element("checks").classList.toggle("stale", doubt !== "");
  element("progress").textContent = doubt || progress;
  if (!noteChange("checks", [steps, notes, failure, problem])) return;

  element("steps").replaceChildren(...steps.map(stepItem));
  element("facts").replaceChildren(...(failure ? [factsOf(failure)] : []));
  const advice = notes.map((note) => `Note: ${note}`);
  if (failure?.hint) advice.push(`Hint: ${failure.hint}`);
  if (problem) advice.push(problem);
  element("advice").replaceChildren(...advice.map((text) => holding("p", "hint", prose(text))));
  if (done > 0 && done === steps.length) {
    element("advice").append(make("p", "Next, the README tells you how to hand it in."));
  }
}

/**
 * @param {Step} step
 * @param {number} index
 */
function stepItem({ name, state, points }, index) {
  const cells = [make("span", state), make("code", `${index + 1}. ${name}`)];
  if (points) cells.push(make("small", points));
  return holding("li", state.replace(" ", "-"), cells);
}

/** @param {Failure} failure */
function factsOf({ parts, key }) {
  const list = make("dl");
  for (const { label, text, isPreformatted } of parts) {
    // What the game prints has that heading.
    list.append(make("dt", label === "Printed" ? "Its output" : label));
    list.append(holding("dd", "", isPreformatted ? [make("pre", text)] : prose(text)));
  }
  if (key.length) {
    // The key to a board's letters may wrap only between its entries.
    const entries = key.map((entry) => entry.replace(/\s+/g, NO_BREAK_SPACE));
    list.append(make("dt", "Key"), make("dd", entries.join(`${NO_BREAK_SPACE.repeat(2)} `)));
  }
  return list;
}

/**
 * The button that opens the failed check.
 * @param {Stepping | undefined} stepping
 * @param {(stepping: Stepping) => Promise<void>} open
 */
function showStepping(stepping, open) {
  if (!noteChange("stepping", [stepping])) return;
  element("stepping").replaceChildren();
  if (!stepping) return;
  const button = make("button", "Step through it");
  button.onclick = async () => {
    makeRoomForSteps();
    button.toggleAttribute("disabled", true);
    await open(stepping);
    button.toggleAttribute("disabled", false);
  };
  element("stepping").append(button, make("p", "That shows this check's own call."));
}
