// The Linux window, and what only it has: a display that may be missing, and a slow clipboard.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { testDesktop } from "./desktops.js";
import { FIRST, MONDAY, click, keys } from "./support/game.js";
import { BINARY } from "./support/program.js";
import { openWindow } from "./support/window.js";

const PASTE_SEED = ["n", "Tab", "Tab", "Tab", "Control+v"];

testDesktop("window", openWindow);

test("without a display, one sentence points to --text", () => {
  const { status, stderr } = spawnSync(BINARY, { env: {}, encoding: "utf8" });
  assert.match(stderr, /^Cannot open a window: there is no display\..*--text.*\n$/);
  assert.equal(status, 1);
});

test("a release outside the window counts when the next click is in the same frame", async (t) => {
  const game = await openWindow(t);
  await game.send([["move", ...game.at(4, 4)], ["down", "left"]]);
  await game.showsRows(Array(9).fill(".........").with(4, "...._...."));
  const release = [["move", 950, 300], ["up", "left"]];
  await game.sendInOneFrame([...release, ...click(game.at(0, 2), "right")]);
  await game.shows(["flag 0 2"]);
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
