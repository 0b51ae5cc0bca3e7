// What only a desktop has.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { once } from "node:events";
import { writeFileSync } from "node:fs";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { fileURLToPath } from "node:url";
import { stop } from "./support/desktop.js";
import { FIRST, MONDAY, keys } from "./support/game.js";
import { BINARY } from "./support/program.js";
import { until } from "./support/until.js";
import { openWindow } from "./support/window.js";

const PASTE_SEED = ["n", "Tab", "Tab", "Tab", "Control+v"];

test("without a display, one sentence points to --text", () => {
  const { status, stderr } = spawnSync(BINARY, { env: {}, encoding: "utf8" });
  assert.match(stderr, /^Cannot open a window: there is no display\..*--text.*\n$/);
  assert.equal(status, 1);
});

test("a minimized window pauses", async (t) => {
  const game = await openWindow(t);
  await game.play([FIRST]);
  await game.shows([FIRST]);
  await game.xdotool("windowminimize", "--sync", game.id, "windowactivate", "--sync", game.id);
  await game.showsPause();
  await game.send(keys("p"));
  await game.shows([FIRST]);
});

test("a board file that is dragged onto the window is played", async (t) => {
  const game = await openWindow(t);
  const file = `${game.desktop.folder}/room 12.txt`;
  writeFileSync(file, "*...\r\n....\r\n...*\r\n");
  const script = fileURLToPath(new URL("support/drag.tcl", import.meta.url));
  const source = game.desktop.spawn("wish", [script, file]);
  await once(source.stdout, "data");
  // A drop that comes before the game's answer to the drag is lost, and that answer is unseen.
  await until(async () => {
    const way = [
      [1050, 100],
      [1030, 100],
      [1010, 100],
      [500, 300],
      [480, 300],
      [460, 300],
    ];
    await game.send([
      ["move", ...way[0]],
      ["down", "left"],
    ]);
    for (const at of way) await game.send([["move", ...at]]);
    await game.send([["up", "left"]]);
    const { width, height } = await game.findBoard({ rows: 3, cols: 4 });
    assert.equal(width / height, 4 / 3);
  });
  await stop(source); // It holds the pointer until it hears that the drop is finished.
  await game.play(["open 0 3"]);
  await game.showsRows([".100", ".111", "...."]);
});

test("what is typed while the clipboard is slow to answer comes after the paste", async (t) => {
  const game = await openWindow(t);
  const owner = await game.copy("Room");
  owner.kill("SIGSTOP");
  try {
    await game.send(keys(...PASTE_SEED));
    await sleep(300);
    await game.send(keys(..." 12", "Control+v", "Enter"));
  } finally {
    owner.kill("SIGCONT");
  }
  await game.play([FIRST]);
  await game.shows([FIRST], { ...MONDAY, seed: "Room 12Room" });
});

test("a clipboard that never answers is reported, and the next paste works", async (t) => {
  const game = await openWindow(t);
  const owner = await game.copy("late");
  owner.kill("SIGSTOP");
  try {
    await game.send(keys(...PASTE_SEED, "Control+v", "Enter"));
    await game.showsColor("notice");
  } finally {
    owner.kill("SIGCONT");
  }
  await game.copy("Café");
  await game.send(keys(...PASTE_SEED, "Enter"));
  await game.play([FIRST]);
  await game.shows([FIRST], { ...MONDAY, seed: "Café" });
});

test("a paste that is too long is reported", async (t) => {
  const game = await openWindow(t);
  // The second is sent in parts.
  for (const length of [4001, 5_000_000]) {
    await game.copy("x".repeat(length));
    await game.send(keys(...PASTE_SEED, "Enter"));
    await game.showsColor("notice");
    await game.send(keys("F2"));
    await game.showsColor("notice", false);
  }
});

test("the game pastes what it has copied itself", async (t) => {
  const game = await openWindow(t);
  await game.play([FIRST]);
  await game.send(keys("l"));
  await until(async () => assert.match(await game.clipboard(), /^minesweeper --/));
  // The field keeps one character more than the 64 that a seed may have.
  const seed = (await game.clipboard()).slice(0, 64);
  await game.send(keys("Escape", ...PASTE_SEED, "Backspace", "Enter"));
  await game.play([FIRST]);
  await game.shows([FIRST], { ...MONDAY, seed });
});
