// What the page tells of errors, warnings and endless code, and what is printed.

import assert from "node:assert/strict";
import { test } from "node:test";
import { FIRST } from "../support/game.js";
import { SKETCH, edited, openLive } from "../support/live.js";
import { readBoard } from "../support/picture.js";
import { until } from "../support/until.js";
import { OPENS, commented, lineOf, start } from "./starter.js";

test("an error is shown with its line and its fix, and the last good game plays on", async (t) => {
  const live = await start(t);
  const game = await openLive(t, live);
  live.write(edited(OPENS, 'self.has_mine = true; self.no("<img src=x>");'));
  await game.tells("status", /has an error/);
  await game.tells("errors", new RegExp(`^Line ${lineOf(OPENS)} of main.rs: mismatched types`));
  await game.tells("errors", /but self\.has_mine\.set\(true\);[^]*<img src=x>[^]*Later errors$/);
  assert.doesNotMatch(await game.part("errors").innerText(), /help:|note:/);
  await game.play([FIRST]);
  await game.shows([FIRST]);
  const width = game.board.x;
  await game.part("fold").click();
  await until(async () => assert.ok((await game.findBoard()).x > width));
  assert.ok(await game.part("errors").isHidden());
  await game.part("fold").click();

  await game.save(edited(OPENS, `${OPENS} println!("<b>{}</b>", self.row); dbg!(self.col);`));
  assert.ok(await game.part("errors").isHidden());
  await game.tells("printed", new RegExp(`^<b>4</b>\n.*main.rs:${lineOf(OPENS)}.*self.col = 4\n`));
  assert.equal(await game.page.locator("img, b").count(), 0);
});

test("code that is nested too deeply is an error, and the server lives", async (t) => {
  const live = await start(t);
  const game = await openLive(t, live);
  live.write(edited(OPENS, `let _ = ${"(".repeat(5000)}1${")".repeat(5000)};`));
  await game.tells("errors", new RegExp(`^Line ${lineOf(OPENS)} of .*main.rs: .*too deeply`));
  await game.save(commented(SKETCH, "mended"));
});

test("a warning is shown with its place marked, and no line is cut off", async (t) => {
  const live = await start(t, edited("count += 1;", "/* é😀 */ count + 1;"));
  const game = await openLive(t, live);
  await game.tells("warnings", new RegExp(`^Line ${lineOf("count += 1;")} of main.rs: unused ar`));
  assert.equal(await game.part("warnings").locator("mark").first().innerText(), "count + 1");
  live.write(edited(OPENS, "let long_enough_to_wrap = game.neighbours(self.row, self.col);"));
  await game.tells("errors", /help: [^]*= game\.neighbors\(self\.row, self\.col\);/);
  assert.ok(await game.part("warning").isHidden());
  for (const lines of await game.part("errors").locator("pre").all()) {
    assert.ok(await lines.evaluate((it) => it.scrollWidth <= it.clientWidth));
  }
  await game.save(SKETCH);
  assert.ok(await game.part("warning").isHidden());
});

test("what never ends gets a crash with its line, and its press is made again", async (t) => {
  const live = await start(t, edited(OPENS, `${OPENS} loop { println!("again"); }`));
  const game = await openLive(t, live);
  const crashes = (what) => {
    const headline = new RegExp(`${what}.* at line ${lineOf(OPENS)} of src/main.rs`);
    return until(async () =>
      assert.match(await game.root.getByRole("alert").innerText(), headline),
    );
  };
  await game.play([FIRST]);
  await crashes("an endless loop");
  await game.tells("printed", /again\n$/);
  assert.ok((await game.part("printed").textContent()).length < 50_000);
  await game.save(edited(OPENS, `${OPENS} fn down(n: u64) -> u64 { down(n + 1) + 1 } down(0);`));
  await crashes("an endless recursion");
  await game.save(
    edited(OPENS, "let mut all = Vec::new(); loop { all.push(vec![1u8; 1 << 20]); }"),
  );
  await crashes("(memory|endless)");
  await game.save(SKETCH);
  await game.shows([FIRST]);
  await game.save(edited(OPENS, `self.mouse_pressed(game, mouse_button); ${OPENS}`));
  await game.reads(/kept calling itself/);
  await game.changes(() => game.part("afresh").click());
  await until(async () =>
    assert.match(readBoard(await game.picture(), { rows: 20, cols: 20 }).join(""), /^\.+$/),
  );
});

test("what is printed is followed, unless the reader has scrolled back", async (t) => {
  const prints = 'for n in 0..15 { println!("{n}"); } self.toggle_flag(game);\n            return;';
  const live = await start(t, edited("self.toggle_flag(game);\n            return;", prints));
  const game = await openLive(t, live);
  const box = game.part("printed");
  const below = () => box.evaluate((it) => it.scrollHeight - it.clientHeight - it.scrollTop);
  await game.play(["flag 0 0"]);
  await game.tells("printed", /14\n$/);
  // An error makes the box smaller.
  live.write("fn");
  await game.tells("status", /has an error/);
  await game.play(["flag 0 1"]);
  await game.tells("printed", /14\n[^]*14\n$/);
  await until(async () => assert.ok((await below()) < 2));
  await box.evaluate((it) => (it.scrollTop = 0));
  await game.play(["flag 0 2"]);
  await game.tells("printed", /(14\n[^]*){3}/);
  assert.equal(await box.evaluate((it) => it.scrollTop), 0);
});
