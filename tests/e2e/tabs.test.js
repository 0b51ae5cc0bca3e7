// Saved games in a browser: reloads, two tabs, the address, and what the release has saved.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { ADDRESS, PHONE, newTab, openPage } from "./support/browser.js";
import { FIRST, MONDAY, keys, winningMoves, readSavedGame } from "./support/game.js";
import { ROOT } from "./support/program.js";
import { until } from "./support/until.js";

const EXPERT = { rows: 16, cols: 30, mines: 99, win: "both" };
const flags = (row, count) => Array.from({ length: count }, (_, col) => `flag ${row} ${col}`);

/** Waits until the saved games have this many moves, the latest first. */
function hasGames(game, counts) {
  const count = (line) => readSavedGame(line).moves.length;
  return until(async () => {
    assert.deepEqual(((await game.saved()).match(/^game .*/gm) ?? []).map(count), counts);
  });
}

/** The first tab is paused after these moves, and the second has resumed its game. */
async function twoTabs(t, settings, moves) {
  const first = await openPage(t, settings);
  await first.play(moves);
  await first.send(keys("p"));
  await first.showsPause();
  const second = await (await first.sibling()).open({ rows: 5, cols: 5, mines: 3 });
  await second.reads(/You have an unfinished game/);
  await second.send(keys("c"));
  await second.shows(moves, settings);
  await second.findBoard(settings);
  return [first, second];
}

/** Leaves the page as closing its tab does, and returns a tab that can read the storage. */
async function close(game) {
  const next = await game.sibling();
  await game.page.goto("about:blank");
  await game.page.close();
  return next.open({ rows: 5, cols: 5, mines: 3 });
}

test("a tab that is closed last does not put its older copy over the newer game", async (t) => {
  const [first, second] = await twoTabs(t, { ...EXPERT, seed: "7b" }, [FIRST, ...flags(15, 10)]);
  await second.play(flags(14, 20));
  await hasGames(await close(second), [31]);
  await hasGames(await close(first), [31]);
});

test("a click in the tab with the older copy brings the newer game, and opens nothing", async (t) => {
  const [first, second] = await twoTabs(t, MONDAY, [FIRST]);
  await second.play(["flag 5 2"]);
  await hasGames(second, [2]);
  await first.play(["open 0 2"]);
  await first.says(/went on in another window/);
  await first.shows([FIRST, "flag 5 2"]);
});

test("a game that is won in one tab does not come back from the other", async (t) => {
  const [first, second] = await twoTabs(t, MONDAY, [FIRST]);
  await second.play(winningMoves().slice(1));
  await second.showsColor("won_bar");
  await hasGames(await close(first), []);
});

test("a game that is lost in one tab counts as no win in the other", async (t) => {
  const [first, second] = await twoTabs(t, MONDAY, [FIRST]);
  await first.send(keys("p"));
  await first.play(["open 5 2"]);
  await first.showsColor("lost_bar");
  await second.send(keys("ArrowDown"));
  await second.reads(/This game has ended in another window/);
  await second.play(winningMoves().slice(1));
  await second.showsColor("won_bar");
  assert.match(await second.saved("records-2"), /^record 9 9 10 both random 1 0 - -$/m);
});

test("a class link goes on after a reload, and a click on another board harms no game", async (t) => {
  const [game, moves] = [await openPage(t, { ...EXPERT, seed: "7b", start: "4,4" }), flags(15, 13)];
  await game.play(moves);
  await hasGames(game, [14]);
  await game.page.reload();
  await game.shows(moves);
  await game.play(["flag 14 0"]);
  await hasGames(game, [15]);
  await game.open(MONDAY);
  await game.play([FIRST]);
  await hasGames(game, [1, 15]);
});

test("Share's switch makes a race by keyboard, whose end counts the teacher's own try", async (t) => {
  const game = await openPage(t, MONDAY, { expected: /Clipboard API/ });
  await game.send(keys("l"));
  for (const name of [/^Link$/, /^No help$/, /^Close$/]) {
    await game.focuses(name);
    await game.send(keys("Tab"));
  }
  await game.send(keys("Tab", " "));
  await game.says(/No help on/);
  await game.page.goto(await game.field("Link").inputValue());
  await game.reads(/No help/);
  await game.page.reload();
  await game.shows([FIRST]);
  await game.send(keys("k"));
  await game.reads(/This game has no help, so Peek is off/);
  await game.control("Row 0, column 2: covered").click();
  await game.reads(/No help · 2nd try at board\s\d{4}/);
});

test("the address follows the form, and a reload goes on with this tab's game", async (t) => {
  const game = await openPage(t);
  await game.send(keys("n"));
  for (const name of ["Expert", "Only open", "Start"]) await game.control(name).press("Enter");
  assert.equal(await game.page.evaluate(() => location.href), `${ADDRESS}?level=expert&win=clear`);
  await game.send(keys(" "));
  await game.hasSaved(["o0,0"]);
  const { settings } = await game.savedGame();

  const other = await game.sibling();
  await other.page.goto(game.page.url());
  await other.shows([], settings);
  await other.send(keys("f"));
  await hasGames(other, [1, 1]);
  await game.page.reload();
  await game.shows(["open 0 0"], settings);

  await game.send(keys("n"));
  for (const name of ["Default", "Open and flag", "Start"]) await game.control(name).press("Enter");
  assert.equal(await game.page.evaluate(() => location.href), ADDRESS);
});

test("a reload goes on with a game that was resumed at another address", async (t) => {
  const game = await openPage(t, EXPERT);
  await game.play([FIRST]);
  await game.hasSaved(["o4,4"]);
  const { settings } = await game.savedGame();
  await game.open(MONDAY);
  await game.send(keys("c"));
  await game.shows([FIRST], settings);
  await game.page.reload();
  await game.shows([FIRST], settings);
});

test("the release's saved data opens whole, and is left as it was", async (t) => {
  const [game, old] = [await newTab(t), readFileSync(`${ROOT}/tests/data/saved-1.txt`, "utf8")];
  await game.page.addInitScript((text) => (localStorage.minesweeper ??= text), old);
  await game.start(MONDAY);
  await game.reads(/You have an unfinished game: 3 × 4, at 0:12/);
  await game.send(keys("b"));
  await game.reads(/Beginner.*30\.1.*Expert.*no guessing/);
  await game.send(keys("Escape", "c"));
  await game.control("Row 0, column 0: flag").waitFor();
  await game.send(keys("d"));
  await game.says(/High contrast theme/);
  assert.equal(await game.page.evaluate(() => localStorage.minesweeper), old);
});

test("damaged storage is set aside, and its records are kept", async (t) => {
  const game = await openPage(t);
  const record = "record 16 16 40 both random 3 1 12340 2026-03-14";
  const damaged = `minesweeper saved data 2\n${record}\nrecord 9`;
  await game.page.evaluate((text) => localStorage.setItem("minesweeper/records-2", text), damaged);
  await game.open(MONDAY);
  await game.says(/set aside as "minesweeper\/unreadable-1"/);
  assert.equal(await game.saved("unreadable-1"), damaged);
  await game.play([FIRST]);
  await game.hasSaved(["o4,4"]);
  assert.ok((await game.saved("records-2")).includes(record));
});

test("a game that is discarded on a phone is taken back after a reload", async (t) => {
  const game = await openPage(t, MONDAY, PHONE);
  const tap = async (name) => {
    // Sooner, it could be taken for the second half of a double tap.
    await sleep(600);
    await game.touch(["Start", await game.placeOf(name)], ["End"]);
  };
  await game.play([FIRST]);
  await game.send(keys("r", "m"));
  await tap("Unfinished games");
  await tap(/^Discard Beginner/);
  await hasGames(game, []);
  await game.open(MONDAY);
  await game.send(keys("m"));
  await tap("Unfinished games");
  await tap(/^Take back Beginner/);
  await tap(/^Beginner/);
  await game.shows([FIRST]);
});

test("a full storage loses no game, and takes the new one once there is room", async (t) => {
  const game = await openPage(t);
  await game.play([FIRST, "flag 0 2"]);
  await hasGames(game, [2]);
  await game.page.evaluate(() => {
    for (let size = 1 << 23; size >= 1; size /= 2) {
      try {
        localStorage.setItem("other", (localStorage.getItem("other") ?? "") + "x".repeat(size));
      } catch {
        // A smaller piece may still fit.
      }
    }
  });
  await game.send(keys("r"));
  await game.play([FIRST]);
  await game.reads(/Nothing can be saved \(this browser's storage is full\)/);
  await hasGames(game, [2]);
  await game.page.evaluate(() => localStorage.removeItem("other"));
  await hasGames(game, [1, 2]);
});
