// What only the page has. Every test here also fails on a console error or a network request.

import assert from "node:assert/strict";
import { mkdtempSync, rmSync, statSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { ADDRESS, CHROMIUM, FLAGS, MAY_COPY, host, newTab, openPage } from "./support/browser.js";
import { FIRST, MONDAY, click, keys } from "./support/game.js";
import { shares } from "./support/picture.js";
import { PAGE } from "./support/program.js";
import { until } from "./support/until.js";
import { WindowGame } from "./support/window.js";

async function showsNoticeAboveBoard(game) {
  await until(async () => {
    const [{ y }, picture] = [await game.findBoard(), await game.picture()];
    assert.ok(shares(picture, { x: 0, y: 0, width: picture.width, height: y })("notice") > 0.1);
  });
}

test("the page is at most 1,100 kB", (t) => {
  const { size } = statSync(PAGE);
  t.diagnostic(`${size} bytes`);
  assert.ok(size <= 1_100_000);
});

test("from a static host, the page is the only request", async (t) => {
  const [game, { port, requests }] = [await newTab(t, MAY_COPY), await host(t)];
  game.address = `http://127.0.0.1:${port}/class/`;
  await game.open(MONDAY);
  await game.play([FIRST]);
  await game.shows([FIRST]);
  await game.send(keys("l"));
  await game.says(/Copied/);
  assert.ok((await game.clipboard()).startsWith(`${game.address}?rows=9`));
  assert.deepEqual(requests, ["/class/"]);
});

test("a copy that fails is not called copied, and the link is selected and stays in reach", async (t) => {
  const game = await openPage(t, { ...MONDAY, start: "4,4" });
  await game.cdp.send("Runtime.evaluate", { expression: "delete Navigator.prototype.clipboard" });
  await game.send(keys("l"));
  await game.says(/would not copy it/);
  assert.doesNotMatch(await game.page.locator("main").textContent(), /Copied/);
  const selected = () => game.page.evaluate(() => String(getSelection()));
  const link = `${ADDRESS}?rows=9&cols=9&mines=10&win=both&seed=monday&start=4,4`;
  assert.equal(await selected(), link);
  for (const name of [/^No help$/, /^Close$/]) {
    await game.send(keys("Tab"));
    await game.focuses(name);
  }
  await game.send(keys("Tab"));
  assert.equal(await selected(), link);
  await game.send(keys("Escape"));
  await game.shows([]);
});

test("a field of the form has a caret, and takes a paste where that is", async (t) => {
  const game = await openPage(t);
  await game.copy("nd");
  await game.send([...keys("n"), ...keys("ArrowUp", ..."12", "Backspace", "Backspace", "9")]);
  await game.send(click(await game.placeOf("Seed")));
  await game.send(keys(..."moay", "ArrowLeft", "ArrowLeft", "Control+v", "Enter"));
  await game.shows([]);
  await game.play([FIRST]);
  await game.shows([FIRST]);
});

test("a right click flags, and brings up no menu", async (t) => {
  const game = await openPage(t);
  await game.page.evaluate(() => {
    window.menus = [];
    addEventListener("contextmenu", (event) => window.menus.push(!event.defaultPrevented));
  });
  await game.send([
    ...click(await game.placeOf("Menu"), "right"),
    ...click(game.at(0, 0), "right"),
  ]);
  await game.shows(["flag 0 0"]);
  assert.deepEqual(await game.page.evaluate(() => window.menus), [false, false]);
});

test("the link gives the level, win rule, seed and first press", async (t) => {
  const game = await newTab(t);
  await game.start({ level: "expert", win: "clear", seed: "größe & 1", start: "3,20" });
  const settings = { rows: 16, cols: 30, mines: 99, win: "clear", seed: "größe & 1" };
  await game.shows(["open 3 20"], settings);
  await game.send(keys("l"));
  await game.reads(/win=clear/);
});

test("the clock does not count the time that a link takes to load", async (t) => {
  const game = await newTab(t);
  let arrived;
  await game.page.route("**", async (route) => {
    await sleep(2000); // A slow network.
    arrived = Date.now();
    await route.fulfill({ path: PAGE });
  });
  game.address = "http://localhost/";
  await game.open({ ...MONDAY, start: "4,4" });
  await game.play(["flag 8 0"]);
  await game.hasSaved(["o4,4", "f8,0"]);
  assert.ok((await game.savedGame()).millis <= Date.now() - arrived);
});

test("a bad link is explained above a board that plays", async (t) => {
  const game = await newTab(t);
  await game.start({ rows: 1001 });
  await game.says(/rows.*2 to 1000/);
  await showsNoticeAboveBoard(Object.assign(game, { settings: { rows: 1000, cols: 1000 } }));
  const { x, y } = game.board;
  await game.send(click([x + 8, y + 8], "right"));
  await game.hasSaved(["f0,0"]);
});

test("markup in a seed or a link stays text", async (t) => {
  const markup = "<img src=x><b>&amp;";
  const game = await openPage(t, { ...MONDAY, seed: markup });
  await game.reads(new RegExp(markup));
  await game.send(keys("n", "Tab", "Tab", "Tab", ...markup, "Enter", " ", "l"));
  await game.reads(/seed=%3Cimg/);
  assert.equal(await game.page.locator("img, b").count(), 0);
  for (const link of [{ rows: markup }, { level: markup, [markup]: 1 }]) {
    await game.start(link);
    await game.says(/<img src=x>/);
    assert.equal(await game.page.locator("img, b").count(), 0);
  }
});

test("blocked storage is mentioned, and stops no game", async (t) => {
  const game = await newTab(t);
  // A sandbox without allow-same-origin, as a course site may have, blocks localStorage.
  const headers = {
    "content-type": "text/html",
    "content-security-policy": "sandbox allow-scripts",
  };
  await game.page.route("**", (route) => route.fulfill({ headers, path: PAGE }));
  game.address = "http://localhost/";
  await game.open(MONDAY);
  await game.says(/storage is blocked/);
  await game.showsColor("notice");
  await game.play([FIRST]);
  await game.shows([FIRST]);
  await game.send(keys("n", "Enter"));
  await game.shows([]);
  assert.match(game.page.url(), /\/\?level=beginner$/);
});

test("the menu opens a board file, and the same one again after an edit", async (t) => {
  const game = await openPage(t);
  for (const rows of [
    ["*..", "..."],
    ["*...", "....", "...."],
  ]) {
    await game.send(keys("m"));
    await game.control("Teacher's tools").press("Enter");
    const asked = game.page.waitForEvent("filechooser");
    await game.control("Open a board file").press("Enter");
    const buffer = Buffer.from(rows.join("\n"));
    await (await asked).setFiles({ name: "board.txt", mimeType: "text/plain", buffer });
    await game.showsRows(rows.map((row) => row.replace("*", ".")));
  }
});

test("a dropped board file is played, and a bad one is explained", async (t) => {
  const [game, folder] = [await openPage(t), mkdtempSync(`${tmpdir()}/minesweeper-`)];
  t.after(() => rmSync(folder, { recursive: true }));
  const drop = async (name, bytes) => {
    writeFileSync(`${folder}/${name}`, bytes);
    await game.drop(`${folder}/${name}`);
  };
  await drop("ragged.txt", "*...\n...\n...*\n");
  await game.says(/Cannot read .ragged\.txt.: line 2/);
  await drop("huge.txt", Buffer.alloc(5 << 20, "."));
  await game.says(/Cannot read .huge\.txt.:.*4 MB/);
  await drop("sheet.csv", Buffer.from("\ufeffx,,,\r\n,,,\r\n,,,X\r\n", "utf16le"));
  await game.showsRows(["....", "....", "...."]);
  await game.findBoard({ rows: 3, cols: 4 });
  await game.play(["open 0 3"]);
  await game.showsRows([".100", ".111", "...."]);
});

// Playwright keeps every tab visible, so this browser is on a desktop and has no remote control.
test("a hidden tab pauses", async (t) => {
  const game = Object.assign(new WindowGame(), { scale: 1 });
  const flags = [...FLAGS, "--no-first-run", "--test-type", "--window-size=900,800"];
  const link = `${ADDRESS}?${new URLSearchParams(MONDAY)}`;
  game.command = () => [CHROMIUM, [...flags, link, "about:blank"]];
  t.after(() => game.desktop.close());
  await game.desktop.start({});
  await game.open(MONDAY);
  await game.play([FIRST]);
  await game.shows([FIRST]);
  await game.send(keys("Control+2"));
  await until(async () => assert.match(await game.xdotool("getwindowname", game.id), /^about/));
  await game.send(keys("Control+1"));
  await game.showsPause();
  await game.send(keys("p"));
  await game.shows([FIRST]);
});
