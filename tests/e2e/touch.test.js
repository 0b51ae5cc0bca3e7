// Fingers on a phone.

import assert from "node:assert/strict";
import { test } from "node:test";
import { PHONE, openPage } from "./support/browser.js";
import { FIRST, MONDAY, readMove, winningMoves } from "./support/game.js";
import { until } from "./support/until.js";

const tap = (game, at) => game.touch(["Start", at], ["End"]);

/** Holds a finger down until the game has saved one more move. */
async function longPress(game, at) {
  const count = async () => (await game.savedGame().catch(() => ({ moves: [] }))).moves.length;
  const before = await count();
  await game.touch(["Start", at]);
  await until(async () => assert.equal(await count(), before + 1));
  await game.touch(["End"]);
}

test("taps and long presses win a game", async (t) => {
  const [game, moves] = [await openPage(t, MONDAY, PHONE), winningMoves()];
  for (const { kind, row, col } of moves.map(readMove)) {
    await (kind === "flag" ? longPress : tap)(game, game.at(row, col));
  }
  await game.shows(moves);
  await game.says(/You win|3BV/);
});

test("in flag mode a tap flags, and a tap on a number chords", async (t) => {
  const game = await openPage(t, { ...MONDAY, start: "4,4" }, PHONE);
  for (const at of [await game.placeOf("Flag mode"), game.at(5, 2), game.at(5, 1)]) {
    await tap(game, at);
  }
  await game.shows(["flag 5 2", "chord 5 1"]);
});

test("a drag of three buttons scrolls that far, and flags nothing", async (t) => {
  const game = await openPage(t, { ...MONDAY, rows: 45, cols: 2 }, PHONE);
  await game.touch(["Start", game.at(6, 0)], ...[5, 4, 3].map((row) => ["Move", game.at(row, 0)]));
  // The finger rests for longer than a long press takes.
  await game.page.waitForTimeout(800);
  await game.touch(["End"]);
  await longPress(game, game.at(1, 1));
  await game.hasSaved(["f4,1"]);
});

test("a pinch zooms the board and not the page, and presses nothing", async (t) => {
  const game = await openPage(t, MONDAY, PHONE);
  const { side } = game.board;
  const fingers = (apart) => [game.at(4, 4 - apart), game.at(4, 4 + apart)];
  await game.touch(
    ["Start", ...fingers(4)],
    ["Move", ...fingers(3)],
    ["Move", ...fingers(2)],
    ["End"],
  );
  await until(async () => assert.ok(Math.abs((await game.findBoard()).side - side / 2) <= 1));
  assert.equal(await game.page.evaluate(() => visualViewport.scale), 1);
  await tap(game, game.at(4, 4));
  await game.hasSaved(["o4,4"]);
});

test("the form's fields take a phone's keyboard, which waits until one is tapped", async (t) => {
  const game = await openPage(t, { ...MONDAY, seed: "other" }, PHONE);
  await tap(game, await game.placeOf("New board"));
  await tap(game, await game.placeOf("More mines"));
  await until(async () => assert.equal(await game.field("Mines").inputValue(), "11"));
  await game.focuses(/^New board$/);
  // Such a keyboard sends text, and no keys.
  for (const [name, text] of Object.entries({ Mines: "10", Seed: "monday" })) {
    await tap(game, await game.placeOf(name));
    await game.focuses(new RegExp(name));
    await game.page.keyboard.insertText(text);
  }
  const { autocapitalize, autocorrect, spellcheck } = await game.field("Seed").evaluate((seed) => {
    return Object.fromEntries([...seed.attributes].map(({ name, value }) => [name, value]));
  });
  assert.deepEqual([autocapitalize, autocorrect, spellcheck], ["none", "off", "false"]);
  assert.equal(await game.field("Rows").getAttribute("inputmode"), "numeric");
  await tap(game, await game.placeOf("Start"));
  await game.shows([]);
  await tap(game, game.at(4, 4));
  await game.shows([FIRST], MONDAY);
});

test("a drag from a field scrolls the form, and a hidden field takes no tap", async (t) => {
  const game = await openPage(t, MONDAY, { ...PHONE, width: 568, height: 320 });
  await tap(game, await game.placeOf("New board"));
  const [x, y] = await game.placeOf("Mines");
  await game.touch(["Start", [x, y]], ...[100, 300, 500].map((up) => ["Move", [x, y - up]]), [
    "End",
  ]);
  await until(async () => assert.ok((await game.placeOf("Only open"))[1] < 260 * PHONE.scale));
  await game.focuses(/^New board$/);
  // Its top is now behind the dialog's title.
  const box = await game.field("Mines").boundingBox();
  const found = ({ x, y }) => document.elementFromPoint(x + 20, y + 5).tagName;
  assert.equal(await game.page.evaluate(found, box), "CANVAS");
});
