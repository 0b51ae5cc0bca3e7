// What a save changes, and what it leaves as it is.

import assert from "node:assert/strict";
import { copyFileSync, mkdirSync, renameSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { test } from "node:test";
import { CHROMIUM, FLAGS } from "../support/browser.js";
import { FIRST, MONDAY, keys, winningMoves } from "../support/game.js";
import { Live, PINK, SKETCH, asLive, edited, openLive, painted } from "../support/live.js";
import { playText } from "../support/program.js";
import { RECIPES, sketchWith } from "../support/recipes.js";
import { until } from "../support/until.js";
import { WindowGame } from "../support/window.js";
import { BLANK, FOLDER, OPENS, STEPS, commented, lineOf, start } from "./starter.js";

const RECURSES = "neighbor.mouse_pressed(game, MouseButton::Left);";
const ALT_TAB = "keydown alt key Tab sleep 0.1 keyup alt sleep 0.2".split(" ");
const MOVES = [FIRST, "flag 0 2", "open 8 0"];

test("a save changes the color and the rules, and the mines and the moves stay", async (t) => {
  const live = await start(t, edited(RECURSES, ""));
  const game = await openLive(t, live);
  await game.play(MOVES);
  await game.showsRows(
    playText(MONDAY, MOVES).rows.map((row, number) => {
      const stays = (col) => MOVES.some((move) => move.endsWith(`${number} ${col}`));
      return [...row].map((letter, col) => (stays(col) ? letter : ".")).join("");
    }),
  );
  await game.save(SKETCH);
  await game.shows(MOVES);
  // The keys have gone with the game.
  await game.send(keys("u"));
  await game.shows(MOVES.slice(0, 2));
  await game.save(painted(PINK));
  await game.showsColor(PINK);
  await game.save(edited("(self.settings.seed)", "(self.settings.seed ^ 1)"));
  await game.reads(/now lays other mines/);
  await game.send(keys("x", "y"));
  await game.shows(MOVES);
  await game.page.reload();
  await game.shows(MOVES);
  assert.ok(await game.part("checks").isHidden());
  await game.save(`${SKETCH}impl Game { pub fn key_presed(&self, _: char) -> bool { true } }`);
  await game.reads(/key_presed/);
});

test("a save keeps the unfinished games, and the game on show stays one of them", async (t) => {
  const game = await openLive(t, await start(t));
  const countGames = async () => (await game.saved()).match(/^game /gm).length;
  await game.play(MOVES);
  await game.send(keys("r"));
  await game.play([FIRST]);
  await game.hasSaved(["o4,4"]);
  await game.save(painted(PINK));
  await game.showsColor(PINK);
  await game.send(keys("u", "y"));
  await until(async () => assert.match(await game.saved(), /^game \d+ \d+ \d+ ended .* o4,4$/m));
  assert.equal(await countGames(), 2);
  await game.save(SKETCH);
  await game.showsColor(PINK, false);
  // The game keeps the keys when the panel is folded.
  await game.part("fold").click();
  await game.send(keys("c"));
  await game.shows(MOVES);
});

test("the old build counts no more seconds, even if it is slow to go", async (t) => {
  const countdown = sketchWith(RECIPES.get("a-countdown"));
  const game = await openLive(t, await start(t, countdown));
  await game.play(MOVES);
  await game.reads(/59 s left/);
  // As on a busy computer, the old build's frame stays for a while.
  await game.page.evaluate(() => (HTMLIFrameElement.prototype.remove = () => {}));
  await game.save(countdown.replace("s left", "s to go"));
  const lines = game.root.locator("#lines");
  const seconds = async () => Number((await lines.textContent()).match(/(\d+) s to go/)[1]);
  const before = await seconds();
  await until(async () => assert.ok((await seconds()) <= before - 2));
  assert.doesNotMatch(await game.root.getByRole("log").textContent(), /window|saved game/);
  assert.equal((await game.saved()).match(/^game /gm).length, 1);
});

test("each tab keeps its own game, and so do other constants", async (t) => {
  const live = await start(t);
  const game = await openLive(t, live);
  const other = await asLive(await game.sibling(), live).open(MONDAY);
  await game.play(winningMoves());
  await other.play([FIRST]);
  await other.shows([FIRST]);
  await other.changes(() => game.save(commented(SKETCH, "again")));
  await game.reads(/You win!/);
  await other.shows([FIRST]);
  await other.page.close();
  const won = playText(MONDAY, winningMoves()).rows;
  await game.save(SKETCH.replace(/NUM_ROWS: i32 = \d+/, "NUM_ROWS: i32 = 17"));
  const cols = Number(SKETCH.match(/NUM_COLS: i32 = (\d+)/)[1]);
  await game.showsRows(Array(17).fill(".".repeat(cols)));
  assert.equal(new URL(game.page.url()).search, "");
  await game.page.reload();
  await game.tells("status", /latest save/);
  await game.save(SKETCH);
  await game.showsRows(won);
});

test("Start over begins another game, also while setup crashes", async (t) => {
  const game = await openLive(t, await start(t), { rows: 20, cols: 20, mines: 50 });
  const beginAnother = () => game.changes(() => game.part("board").click());
  await game.play(["flag 0 0"]);
  await game.reads(/1 of 50 flags/);
  await beginAnother();
  await game.reads(/0 of 50 flags/);
  await game.play(["flag 0 0"]);
  await game.reads(/1 of 50 flags/);
  await game.save(edited("for row in 0..settings.rows", "for row in 1..settings.rows"));
  await beginAnother();
  await game.save(SKETCH);
  await game.reads(/0 of 50 flags/);
});

// Playwright makes every page believe that it has the focus, so this browser has no remote control.
test("the keys work when the student comes back from their editor", async (t) => {
  const live = await start(t);
  const game = Object.assign(new WindowGame(), { scale: 1 });
  const link = `${live.address}?${new URLSearchParams({ ...MONDAY, token: live.token })}`;
  const flags = [...FLAGS, "--no-first-run", "--test-type", "--window-size=900,1100"];
  game.command = () => [CHROMIUM, [...flags, `--app=${link}`]];
  t.after(() => game.desktop.close());
  await game.desktop.start({ titleBars: true });
  await game.open(MONDAY);
  await game.play([FIRST]);
  await game.shows([FIRST]);
  const front = () => game.xdotool("getwindowfocus", "getwindowname");

  game.desktop.spawn("wish", ["-name", "editor"]);
  await until(async () => assert.match(await front(), /^editor/));
  for (const color of [0x102030, PINK]) {
    live.write(painted(color));
    await game.showsColor(color);
  }
  assert.match(await front(), /^editor/);
  // On a busy machine, the window manager may miss so quick a press.
  await until(async () => {
    if (!/^Minesweeper/.test(await front())) await game.xdotool(...ALT_TAB);
    assert.match(await front(), /^Minesweeper/);
  });
  const colorOf = async (row, col) => (await game.picture()).at(...game.at(row, col));
  assert.equal(await colorOf(0, 2), PINK);
  await game.send(keys("k"));
  await until(async () => assert.notEqual(await colorOf(0, 2), PINK, "no mine is shown"));
  assert.equal(await colorOf(8, 0), PINK);
});

test("the step view, its place, the zoom and the overlays stay as they are", async (t) => {
  const live = await start(t);
  const game = await openLive(t, live, { rows: 30, cols: 30, mines: 60 });
  /** All of the game but its clock. */
  const look = async () => {
    const { width, height } = await game.part("stage").boundingBox();
    return game.screenshot({ x: 0, y: 80, width, height: height - 80 });
  };
  const staysAfterSave = async (word) => {
    await game.send([["move", 1, 1]]);
    let before;
    await until(async () => assert.ok((before = await look()) === (await look())));
    await game.save(commented(SKETCH, word));
    await until(async () => assert.ok((await look()) === before, word));
  };
  await game.play(["open 15 15"]);
  await game.send([...keys("k", "o", "+", "+", "+", "+"), ["wheel", 1, 2]]);
  // From now on, the note says why the game sets no record.
  await game.save(commented(SKETCH, "no record"));
  await staysAfterSave("overlays");
  await game.send(keys("k", "o", "0", "r", "v", " ", "]"));
  await game.reads(/is pressed/);
  await game.save(commented(SKETCH, "no record again"));
  await staysAfterSave("steps");
  await game.send(keys("PageDown", "i", "PageUp", "PageUp", "PageUp"));
  await game.reads(/Line \d+/);
  await staysAfterSave("lines");
});

test("on a phone, the panel folds as the step view opens, and may be opened again", async (t) => {
  const game = await openLive(t, await start(t), MONDAY, { width: 360, height: 640 });
  assert.ok(await game.part("parts").isVisible());
  await game.send(keys("s"));
  await game.part("parts").waitFor({ state: "hidden" });
  await game.part("fold").click();
  await game.save(commented(SKETCH, "still open"));
  assert.ok(await game.part("parts").isVisible());
  await game.page.setViewportSize({ width: 390, height: 640 });
  await game.part("parts").waitFor({ state: "hidden" });
});

test("a game that is played again sets no record, and is counted once", async (t) => {
  const live = await start(t);
  const game = await openLive(t, live, { rows: 9, cols: 9, mines: 30 });
  await game.play([FIRST]);
  await game.save(commented(SKETCH, "one"));
  await game.reads(/No record: the code was reloaded/);
  const moves = winningMoves();
  await game.open(MONDAY);
  await game.play(moves.slice(0, -1));
  await game.shows(moves.slice(0, -1));
  await game.send(keys("s"));
  await game.findBoard();
  await game.play(moves.slice(-1));
  await game.send(keys(">"));
  await game.reads(/You win!/);
  // All but the handover for a new tab.
  const stored = () => game.page.evaluate(() => ({ ...localStorage, "minesweeper/live /": "" }));
  const before = await stored();
  assert.equal(Object.keys(before).filter((key) => /records-\d$/.test(key)).length, 1);
  assert.doesNotMatch(await game.saved(), /seed=monday/);
  await game.save(commented(SKETCH, "two"));
  await game.reads(/You win!/);
  assert.deepEqual(await stored(), before);
});

test("quick saves, a save by renaming, deleted files and a restart all end well", async (t) => {
  const live = await start(t);
  const game = await openLive(t, live);
  await game.play([FIRST]);
  for (const color of [0x102030, 0x405060, PINK]) {
    live.write(painted(color));
    await game.page.waitForTimeout(100);
  }
  await game.showsColor(PINK);
  writeFileSync(`${live.sketch}.tmp`, SKETCH);
  renameSync(`${live.sketch}.tmp`, live.sketch);
  await game.shows([FIRST]);

  renameSync(`${FOLDER}/src`, `${FOLDER}/gone`);
  await game.tells("errors", /src\/main.rs is missing/);
  renameSync(`${FOLDER}/gone`, `${FOLDER}/src`);
  await game.tells("status", /latest save/);
  const [picture, spare] = [`${FOLDER}/assets/mine.png`, `${FOLDER}/assets/ladybug.png`];
  const draws = 'pen.image(load_image!("mine.png"), 0, 0, 9, 9); pen.edges(tile);';
  live.write(painted(PINK).replace("pen.edges(tile);", draws));
  await game.tells("errors", /mine\.png/);
  await game.changes(() => copyFileSync(spare, picture));
  await game.showsColor(PINK);

  await live.stop();
  await game.tells("status", /does not answer/);
  live.write(SKETCH);
  await live.start();
  await game.tells("status", /latest save/);
  await game.shows([FIRST]);
});

test("a save of which the system says nothing is noticed too", async (t) => {
  const live = await start(t);
  const game = await openLive(t, live);
  const [link, elsewhere] = [live.sketch, `${live.bin}/main.rs`];
  writeFileSync(elsewhere, commented(SKETCH, "linked"));
  symlinkSync(elsewhere, `${link}.tmp`);
  t.after(() => rmSync(link));
  await game.changes(() => renameSync(`${link}.tmp`, link));
  await game.changes(() => writeFileSync(elsewhere, painted(PINK)));
  await game.showsColor(PINK);
});

test("--example plays and watches that copy, which has no steps", async (t) => {
  writeFileSync(`${FOLDER}/checks/steps.txt`, STEPS);
  mkdirSync(`${FOLDER}/examples/extra`, { recursive: true });
  const live = new Live(t, FOLDER);
  live.write(BLANK);
  live.sketch = `${FOLDER}/examples/extra/main.rs`;
  live.write(SKETCH);
  const game = await openLive(t, await live.start(["--example", "extra"]));
  t.after(() => rmSync(`${FOLDER}/examples`, { recursive: true }));
  await game.play([FIRST]);
  await game.shows([FIRST]);
  assert.ok(await game.part("checks").isHidden());
  live.write(edited(OPENS, "self.has_mine = true;"));
  await game.tells("errors", new RegExp(`^Line ${lineOf(OPENS)} of extra/main.rs: mismatched`));
  // Only this copy has that function.
  const spare = "impl Game { fn lives_left(&self) {} }";
  live.write(edited(OPENS, "game.livesLeft();") + spare);
  await game.tells("errors", /livesLeft is spelled lives_left/);
  await game.save(BLANK.replace("// STEP 2:", "let unused = row; //"));
  await game.tells("warnings", /unused variable: unused/);
  await game.save(SKETCH);
  writeFileSync(`${FOLDER}/src/main.rs`, SKETCH);
  await game.tells("other", /^This game is examples\/extra\/main.rs.*type cargo live\.$/);
  await game.save(edited(OPENS, 'panic!("Oh");'));
  assert.ok(await game.part("other").isHidden());
  await game.crashes(new RegExp(`line ${lineOf(OPENS)} of examples/extra/main.rs`));
});
