// For tests/bench: prints the milliseconds from each of seven saves to its picture. The starter's
// checks run after each, as they do for a student.

import { test } from "node:test";
import { FIRST } from "./support/game.js";
import { Live, SKETCH, openLive, painted, starterAt } from "./support/live.js";
import { TARGET } from "./support/program.js";

/** When a new frame has come on show, and the browser has painted once more. */
function nextPicture() {
  const stage = document.getElementById("stage");
  const shown = new Promise((resolve) => {
    const hear = (changes) => changes.some((it) => it.removedNodes.length) && resolve();
    new MutationObserver(hear).observe(stage, { childList: true });
  });
  const frame = () => new Promise(requestAnimationFrame);
  return { at: shown.then(frame).then(frame).then(Date.now) };
}

test("from a save to its picture", async (t) => {
  const live = new Live(t, starterAt(`${TARGET}/e2e/live`));
  live.write(SKETCH);
  const game = await openLive(t, await live.start(), { rows: 20, cols: 20, mines: 50 });
  await game.play([FIRST]);
  for (let color = 0xff0000; color < 0xff0007; color++) {
    await game.part("progress").filter({ hasText: "done" }).waitFor({ timeout: 600_000 });
    const [picture, saved] = [await game.page.evaluateHandle(nextPicture), Date.now()];
    live.write(painted(color));
    console.log(`millis ${(await picture.evaluate((it) => it.at)) - saved}`);
    await game.showsColor(color);
  }
});
