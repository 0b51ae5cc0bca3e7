// Whole games, and all that lasts longer than a click.

import assert from "node:assert/strict";
import { testBoth } from "./support/both.js";
import { MAY_COPY } from "./support/browser.js";
import { FIRST, MONDAY, keys, winningMoves } from "./support/game.js";
import { readButton, shares } from "./support/picture.js";
import { until } from "./support/until.js";

testBoth("clicks win a game, on the board that the terminal has for the seed", async (open) => {
  const [game, moves] = [await open(), winningMoves()];
  await game.play(moves.slice(0, -1));
  await game.shows(moves.slice(0, -1));
  assert.equal(shares(await game.picture())("won_bar"), 0);
  await game.play(moves.slice(-1));
  await game.shows(moves);
  await game.showsColor("won_bar");
});

testBoth("clicks lose a game, which shows every mine and the wrong flag", async (open) => {
  const game = await open();
  await game.play([FIRST, "flag 0 2", "flag 8 0", "open 5 2"]);
  await game.showsRows([
    ...["01*101...", "011101**.", "000002.31", "000001*10", "011101110"],
    ...["01X100000", "13.311110", ".***..*21", "!......*."],
  ]);
  await game.showsColor("lost_bar");
});

testBoth("the largest board with one mine opens at one click", async (open) => {
  const game = await open({ ...MONDAY, rows: 1000, cols: 1000, mines: 1, win: "clear" });
  await game.send(keys("Enter"));
  await game.showsColor("won_bar");
  assert.equal(readButton(await game.picture(), game.board.x + 56, game.board.y + 56, 28), "0");
});

testBoth("a start shows the board that was asked for, and Resume the last game", async (open) => {
  const [game, moves] = [await open(), [FIRST, "flag 5 2"]];
  await game.play(moves);
  await game.hasSaved(["o4,4", "f5,2"]);
  await game.open({ ...MONDAY, rows: 5, cols: 6, seed: "tuesday" });
  await game.shows([]);
  await game.send(keys("c"));
  await game.findBoard(MONDAY);
  await game.shows(moves);
});

testBoth("Share copies what opens the same board, first press included", async (open) => {
  const game = await open({ rows: 9, cols: 12, mines: 15, win: "flags" }, MAY_COPY);
  await game.play(["open 2 3"]);
  await game.hasSaved(["o2,3"]);
  const { settings } = await game.savedGame();
  await game.send(keys("l"));
  const shared = await until(async () => (await game.clipboard()).match(/.*start.*/)[0]);
  if (game.address) assert.ok(shared.startsWith(`${game.address}?`), shared);
  else assert.match(shared, /^minesweeper --/);
  const pairs = [...shared.matchAll(/(?:--|[?&])(\w+)[ =]"?([^ &"]+)/g)];
  await game.open(Object.fromEntries(pairs.map(([, name, value]) => [name, value])));
  await game.shows(["open 2 3"], settings);
});

for (const [way, enterSeed] of Object.entries({
  typed: keys(..."Room 12?"),
  pasted: keys("Control+v"),
})) {
  testBoth(`the form starts a board by keyboard alone, with a ${way} seed`, async (open) => {
    const game = await open();
    await game.copy("Room 12?");
    await game.send([...keys("n", ..."12", "Tab", "7", "Tab", ..."11", "Tab"), ...enterSeed]);
    await game.send(keys("Enter"));
    const settings = { ...MONDAY, rows: 12, cols: 7, mines: 11, seed: "Room 12?" };
    await game.shows([], settings);
    await game.findBoard(settings);
    await game.play(["open 3 5"]);
    await game.shows(["open 3 5"]);
  });
}

testBoth("no frame is drawn at rest, and about one a second for the clock", async (open, t) => {
  const game = await open();
  const comesToRest = () => until(async () => assert.equal(await game.countFrames(2000), 0));
  await comesToRest();
  await game.play([FIRST]);
  await game.shows([FIRST]);
  // A busy machine can only draw fewer, or draw the click's frames late: so try again.
  await until(async () => {
    const frames = await game.countFrames(5000);
    assert.ok(frames >= 4 && frames <= 6, `${frames} frames in 5 s`);
    t.diagnostic(`${frames} frames in 5 s with the clock running`);
  });
  await game.send(keys("p"));
  await game.showsPause();
  await comesToRest();
});
