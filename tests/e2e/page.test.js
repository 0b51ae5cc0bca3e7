// What only the page has. Every test here also fails on a console error or a network request.

import assert from "node:assert/strict";
import { once } from "node:events";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { ADDRESS, CHROMIUM, FLAGS, newTab, openPage } from "./support/browser.js";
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

test("from a static host, the page is the only request", async (t) => {
  const requests = [];
  const server = createServer((request, response) => {
    requests.push(request.url.replace(/\?.*/, ""));
    response.writeHead(200, { "content-type": "text/html", connection: "close" });
    response.end(readFileSync(PAGE));
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const game = await newTab(t);
  t.after(() => server.close());
  game.address = `http://127.0.0.1:${server.address().port}/class/`;
  await game.open(MONDAY);
  await game.play([FIRST]);
  await game.shows([FIRST]);
  await game.send(keys("l"));
  await game.says(/Copied.*http:\/\/127\.0\.0\.1:\d+\/class\/\?rows=9/);
  assert.deepEqual(requests, ["/class/"]);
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
  await game.send(keys("f"));
  await until(async () => assert.equal((await game.savedGame()).settings.win, "clear"));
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
  await game.send(keys("n"));
  await game.control(`Seed: ${markup}`).waitFor();
  await game.send(keys("Tab", "Tab", "Tab"));
  await game.says(new RegExp(markup));
  assert.equal(await game.page.locator("img, b").count(), 0);
  for (const link of [{ rows: markup }, { [markup]: 1 }]) {
    await game.start(link);
    await game.says(/<img src=x>/);
    assert.equal(await game.page.locator("img, b").count(), 0);
  }
});

test("without WebGL, a sentence says so", async (t) => {
  const game = await newTab(t, { flags: ["--disable-webgl"] });
  await game.start(MONDAY);
  await game.page
    .getByRole("alert")
    .getByText(/needs WebGL/)
    .waitFor();
  assert.ok(await game.page.locator("canvas").isHidden());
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
  await showsNoticeAboveBoard(game);
  await game.play([FIRST]);
  await game.shows([FIRST]);
});

test("damaged storage is set aside, and its records are kept", async (t) => {
  const game = await openPage(t);
  const damaged = "minesweeper saved data 1\nbest 9 9 10 both random 12340\ngame ro";
  await game.page.evaluate((text) => localStorage.setItem("minesweeper", text), damaged);
  await game.open(MONDAY);
  await game.says(/damaged.*set aside as "minesweeper-unreadable-1"/);
  assert.equal(await game.page.evaluate(() => localStorage["minesweeper-unreadable-1"]), damaged);
  await showsNoticeAboveBoard(game);
  await game.play([FIRST]);
  await game.hasSaved(["o4,4"]);
  assert.match(await game.saved(), /^best 9 9 10 both random 12340$/m);
});

test("a dropped board file is played, and a bad one is explained", async (t) => {
  const [game, folder] = [await openPage(t), mkdtempSync(`${tmpdir()}/minesweeper-`)];
  t.after(() => rmSync(folder, { recursive: true }));
  const drop = async (name, bytes) => {
    writeFileSync(`${folder}/${name}`, bytes);
    const data = { items: [], files: [`${folder}/${name}`], dragOperationsMask: 1 };
    for (const type of ["dragEnter", "dragOver", "drop"]) {
      await game.cdp.send("Input.dispatchDragEvent", { type, x: 300, y: 300, data });
    }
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
  const game = new WindowGame();
  const flags = [...FLAGS, "--no-first-run", "--test-type", "--window-size=900,800"];
  const link = `${ADDRESS}?${new URLSearchParams(MONDAY)}`;
  game.command = () => [CHROMIUM, [...flags, link, "about:blank"]];
  t.after(() => game.desktop.close());
  await game.desktop.start(1);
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
