// Whole games in the browsers that are not Chromium.

import { test } from "node:test";
import { ENGINES, openEngine } from "./support/engines.js";
import { FIRST, MONDAY, keys, winningMoves } from "./support/game.js";

/** One at a time, because Firefox gives a click the place of a move that follows at once. */
async function playSlowly(game, moves) {
  for (const [index, move] of moves.entries()) {
    await game.play([move]);
    await game.shows(moves.slice(0, index + 1));
  }
}

for (const [name, engine] of Object.entries(ENGINES)) {
  test(`${name}: clicks lose a game, and after a reload win one`, async (t) => {
    const game = await openEngine(t, engine, { ...MONDAY, win: "clear" });
    await playSlowly(game, [FIRST, "flag 0 2"]);
    await game.play(["open 5 2"]);
    await game.showsColor("lost_bar");
    await game.send(keys("F5"));
    await game.shows([]);
    await game.findBoard();
    const opens = winningMoves().filter((move) => move.startsWith("open"));
    await playSlowly(game, opens);
    await game.showsColor("won_bar");
  });
}
