// The Windows program, under Wine.

import assert from "node:assert/strict";
import { test } from "node:test";
import { LARGE, SIDE, showsFlagAt, testDesktop } from "./desktops.js";
import { click } from "./support/game.js";
import { shares } from "./support/picture.js";
import { openWine } from "./support/wine.js";

const [WM_MOUSEWHEEL, WM_MOUSEHWHEEL] = [0x20a, 0x20e];

testDesktop("wine", openWine);

test("wine: a dropped folder gets a notice", async (t) => {
  const game = await openWine(t);
  const hasNotice = async () => assert.ok(shares(await game.picture())("notice") > 0);
  await game.drop(game.desktop.folder, hasNotice);
});

test("wine: the small steps of a trackpad add up to a notch, down and to the right", async (t) => {
  const game = await openWine(t, LARGE);
  const { x, y } = game.board;
  await game.send(click([x + 5.5 * SIDE, y + 5.5 * SIDE], "right"));
  await showsFlagAt(game, x + 5 * SIDE, y + 5 * SIDE);
  await game.swipe(WM_MOUSEWHEEL, 15, -8);
  await game.swipe(WM_MOUSEHWHEEL, 15, 8);
  await showsFlagAt(game, x + 5 * SIDE - 60, y + 5 * SIDE - 60);
});
