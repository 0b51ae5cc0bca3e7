// The player's settings, and what other browsers and keyboards do, acted out in Chromium.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { ADDRESS, newTab, openPage } from "./support/browser.js";
import { FIRST, MONDAY, keys } from "./support/game.js";
import { ROOT } from "./support/program.js";
import { until } from "./support/until.js";

const [ALT, CTRL] = [1, 2];

function press(game, key, code, more) {
  return game.cdp.send("Input.dispatchKeyEvent", { type: "keyDown", key, code, ...more });
}

/** The themes are told apart by the color of their page, in the order of src/window/theme.rs. */
function showsTheme(game, number) {
  const pages = readFileSync(`${ROOT}/src/window/theme.rs`, "utf8").match(/(?<= page: )0x\w+/g);
  return until(async () => assert.equal((await game.picture()).at(3, 300), Number(pages[number])));
}

test("the theme follows dark mode and contrast until one is chosen", async (t) => {
  const game = await newTab(t);
  await game.page.emulateMedia({ colorScheme: "dark" });
  await game.start(MONDAY);
  await showsTheme(game, 1);
  for (const [media, theme] of [
    [{ contrast: "more" }, 2],
    [{ contrast: null, colorScheme: "light" }, 0],
    [{ forcedColors: "active" }, 2],
  ]) {
    await game.page.emulateMedia(media);
    await showsTheme(game, theme);
  }
  await game.send(keys("d"));
  await game.page.emulateMedia({ forcedColors: null, colorScheme: "dark" });
  await game.findBoard(MONDAY);
  await game.play([FIRST]);
  await game.shows([FIRST]);
});

test("text grows with the browser's zoom in a large window, and with its text size", async (t) => {
  const height = async (game) => (await game.control("Restart").boundingBox()).height * game.scale;
  const zoomed = (scale) =>
    openPage(t, MONDAY, { width: 1920 / scale, height: 1080 / scale, scale });
  const game = await zoomed(1);
  const usual = await height(game);
  assert.equal(await height(await zoomed(1.5)), 1.5 * usual);
  await game.cdp.send("Page.setFontSizes", { fontSizes: { standard: 24 } });
  await until(async () => assert.equal(await height(game), 1.5 * usual));
});

test("shortcuts go by a Latin letter, and else by the key's place", async (t) => {
  const game = await openPage(t);
  await press(game, "а", "KeyF");
  await game.says(/1 of 10 flags\.$/);
  await press(game, "ζ", "KeyZ", { modifiers: CTRL });
  await game.says(/Undo\. *$/);
  // A German keyboard.
  await press(game, "y", "KeyZ", { modifiers: CTRL });
  await game.says(/Redo\. *$/);
  await press(game, "т", "KeyN");
  await game.send(keys("Tab", "Tab", "Tab"));
  await press(game, "т", "KeyN", { text: "т" });
  assert.equal(await game.field("Seed").inputValue(), "т");
});

test("Alt with a letter is the browser's, and AltGr types", async (t) => {
  const game = await openPage(t);
  const taken = await game.page.evaluateHandle(() => {
    const taken = [];
    addEventListener("keydown", (event) => taken.push(event.defaultPrevented));
    return taken;
  });
  for (const key of ["f", "d", "а", "ArrowLeft"])
    await press(game, key, "KeyF", { modifiers: ALT });
  await press(game, "[", "Digit8", { modifiers: ALT | CTRL });
  assert.deepEqual(await taken.jsonValue(), [false, false, false, false, true]);
  await game.shows([]);
});

test("the repeats of a held key that waited for a frame are dropped", async (t) => {
  const [game, moves] = [await openPage(t), ["flag 0 0", "flag 0 1", "flag 0 2", "flag 0 3"]];
  await game.play(moves);
  await game.shows(moves);
  const timestamp = Date.now() / 1000;
  await press(game, "u", "KeyU");
  for (let count = 0; count < 3; count++) {
    await press(game, "u", "KeyU", { autoRepeat: true, timestamp });
    await game.shows(moves.slice(0, 3));
  }
  await press(game, "u", "KeyU", { autoRepeat: true });
  await game.shows(moves.slice(0, 2));
});

test("a click that goes down as the right button and up as the left leaves none held", async (t) => {
  const game = await openPage(t);
  const [x, y] = game.at(0, 2);
  for (const event of [
    { type: "mousePressed", button: "right", buttons: 1, modifiers: CTRL },
    { type: "mouseReleased", button: "left", buttons: 0 },
  ]) {
    await game.cdp.send("Input.dispatchMouseEvent", { x, y, clickCount: 1, ...event });
  }
  await game.play([FIRST]);
  await game.shows(["flag 0 2", FIRST]);
});

test("without WEBGL_depth_texture there is no alert", async (t) => {
  const game = await newTab(t);
  await game.page.addInitScript(() => {
    const { getExtension } = WebGLRenderingContext.prototype;
    WebGLRenderingContext.prototype.getExtension = function (name) {
      return name === "WEBGL_depth_texture" ? null : getExtension.call(this, name);
    };
  });
  await game.open(MONDAY);
  await game.shows([]);
});

test("once lost graphics are back, the game goes on by itself", async (t) => {
  const game = await openPage(t, { rows: 9, cols: 9, mines: 30 }, { expected: /CONTEXT_LOST/ });
  await game.play([FIRST]);
  await game.hasSaved(["o4,4"]);
  const { settings } = await game.savedGame();
  const graphics = await game.page.evaluateHandle(() => {
    return document.querySelector("canvas").getContext("webgl").getExtension("WEBGL_lose_context");
  });
  await graphics.evaluate((graphics) => graphics.loseContext());
  await game.control("Reload").waitFor();
  await graphics.evaluate((graphics) => void setTimeout(() => graphics.restoreContext()));
  await game.shows([FIRST], settings);
});

test("without WebGL, on an old iPad, and in a preview, a sentence names the cause", async (t) => {
  const shows = async ({ page }, pattern) => {
    await page.goto(ADDRESS);
    await until(async () => assert.match(await page.locator("body").ariaSnapshot(), pattern));
    assert.equal(await page.getByRole("heading").count(), 1);
    assert.ok(await page.locator("canvas").isHidden());
  };
  await shows(await newTab(t, { flags: ["--disable-webgl"] }), /alert[^]*needs WebGL/);
  const game = await newTab(t);
  await game.page.addInitScript(() => delete window.DecompressionStream);
  await shows(game, /too old[^]*iPadOS or Safari 16\.4/);
  await game.cdp.send("Emulation.setScriptExecutionDisabled", { value: true });
  await shows(game, /needs JavaScript[^]*Files app/);
});

test("a crash in the sketch is shown in its parts, as text", async (t) => {
  const game = await openPage(t);
  const parts = [
    "It stopped at line 7.",
    "if a <b> &c {",
    "Rust says: <i>\n\nHint: no",
    "Hint: Look.",
  ];
  const crash = [parts[0], parts[1], "Look.", "<i>\n\nHint: no"].join("\n");
  await game.page.evaluate((crash) => window.showCrash(crash), crash);
  const shown = await game.page.getByRole("alert").locator("*").allTextContents();
  const advice = "If this is your game, mend the code and build the page again. Reload";
  assert.deepEqual(shown, [...parts, advice, "Reload"]);
  assert.ok(await game.page.locator("canvas").isHidden());
  await game.control("Reload").click();
  await game.findBoard();
});
