// What the page tells of errors, warnings and endless code, and what is printed.

import assert from "node:assert/strict";
import { test } from "node:test";
import { FIRST } from "../support/game.js";
import { SKETCH, edited, openLive } from "../support/live.js";
import { readBoard } from "../support/picture.js";
import { until } from "../support/until.js";
import { OPENS, commented, lineOf, start } from "./starter.js";

const FLAGS_IT = "self.toggle_flag(game);\n            return;";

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

test("an empty file, a bad constant and deep nesting each name their line", async (t) => {
  const live = await start(t);
  const game = await openLive(t, live);
  live.write("");
  await game.tells("errors", /^Line 1 of main.rs: this file has no fn main/);
  live.write(SKETCH.replace(/NUM_MINES: i32 = \d+/, "NUM_MINES: i32 = 5000000"));
  await game.tells("errors", new RegExp(`^Line ${lineOf("const NUM_MINES")} of main.rs: NUM_MINES`));
  assert.equal(await game.part("errors").locator("mark").innerText(), "5000000");
  live.write(edited(OPENS, `let _ = ${"(".repeat(5000)}1${")".repeat(5000)};`));
  await game.tells("errors", new RegExp(`^Line ${lineOf(OPENS)} of .*main.rs: .*too deeply`));
  await game.save(commented(SKETCH, "mended"));
});

test("a setup that leaves a row out is named, and the game outlives it", async (t) => {
  const game = await openLive(t, await start(t));
  await game.play([FIRST]);
  await game.shows([FIRST]);
  await game.save(edited("for row in 0..settings.rows", "for row in 1..settings.rows"));
  const place = `line ${lineOf("pub fn setup")} of src/main.rs, in setup`;
  await game.crashes(new RegExp(`a missing button at ${place}[^]*counting from 0[^]*game goes on`));
  await game.save(SKETCH);
  await game.shows([FIRST]);
});

test("a long loop that prints is not called endless, however slowly it runs", async (t) => {
  const loop = 'for a in 0..500 { for b in 0..800 { println!("{a} {b}"); } }';
  const game = await openLive(t, await start(t, edited(FLAGS_IT, `${loop} ${FLAGS_IT}`)));
  // As on a busy computer, three seconds pass in the middle of it.
  await game.root.locator("html").evaluate(() => {
    const now = Date.now;
    let readings = 0;
    Date.now = () => now() + (++readings > 100 ? 3000 : 0);
  });
  await game.play(["flag 0 0"]);
  await game.tells("printed", /499 799\n$/);
  await game.shows(["flag 0 0"]);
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
  const crashes = (what) =>
    game.crashes(new RegExp(`${what}.* at line ${lineOf(OPENS)} of src/main.rs`));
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
  await game.changes(() => game.part("board").click());
  await until(async () =>
    assert.match(readBoard(await game.picture(), { rows: 20, cols: 20 }).join(""), /^\.+$/),
  );
});

test("what is printed is followed, unless the reader has scrolled back", async (t) => {
  const live = await start(t, edited(FLAGS_IT, `for n in 0..15 { println!("{n}"); } ${FLAGS_IT}`));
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
