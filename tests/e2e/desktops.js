// What each desktop does in its own way. window.test.js runs these on Linux, and wine.test.js
// in the Windows program.

import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { test } from "node:test";
import { FIRST, MONDAY, click, keys, winningMoves } from "./support/game.js";
import { findBoard, readButton } from "./support/picture.js";
import { until } from "./support/until.js";

/** It scrolls both ways, with buttons of this side. */
export const [LARGE, SIDE] = [{ ...MONDAY, rows: 100, cols: 100 }, 28];
/** X11's numbers for keys, by what a US keyboard has there. */
const PLACES = { y: 29, u: 30, z: 52, v: 55, n: 57 };

const tests = new Map();
const testDesktops = (name, body) => tests.set(name, body);

/** Runs this file's tests in the game that `open` starts. */
export function testDesktop(place, open) {
  for (const [name, body] of tests) {
    test(`${place}: ${name}`, (t) => body((...args) => open(t, ...args), t));
  }
}

export function showsFlagAt(game, x, y, expected = true) {
  const isFlag = async () => readButton(await game.picture(), x, y, SIDE) === "F";
  return until(async () => assert.equal(await isFlag(), expected, `a flag at ${x}, ${y}`));
}

for (const scale of [1, 1.5]) {
  testDesktops(`at ${100 * scale}% the window has its full size, and clicks win`, async (open) => {
    const [game, moves] = [await open(MONDAY, { scale }), winningMoves()];
    assert.deepEqual([game.rect.width, game.rect.height], [880 * scale, 700 * scale]);
    await game.play(moves);
    await game.shows(moves);
    await game.showsColor("won_bar");
  });
}

testDesktops("on a laptop at 150%, the window fits and shows all 20 rows", async (open) => {
  const settings = { ...MONDAY, rows: 20, cols: 20 };
  const game = await open(settings, { scale: 1.5, size: [1920, 1080], titleBars: true });
  await game.shows([]);
  const { x, y, width, height } = game.rect;
  const fits = x >= 0 && y > 0 && x + width <= 1920 && y + height <= 1080;
  assert.ok(fits && height > 1000, JSON.stringify(game.rect));
});

testDesktops("a second costs a frame, as does an input, and minimizing pauses", async (open) => {
  const game = await open();
  await game.play([FIRST]);
  await game.shows([FIRST]);
  // A busy machine can draw one late, or several of the click's: so try again.
  await until(async () => {
    const frames = await game.countFrames(4000);
    assert.ok(frames >= 2 && frames <= 6, `${frames} frames in 4 s`);
  });
  await game.xdotool("windowminimize", "--sync", game.id, "windowactivate", "--sync", game.id);
  await game.showsPause();
  await until(async () => assert.equal(await game.countFrames(1000), 0));
  // A frame that begins late may be followed by a spare one.
  await until(async () => {
    const costs = [];
    for (const x of [300, 310, 320, 330]) {
      costs.push(await game.countFrames(300, [["move", x, 300]]));
    }
    assert.equal(Math.min(...costs), 1, `frames for each move: ${costs}`);
  });
  await game.send(keys("p"));
  await game.shows([FIRST]);
});

testDesktops("a Ctrl that went down while the window was away still flags", async (open) => {
  const game = await open();
  await game.xdotool("windowminimize", "--sync", game.id, "keydown", "Control_L");
  await game.xdotool("windowactivate", "--sync", game.id);
  await game.shows([]);
  await game.play(["open 0 2"]);
  await game.shows(["flag 0 2"]);
  await game.xdotool("keyup", "Control_L");
  await game.play([FIRST]);
  await game.shows(["flag 0 2", FIRST]);
});

testDesktops("a German keyboard's shortcuts go by letter, and not with Alt", async (open) => {
  const game = await open(MONDAY, { layout: "de" });
  await game.play([FIRST, "flag 0 2"]);
  await game.shows([FIRST, "flag 0 2"]);
  await game.xdotool("key", `Control_L+${PLACES.y}`);
  await game.shows([FIRST]);
  await game.xdotool("key", `Control_L+${PLACES.z}`, `Alt_L+${PLACES.u}`);
  await game.play(["flag 8 0"]);
  await game.shows([FIRST, "flag 0 2", "flag 8 0"]);
});

testDesktops("a Russian keyboard's shortcuts go by place, and it types a seed", async (open) => {
  const game = await open(MONDAY, { layout: "ru" });
  await game.play([FIRST, "flag 0 2", "flag 8 0"]);
  await game.shows([FIRST, "flag 0 2", "flag 8 0"]);
  await game.xdotool("key", PLACES.u, `Control_L+${PLACES.z}`);
  await game.shows([FIRST]);
  await game.xdotool("key", PLACES.n, "Tab", "Tab", "Tab", PLACES.v, PLACES.z, "Return");
  await game.play([FIRST]);
  await game.shows([FIRST], { ...MONDAY, seed: "мя" });
});

testDesktops("a dropped board is played, and again after an edit", async (open) => {
  const game = await open();
  const file = `${game.desktop.folder}/room 12.txt`;
  for (const [rows, text] of [
    [2, "*...\r\n....\r\n"],
    [3, "*...\r\n....\r\n...*\r\n"],
  ]) {
    writeFileSync(file, text);
    await game.drop(file, async () => {
      const { width, height } = await game.findBoard({ rows, cols: 4 });
      assert.equal(width / height, 4 / rows);
    });
  }
  await game.play(["open 0 3"]);
  await game.showsRows([".100", ".111", "...."]);
});

testDesktops("a scroll bar that is released outside the window lets go", async (open) => {
  const game = await open(LARGE);
  const { x, y, width } = findBoard(await game.picture(), LARGE);
  await game.send(click([x + SIDE / 2, y + SIDE / 2], "right"));
  await showsFlagAt(game, x, y);
  const thumb = [x + width + 6, y + 4];
  await game.send([["move", ...thumb], ["down", "left"], ["move", thumb[0], y + 300]]);
  await showsFlagAt(game, x, y, false);
  await game.send([["move", ...thumb]]);
  await showsFlagAt(game, x, y);
  await game.send([["move", 950, y], ["up", "left"]]);
  await game.send([["move", 400, 400], ...click([x + 1.5 * SIDE, y + 10.5 * SIDE], "right")]);
  await showsFlagAt(game, x + SIDE, y + 10 * SIDE);
  await showsFlagAt(game, x, y);
});

testDesktops("the game pastes what Share has copied, and then closes", async (open) => {
  const game = await open();
  await game.play([FIRST]);
  await game.send(keys("l"));
  await until(async () => assert.match(await game.clipboard(), /^minesweeper --.*monday/));
  // The field keeps one character more than the 64 that a seed may have.
  const seed = (await game.clipboard()).slice(0, 64);
  await game.send(keys("Escape", "n", "Tab", "Tab", "Tab", "Control+v", "Backspace", "Enter"));
  await game.play([FIRST]);
  await game.shows([FIRST], { ...MONDAY, seed });
  await game.quit();
});
