// The starter's checks beside the game.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { rmSync, writeFileSync } from "node:fs";
import { test } from "node:test";
import { FIRST, keys } from "../support/game.js";
import { CHROMEBOOK, LIVE, Live, SKETCH, edited, openLive } from "../support/live.js";
import { until } from "../support/until.js";
import { BLANK, FOLDER, OPENS, STEPS, commented, lineOf } from "./starter.js";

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
  await game.send(keys(">"));
  await game.reads(/The check fails. Expected: 3 mines. Happened: 0 of 3 mines./);

  await game.save(BLANK.replace("// STEP 2:", "let unused = row; //"));
  await game.tells("warnings", /unused variable: unused\s+Nothing reads.*a later line use it/);
  assert.doesNotMatch(await game.part("warnings").innerText(), /Later|underscore|command line/);

  // No press gets to `count_mines` here.
  const COUNTS = "count += 1;";
  const UNPRESSED = ["if game.is_over() || self.clicked.get() {", "if true {"];
  await game.save(edited(COUNTS, "count = 1;", ...UNPRESSED));
  await game.tells("checks", /next\s+3. count_mines/);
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
  await game.save(commented(edited(COUNTS, "count = 1;"), "Saved again"));
  await game.reads(/let mut count = 0;/);
  await game.part("fold").click();
  await game.changes(() => game.part("board").click());

  await game.save(edited(" && !button.is_flagged() {\n                button.t", " { button.t"));
  await game.tells("checks", /next\s+7. display_win_message/);
  await game.changes(() => step.click());
  await game.send(keys("PageDown"));
  await game.reads(/of \d+ flags[^]*self.state becomes Won/);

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
  const lengths = await game.part("steps").evaluateHandle((list) => {
    const lengths = new Set([list.children.length]);
    new MutationObserver(() => lengths.add(list.children.length)).observe(list, { childList: true });
    return lengths;
  });
  for (const wait of [0, 150, 400]) {
    live.write(commented(SKETCH, wait));
    await game.page.waitForTimeout(wait);
    live.write(edited(OPENS, `if true return; // ${wait}\n`));
    await game.tells("errors", new RegExp(`// ${wait}`));
  }
  await game.save(SKETCH.concat("// At last"));
  await game.tells("progress", /7 of 7 done/);
  assert.deepEqual(await lengths.evaluate((all) => [...all]), [7]);
});

/** The finished sketch in a starter with these steps, and ways into the step view. */
async function openChecked(t, steps = STEPS) {
  writeFileSync(`${FOLDER}/checks/steps.txt`, steps);
  const live = new Live(t, FOLDER);
  live.write(SKETCH);
  const game = await openLive(t, await live.start());
  return Object.assign(game, {
    async stepThrough(sketch, step) {
      await game.save(sketch);
      await game.tells("checks", new RegExp(`of \\d done[^]*next\\s+\\d. ${step}`));
      await game.changes(() => game.part("stepping").getByRole("button").click());
    },
    stepThroughCrash() {
      return game.changes(() => game.root.getByRole("button", { name: "Step through it" }).click());
    },
    /** Steps on until this is told. */
    async stepsTo(pattern) {
      for (let steps = 0; steps < 80; steps++) {
        if (pattern.test(await game.root.locator("#lines").textContent())) return;
        await game.send(keys("PageDown"));
      }
      await game.reads(pattern);
    },
  });
}

test("a student steps up to the panic of `<=`, mends it, and has their game back", async (t) => {
  const game = await openChecked(t);
  const SLIP = edited("row < self.settings.rows", "row <= self.settings.rows");
  const moves = ["open 0 0", "flag 0 2"];
  await game.play(moves);
  await game.shows(moves);

  await game.stepThrough(SLIP, "is_valid");
  await game.reads(/The check calls is_valid\(2, 0\)/);
  await game.stepsTo(/is_valid returns true/);
  await game.stepsTo(/The check fails. Expected: false. Happened: true./);
  // Neither Restart nor the step view's own key leaves the check.
  await game.send(keys("r", "s", "PageUp"));
  await game.reads(/is_valid returns true/);
  await game.changes(() => game.part("board").click());
  await game.shows(moves);

  await game.play(["open 8 0"]);
  await game.stepThroughCrash();
  await game.reads(/neighbors begins; row = 8; col = 0/);
  await game.stepsTo(/is_valid\(9, 0\) returned true/);
  await game.stepsTo(/panics/);
  const [line, origin] = [lineOf("neighbors.push("), lineOf("for r in [")];
  await game.reads(
    new RegExp(
      `Line ${line} panics in button\\(9, 0\\). r\\s=\\s9 comes from line ${origin}. ` +
        `Before that, is_valid\\(9, 0\\) returned true.[^]*the len is 9 but the index is 9`,
    ),
  );
  await game.save(SKETCH);
  await game.shows([...moves, "open 8 0"]);
});

test("a check that panics or never ends is stepped through, and stays through a mend", async (t) => {
  const game = await openChecked(t);
  // With the slip, a first press in the top row keeps other buttons clear, and lays other mines.
  await game.play(["open 0 2"]);
  await game.stepThrough(edited("row >= 0 &&", "row > 0 &&"), "is_valid");
  await game.send(keys(">"));
  await game.reads(/Expected: true. Happened: false./);
  await game.save(SKETCH);
  await game.reads(/This check passes now./);
  await game.send(keys("<", "PageDown"));
  await game.reads(/The check calls is_valid\(0, 0\)/);
  await game.reads(/^2 rows, 5 columns/);
  await game.changes(() => game.part("board").click());
  await game.shows(["open 0 2"]);
  assert.doesNotMatch(await game.root.locator("#lines").textContent(), /other mines/);

  const COUNTS = "let mut count = 0;";
  await game.stepThrough(edited(COUNTS, `${COUNTS} self.button(row - 1, col);`), "count_mines");
  await game.send(keys(">"));
  await game.reads(/panics in button\(-1, 0\). row\s=\s0 comes from the call count_mines\(0, 0\)/);

  await game.stepThrough(edited("mines_left -= 1;", ""), "set_mines");
  await game.stepsTo(/has_mine becomes true/);
  await game.send(keys(">"));
  await game.reads(/stopped by an endless loop.*in set_mines/);

  await game.stepThrough(edited(OPENS, ""), "mouse_pressed");
  await game.stepsTo(/the check's own count_mines returned 2/);
  await game.send(keys(">"));
  await game.reads(/The check fails. The board is wrong at \(0, 1\)./);

  const endless = edited(OPENS, `self.mouse_pressed(game, mouse_button); ${OPENS}`);
  await game.stepThrough(endless, "mouse_pressed");
  await game.stepsTo(/it calls mouse_pressed/);
  await game.send(keys(">"));
  await game.reads(/the calls do not end/);
});

test("a crash in setup, in draw or in an endless loop is stepped through", async (t) => {
  const game = await openChecked(t, "rule Both\nstep is_valid 1\n");
  await game.play([FIRST]);
  await game.shows([FIRST]);

  await game.save(edited("pen.edges(tile);", "let side = [1, 2][self.col as usize];"));
  await game.stepThroughCrash();
  await game.send(keys(">"));
  await game.reads(/panics.[^]*the len is 2 but the index is 2/);

  await game.save(edited("count += 1;", "while count == 0 {}"));
  await game.stepThroughCrash();
  await game.reads(/count_mines begins/);
  await game.stepsTo(/while count == 0.*the condition is true/);

  await game.save(edited("buttons.push(one_row);", "one_row.remove(row as usize + 20);"));
  await game.stepThroughCrash();
  await game.reads(/setup begins/);
  await game.send(keys(">"));
  await game.reads(/row\s=\s0 comes from line/);
  await game.save(SKETCH);
  await game.shows([FIRST]);
});

test("a step that a teacher has added is stepped through", async (t) => {
  const file = `${FOLDER}/library/src/assignment/steps/num_safe.rs`;
  t.after(() => rmSync(file));
  writeFileSync(
    file,
    `use super::*;
#[cfg(false)]
impl Game {
    fn num_safe() {
        // STEP: Count the safe buttons.
        0
    }
}
pub fn checks() {
    check("square", "*. ..").hint("How many?").returns(3, call!(num_safe()));
    check("wide", "*.. ..*").run(invocation("num_safe", &[]), Observation::words(4), |case| {
        let safe = case.game().num_safe();
        if safe != 4 {
            fail(Observation::words(safe), String::new);
        }
    });
}
`,
  );
  const game = await openChecked(t, "rule Both\nstep num_safe 1\n");
  const AREA = "self.settings.rows * self.settings.cols";
  await game.stepThrough(edited(AREA, "self.settings.cols"), "num_safe");
  await game.stepsTo(/num_safe returns 1/);
  await game.stepThrough(edited(AREA, "self.settings.cols * self.settings.cols"), "num_safe");
  await game.stepsTo(/num_safe returns 7/);
  await game.stepsTo(/Expected: 4. Happened: 7./);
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
  live.beforeRustc('[ "$CHECKED_FOLDER" ] && exec sleep 600');
  live.write(edited(OPENS, `let first = 1; ${OPENS}`));
  const game = await openLive(t, await live.start());
  await game.tells("warnings", /unused variable: first/);
  await game.save(edited(OPENS, `let second = 2; ${OPENS}`));
  await game.tells("warnings", /unused variable: second/);
  await game.tells("checks", /are being checked/);
});
