// The mouse and the keyboard. Where nothing should happen, a flag follows: once that shows, the
// game has dealt with all that came before it.

import assert from "node:assert/strict";
import { testBoth } from "./support/both.js";
import { FIRST, MONDAY, click, keys, readMove, winningMoves } from "./support/game.js";
import { findBoard, readBoard, readButton } from "./support/picture.js";
import { until } from "./support/until.js";

testBoth("none of 255 fast clicks is lost", async (open) => {
  const game = await open({ ...MONDAY, rows: 16, cols: 16, mines: 255 });
  const places = Array.from({ length: 255 }, (_, index) => [index >> 4, index & 15]);
  await game.play(places.map(([row, col]) => `flag ${row} ${col}`));
  await game.hasSaved(places.map((place) => `f${place}`));
  await game.showsRows([...Array(15).fill("F".repeat(16)), `${"F".repeat(15)}.`]);
});

testBoth("both buttons make one chord in every order, slowly or in one frame", async (open) => {
  const game = await open();
  const [before, orders] = [
    [FIRST, "flag 5 2"],
    [
      ["left", "right"],
      ["right", "left"],
    ],
  ];
  await game.play(before);
  for (const isSlow of [true, false]) {
    for (const [downs, ups] of orders.flatMap((downs) => orders.map((ups) => [downs, ups]))) {
      const press = [["move", ...game.at(5, 1)], ...downs.map((button) => ["down", button])];
      const release = ups.map((button) => ["up", button]);
      if (isSlow) {
        await game.send(press);
        await until(async () => assert.equal(readBoard(await game.picture(), MONDAY)[6][2], "_"));
        for (const event of release) await game.send([event]);
      } else {
        await (game.sendInOneFrame ?? game.send).call(game, [...press, ...release]);
      }
      await game.play(["flag 8 0"]);
      await game.hasSaved(["o4,4", "f5,2", "c5,1", "f8,0"]);
      await game.shows([...before, "chord 5 1", "flag 8 0"]);
      await game.send(keys("u", "u"));
      await game.shows(before);
    }
  }
});

testBoth(
  "a press that is released off the board, or off the window, opens nothing",
  async (open) => {
    const game = await open();
    const pressed = Array(9).fill(".........").with(4, "...._....");
    for (const off of [
      [20, 300],
      [-40, 300],
    ]) {
      await game.send([
        ["move", ...game.at(4, 4)],
        ["down", "left"],
      ]);
      await game.showsRows(pressed);
      await game.send([
        ["move", ...off],
        ["up", "left"],
        ["move", ...game.at(4, 4)],
      ]);
      await game.shows([]);
    }
    // Coming back with the button still held is no release.
    await game.send([["down", "left"]]);
    await game.showsRows(pressed);
    await game.send([
      ["move", -40, 300],
      ["move", ...game.at(3, 3)],
    ]);
    await game.send([
      ["move", 20, 300],
      ["up", "left"],
    ]);
    await game.play(["flag 0 0"]);
    await game.shows(["flag 0 0"]);
  },
);

testBoth("the left button alone wins a game", async (open) => {
  const [game, moves] = [await open(), winningMoves()];
  // The switch is the first control at the top right of a window of this size.
  const flagMode = click([600, 28]);
  await game.send(
    moves.map(readMove).flatMap(({ kind, row, col }, number, all) => {
      const press = click(game.at(row, col));
      return kind === (all[number - 1]?.kind ?? "open") ? press : [...flagMode, ...press];
    }),
  );
  await game.shows(moves);
});

testBoth("the keyboard alone wins a game", async (open) => {
  const [game, moves] = [await open(), winningMoves()];
  for (const { kind, row, col } of moves.map(readMove)) {
    const way = [...Array(row).fill("ArrowDown"), ...Array(col).fill("ArrowRight")];
    await game.send(keys("PageUp", "Home", ...way, kind === "flag" ? "f" : " "));
  }
  await game.showsColor("won_bar");
  await game.send(click([5, 300])); // Hides the cursor.
  await game.shows(moves);
});

for (const scale of [1, 1.5, 2]) {
  testBoth(`after a resize at scale ${scale}, clicks reach every corner`, async (open) => {
    const game = await open(MONDAY, { scale });
    for (const [rows, cols] of [
      [45, 2],
      [2, 45],
      [16, 30],
    ]) {
      await game.resize(880, 700);
      await game.open({ ...MONDAY, rows, cols });
      const old = game.board;
      await game.resize(700, 540);
      await until(async () => {
        const picture = await game.picture();
        const { x, width } = await game.findBoard();
        assert.notDeepEqual(game.board, old);
        assert.ok(Math.abs(2 * x + width - 700 * scale) < 3 && picture.width === 700 * scale);
      });
      const flags = [];
      for (const [down, across] of [
        [0, 0],
        [0, 1],
        [1, 1],
        [1, 0],
      ]) {
        // Two logical pixels inside the corner, so that a small error misses the board.
        const { x, y, width, height, side } = game.board;
        const within = (start, length, isFar) => start + (isFar ? length - 2 * scale : 2 * scale);
        const at = [within(x, width, across), within(y, height, down)];
        const scroll = [
          ["wheel", across ? 30 : -30, 0],
          ["wheel", 0, down ? 30 : -30],
        ];
        await game.send([["move", ...at], ...scroll, ...click(at, "right")]);
        flags.push(`f${down * (rows - 1)},${across * (cols - 1)}`);
        await game.hasSaved(flags);
        await until(async () => {
          const picture = await game.picture();
          assert.deepEqual(findBoard(picture, { rows, cols }), game.board);
          const corner = [x + across * (width - side), y + down * (height - side)];
          assert.equal(readButton(picture, ...corner, side), "F");
        });
      }
    }
  });
}
