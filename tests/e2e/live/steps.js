// The starter's checks beside the game.

import assert from "node:assert/strict";
import { execFileSync, spawnSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { test } from "node:test";
import { keys } from "../support/game.js";
import { CHROMEBOOK, LIVE, Live, SKETCH, edited, openLive } from "../support/live.js";
import { until } from "../support/until.js";
import { BLANK, FOLDER, OPENS, STEPS, commented } from "./starter.js";

test("the starter's steps follow each save, and a failed check opens in the step view", async (t) => {
  writeFileSync(`${FOLDER}/checks/steps.txt`, STEPS);
  const live = new Live(t, FOLDER);
  execFileSync(LIVE, ["--prepare"], { cwd: FOLDER, env: live.env, stdio: "pipe" });
  live.write(BLANK);
  const game = await openLive(t, await live.start());
  await game.tells("checks", /0 of 7 done\s+next\s+1. set_mines\s+to do\s+2. is_valid/);
  await game.tells("advice", /^Hint: /);
  assert.ok(await game.part("warning").isHidden());

  const step = game.page.getByRole("button", { name: "Step through it" });
  await game.changes(() => step.click());
  await game.reads(/set_mines begins/);
  await game.tells("stepping", /mines may differ/);

  await game.save(BLANK.replace("// STEP 2:", "let unused = row; //"));
  await game.tells("warnings", /unused variable: unused\s+Nothing reads.*a later line use it/);
  assert.doesNotMatch(await game.part("warnings").innerText(), /Later|underscore|command line/);

  const refuses = async (sketch, reason) => {
    await game.save(sketch);
    await game.tells("obstacle", reason);
    assert.equal(await step.count(), 0);
  };
  const [COUNTS, PRESSES] = ["count += 1;", "if game.is_over() || self.clicked.get() {"];
  await refuses(edited(COUNTS, "count = 1;", PRESSES, "if true {"), /finished mouse_pressed/);
  await game.save(edited(COUNTS, "count = 1;"));
  await game.page.setViewportSize({ width: 360, height: 640 });
  // The step view is still on, so the panel makes room for it.
  await game.part("parts").waitFor({ state: "hidden" });
  await game.part("fold").click();
  await game.changes(() => step.click());
  await game.reads(/count_mines begins; row = 1; col = 1/);
  assert.ok(await game.part("parts").isHidden());
  await game.page.setViewportSize(CHROMEBOOK);
  await game.send(keys("PageDown"));
  await game.reads(/let mut count = 0;/);
  await game.save(edited(COUNTS, "count = 2;"));
  await game.reads(/let mut count = 0;/);
  await game.part("fold").click();
  await game.changes(() => game.part("afresh").click());
  const unasked = edited("Clear => all_safe_open", "Clear => false", "self.is_won()", "false");
  await refuses(unasked, /a press on this board does not call is_won/);
  await refuses(edited("row >= 0 && ", ""), /stops with an error/);
  await refuses(edited(COUNTS, "while count == 0 {}"), /only code that ends/);

  // This press is made before the game has moved into the sketch's loop.
  await game.save(edited(" && !button.is_flagged() {\n                button.t", " { button.t"));
  await game.tells("checks", /next\s+7. display_win_message/);
  await game.changes(() => step.click());
  await game.send(keys("PageDown"));
  await game.reads(/1 of 4 flags[^]*self.state becomes Won/);

  await game.save(edited("if self.flagged.get() {", "if false {"));
  await game.tells("checks", /6 of 7 done[^]*next\s+4. mouse_pressed[^]*A flag protects its button/);
  await game.changes(() => step.click());
  await game.reads(/\(0, 1\)/);
  await game.send(keys(">"));
  const button = game.root.locator("#buttons [role=button]");
  await until(async () => assert.equal(await button.count(), 8));
  await until(async () => assert.doesNotMatch(await button.nth(1).ariaSnapshot(), /flag/i));
  await game.save(SKETCH);
  await until(async () => assert.match(await button.nth(1).ariaSnapshot(), /flag/i));
  await game.tells("checks", /7 of 7 done/);
  assert.match(await game.part("failure").innerText(), /^Next, [^\n]*hand it in\.\s*$/);

  // Whenever a broken save comes, the checks of the save before it must not tell of its error.
  for (const wait of [0, 700, 1200]) {
    await game.save(commented(SKETCH, wait));
    await game.page.waitForTimeout(wait);
    live.write(edited(OPENS, "if true return;"));
    await game.tells("status", /has an error/);
    await game.page.waitForTimeout(1500);
    assert.equal(await game.part("steps").locator("li").count(), 7);
  }
});

test("steps that differ in their points show them", async (t) => {
  writeFileSync(`${FOLDER}/checks/steps.txt`, "rule Both\nstep set_mines 2.5\nstep is_valid 1\n");
  const live = new Live(t, FOLDER);
  live.write(BLANK);
  const game = await openLive(t, await live.start());
  await game.tells("steps", /1\. set_mines\s+2\.5 points\s+to do\s+2\. is_valid\s+1 point/);
});

test("the warnings of a save do not wait for the checks of the one before", async (t) => {
  writeFileSync(`${FOLDER}/checks/steps.txt`, STEPS);
  const live = new Live(t, FOLDER);
  // This compiler never finishes the checks' program.
  const rustc = spawnSync("which", ["rustc"], { encoding: "utf8" }).stdout.trim();
  const script = `#!/bin/sh\n[ "$CHECKED_FOLDER" ] && exec sleep 600\nexec ${rustc} "$@"\n`;
  writeFileSync(`${live.bin}/rustc`, script, { mode: 0o755 });
  live.write(edited(OPENS, `let first = 1; ${OPENS}`));
  const game = await openLive(t, await live.start());
  await game.tells("warnings", /unused variable: first/);
  await game.save(edited(OPENS, `let second = 2; ${OPENS}`));
  await game.tells("warnings", /unused variable: second/);
  await game.tells("checks", /are being checked/);
});
