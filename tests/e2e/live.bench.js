// For tests/bench: prints the milliseconds from each save to its picture, and to its list of steps.
// The saves break `is_valid` and mend it in turn, and move the lines below it.

import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { FIRST } from "./support/game.js";
import { Live, edited, openLive, starterAt } from "./support/live.js";
import { TARGET } from "./support/program.js";

const SAVES = 10;
/** As a student does between saves, it waits until the computer is at rest. */
const PAUSE_MS = 1200;

/** Runs in the page. Gives the times at which each has changed, and the browser has painted it. */
function watchPage(progress) {
  const frame = () => new Promise(requestAnimationFrame);
  const when = (id, hasHappened) => {
    const happened = new Promise((resolve) => {
      const observer = new MutationObserver((changes) => changes.some(hasHappened) && resolve());
      observer.observe(document.getElementById(id), { childList: true, attributes: true, subtree: true });
    });
    return happened.then(frame).then(frame).then(Date.now);
  };
  const picture = when("stage", (change) => change.attributeName === "inert" && !change.target.inert);
  const steps = when("progress", (change) => change.target.textContent === progress);
  return { times: Promise.all([picture, steps]) };
}

async function timeSaves(game, live, onShow) {
  for (let number = 1; number <= SAVES; number++) {
    const isMended = number % 2 === 1;
    await sleep(PAUSE_MS);
    const watcher = await game.page.evaluateHandle(watchPage, `${isMended ? 7 : 6} of 7 done`);
    const savedAt = Date.now();
    live.write(edited("row >= 0", `${"\n".repeat(number)}row ${isMended ? ">=" : ">"} 0`));
    const [picture, steps] = await watcher.evaluate(({ times }) => times);
    console.log(`${onShow} picture ${picture - savedAt}\n${onShow} steps ${steps - savedAt}`);
  }
}

test("from a save to its picture and its steps", async (t) => {
  const live = new Live(t, starterAt(`${TARGET}/e2e/live`));
  live.write(edited("row >= 0", "row > 0"));
  const game = await openLive(t, await live.start(), { rows: 20, cols: 20, mines: 50 });
  await game.play([FIRST]);
  await game.part("progress").filter({ hasText: "done" }).waitFor({ timeout: 600_000 });
  await timeSaves(game, live, "game");
  await game.changes(() => game.part("stepping").getByRole("button").click());
  await timeSaves(game, live, "check");
});
