// The game in a frame of a course page.

import assert from "node:assert/strict";
import { test } from "node:test";
import { MAY_COPY, host, newTab } from "./support/browser.js";
import { FIRST, MONDAY, click, keys } from "./support/game.js";
import { until } from "./support/until.js";

/** The course page is on 127.0.0.1, so localhost is another site. */
const KINDS = {
  plain: ["127.0.0.1", ""],
  "cross-site": ["localhost", 'allow="clipboard-write"'],
  sandboxed: ["localhost", 'sandbox="allow-scripts"'],
};
const TOP = 1500;
const LONG = { ...MONDAY, rows: 40, cols: 2 };

/** Loads a long page with the game far down in it. */
async function openCourse(t, [site, attributes], settings, options) {
  const pages = {};
  const [game, { port }] = [await newTab(t, options), await host(t, pages)];
  const address = `http://${site}:${port}/game?${new URLSearchParams(settings)}`;
  pages["/"] = `<meta name="viewport" content="width=device-width"><link rel="icon" href="data:,">
    <body style="margin: 0"><input autofocus aria-label="Notes" style="position: absolute">
    <iframe src="${address}" title="Minesweeper" width="100%" height="640" ${attributes}
      style="border: 0; margin: ${TOP}px 0"></iframe>`;
  await game.page.goto(`http://127.0.0.1:${port}/`);
  game.root = game.page.frames()[1];
  game.scrolled = () => game.page.evaluate(() => scrollY);
  game.scrollThere = async () => {
    await game.page.evaluate((top) => scrollTo(0, top), TOP);
    await game.findBoard(settings);
  };
  await game.root.locator("canvas[tabindex]").waitFor({ state: "attached" });
  return game;
}

const pageMoves = (game, way) =>
  until(async () => {
    assert.equal(Math.sign((await game.scrolled()) - TOP), way);
  });

async function swipe(game, [x, y], down) {
  const [first, ...moves] = [0.25, 0.5, 0.75, 1, 1].map((part) => ["Move", [x, y + part * down]]);
  // Together, or a busy machine would make a long press of it.
  await game.touch(["Start", [x, y]], first);
  for (const move of moves) await game.touch(move);
  // The finger rests, so that the page does not fly on, and for longer than a long press takes.
  await game.page.waitForTimeout(600);
  await game.touch(["End"]);
}

for (const [name, kind] of Object.entries(KINDS)) {
  test(`${name}: the keyboard is taken only after a Tab or a click, and Tab leaves`, async (t) => {
    const game = await openCourse(t, kind, MONDAY);
    const notes = game.page.getByLabel("Notes");
    await game.send(keys("f"));
    assert.deepEqual([await game.scrolled(), await notes.inputValue()], [0, "f"]);
    await game.send(keys("Tab"));
    await game.focuses(/^Minesweeper board/);
    await game.send(keys("Shift+Tab"));
    await until(async () => assert.ok(await notes.evaluate((it) => it.matches(":focus"))));
    await game.scrollThere();
    await game.play([FIRST]);
    await game.shows([FIRST]);
    await game.send(keys("u"));
    await game.shows([]);
    assert.deepEqual([await game.scrolled(), await notes.inputValue()], [TOP, "f"]);
  });

  test(`${name}: the wheel scrolls the board while it can, and else the page`, async (t) => {
    const game = await openCourse(t, kind, LONG, { height: 640 });
    await game.scrollThere();
    await game.send([
      ["move", ...game.at(5, 0)],
      ["wheel", 0, 30],
    ]);
    await game.control("Row 39, column 0: covered").waitFor();
    assert.equal(await game.scrolled(), TOP);
    await game.send([
      ["move", ...game.at(5, 1)],
      ["wheel", 0, 1],
    ]);
    await pageMoves(game, 1);
  });

  test(`${name}: a swipe scrolls the board while it can, and else the page`, async (t) => {
    const game = await openCourse(t, kind, LONG, { width: 360, height: 640, touch: true });
    await game.scrollThere();
    await swipe(game, game.at(10, 0), -8 * game.board.side);
    await game.control("Row 20, column 0: covered").waitFor();
    assert.equal(await game.scrolled(), TOP);
    await swipe(game, game.at(1, 0), 10 * game.board.side);
    await game.control("Row 0, column 0: covered").waitFor();
    assert.equal(await game.scrolled(), TOP);
    await swipe(game, game.at(2, 0), 120);
    await pageMoves(game, -1);
    await game.scrollThere();
    await game.touch(["Start", game.at(4, 1)], ["End"]);
    await game.says(/mines\.[^]*Row 4, column 1/);
    assert.doesNotMatch(await game.root.getByRole("log").textContent(), /column 0/);
  });

  test(`${name}: a phone types a seed, and Share tells the truth`, async (t) => {
    const phone = { width: 360, height: 640, touch: true };
    const options = { ...phone, ...MAY_COPY, expected: /Clipboard API/ };
    const game = await openCourse(t, kind, { ...MONDAY, seed: "other" }, options);
    const tap = async (at) => game.touch(["Start", await at], ["End"]);
    await game.scrollThere();
    await tap(game.placeOf("New board"));
    await tap(game.placeOf("Seed"));
    await game.focuses(/^Seed$/);
    await game.page.keyboard.insertText("monday");
    await tap(game.placeOf("Start"));
    await game.findBoard(MONDAY);
    await game.send(click(game.at(4, 4)));
    await game.shows([FIRST]);
    assert.match(game.root.url(), /\?level=beginner&seed=monday$/);
    await game.send(keys("l"));
    await game.says(name === "sandboxed" ? /would not copy/ : /Copied/);
    assert.match(await game.field("Link").inputValue(), /seed=monday&start=4,4$/);
  });
}

/** Loads a course page with this body, where GAME stands for the game's address on another site. */
async function openBody(t, body) {
  const pages = {};
  const [game, { port }] = [await newTab(t), await host(t, pages)];
  const frames = body.replaceAll("GAME", `http://localhost:${port}/game`);
  pages["/"] = `<link rel="icon" href="data:,"><body style="margin: 0">${frames}`;
  await game.page.goto(`http://127.0.0.1:${port}/`);
  game.enter = async (number) => {
    game.root = await (await game.page.locator("iframe").nth(number).elementHandle()).contentFrame();
  };
  await game.enter(0);
  return game;
}

const frame = (query, more = "") => `<iframe src="GAME?${query}" width="420" height="600" ${more}></iframe>`;

test("a course site's keys stay in the address, and out of a shared link", async (t) => {
  const game = await openBody(t, frame("embed=1&level=beginner&token=a%2Bb", "allow=clipboard-write"));
  await game.reads(/^9 rows, 9 columns, 10 mines/);
  for (const name of ["New board", "Expert", "Start"]) await game.control(name).press("Enter");
  await until(() => assert.match(game.root.url(), /\?embed=1&token=a%2Bb&level=expert$/));
  await game.send(keys("l"));
  assert.match(await game.field("Link").inputValue(), /game\?rows=16&[^%]*$/);
});

test("after a reload, two frames of one link each have their own game", async (t) => {
  const game = await openBody(t, frame("level=beginner").repeat(2));
  for (const number of [0, 1]) {
    await game.enter(number);
    await game.control(`Row 0, column ${number}: covered`).click({ button: "right" });
    await game.control(`Row 0, column ${number}: flag`).waitFor();
  }
  await game.page.reload();
  for (const number of [0, 1]) {
    await game.enter(number);
    await game.control(`Row 0, column ${number}: flag`).waitFor();
    await game.control(`Row 0, column ${1 - number}: covered`).waitFor();
  }
});

test("a frame whose address has changed keeps its game, and its pause, when the course page is reloaded", async (t) => {
  const game = await openBody(t, frame("level=beginner&embed=1"));
  const reload = async () => {
    await game.page.reload();
    await game.enter(0);
  };
  await game.control("Restart").press("Enter");
  await until(() => assert.match(game.root.url(), /\?embed=1&level=beginner$/));
  await game.control("Row 4, column 4: covered").click();
  await game.control("Row 4, column 4: blank").waitFor();
  await reload();
  await game.control("Row 4, column 4: blank").waitFor();
  await game.control("Pause").press("Enter");
  await game.reads(/Paused/);
  await reload();
  await game.control("Continue").press("Enter");
  await game.control("Row 4, column 4: blank").waitFor();
});

test("after a reload, a frame with no move has not taken the game of its twin", async (t) => {
  const game = await openBody(t, frame("level=beginner&seed=7b").repeat(2));
  await game.enter(1);
  await game.control("Row 0, column 0: covered").waitFor();
  await game.enter(0);
  await game.control("Row 0, column 0: covered").click({ button: "right" });
  await game.control("Row 0, column 0: flag").waitFor();
  await game.page.reload();
  for (const [number, name] of ["flag", "covered"].entries()) {
    await game.enter(number);
    await game.control(`Row 0, column 0: ${name}`).waitFor();
  }
});

test("a frame that is folded away or hidden pauses its game", async (t) => {
  const game = await openBody(t, `<details open>${frame("level=expert&start=4,4")}</details>`);
  for (const [name, values] of Object.entries({ open: [false, true], hidden: [true, false] })) {
    const set = (value) =>
      game.page.locator("details").evaluate((it, change) => Object.assign(it, change), { [name]: value });
    await game.control("Pause").waitFor();
    await set(values[0]);
    await game.reads(/Paused/);
    await set(values[1]);
    await game.control("Continue").dispatchEvent("click");
  }
});

test("a lesson in a sandbox does not complain that nothing can be saved", async (t) => {
  const game = await openBody(t, frame("lesson=first-cascade", 'sandbox="allow-scripts"'));
  await game.control("Row 0, column 0: covered").click();
  await game.says(/\(0, 0\)/);
  assert.doesNotMatch(await game.root.locator("main").textContent(), /Nothing can be saved/);
});
