// The browser's own fields, which lie over the form and over Share's link.

import assert from "node:assert/strict";
import { test } from "node:test";
import { MAY_COPY, PHONE, newTab, openPage } from "./support/browser.js";
import { MONDAY, click, keys } from "./support/game.js";
import { shares } from "./support/picture.js";
import { until } from "./support/until.js";

/** How many pixels of its text a field hides. */
const hidden = (field) =>
  field.evaluate((it) => it.scrollWidth - it.clientWidth + it.scrollHeight - it.clientHeight);

for (const zoom of [1, 1.25, 2]) {
  test(`on a phone at ${100 * zoom}%, no field cuts off its number or its link`, async (t) => {
    const game = await newTab(t, { ...PHONE, width: 360 / zoom, height: 640 / zoom, scale: zoom });
    await game.start({ rows: 1000, cols: 100, mines: 88888, seed: "monday" });
    await game.control("New board").press("Enter");
    for (const mines of ["88888", "100", "888888", "88888888"]) {
      await game.field("Mines").fill(mines);
      for (const name of ["Rows", "Columns", "Mines"]) {
        assert.equal(await hidden(game.field(name)), 0, `${name}, with ${mines} mines`);
      }
    }
    await game.control("Large").press("Enter");
    await game.control("Start").press("Enter");
    await game.send(keys("l"));
    assert.equal(await hidden(game.field("Link")), 0);
    await game.control("No help").dispatchEvent("click");
    await game.says(/No help on/);
    assert.equal(await hidden(game.field("Link")), 0);
  });
}

test("a click on a number selects it, also where the focus already is", async (t) => {
  const game = await openPage(t);
  await game.send(keys("n"));
  for (const name of ["Rows", "Rows", "Mines"]) {
    await game.send([...click(await game.placeOf(name)), ...keys("2")]);
    assert.equal(await game.field(name).inputValue(), "2");
  }
});

test("however OK is pressed on the alert, the bad field then has the focus", async (t) => {
  const game = await openPage(t, MONDAY, { touch: true });
  await game.send(keys("n"));
  const seed = await game.field("Seed").boundingBox();
  // Both halves bear one time, or a slow machine would make two presses of them.
  const twice = (send) => async () => {
    const [ok, timestamp] = [await game.control("OK").boundingBox(), Date.now() / 1000];
    const at = { x: Math.max(ok.x, seed.x) + 4, y: Math.max(ok.y, seed.y) + 4 };
    for (const count of [1, 2]) {
      await send(at, timestamp, count);
      await game.focuses(/^Rows$/);
    }
    const under = ({ x, y }) => document.elementFromPoint(x, y).ariaLabel;
    assert.equal(await game.page.evaluate(under, at), "Seed");
  };
  const doubleClick = twice(async (at, timestamp, clickCount) => {
    for (const type of ["mousePressed", "mouseReleased"]) {
      const event = { type, ...at, button: "left", timestamp, clickCount };
      await game.cdp.send("Input.dispatchMouseEvent", event);
    }
  });
  const doubleTap = twice(async (at, timestamp) => {
    for (const [type, touchPoints] of Object.entries({ touchStart: [at], touchEnd: [] })) {
      await game.cdp.send("Input.dispatchTouchEvent", { type, touchPoints, timestamp });
    }
  });
  const readerPress = async () => {
    const ok = await game.control("OK").elementHandle();
    for (const type of ["mousedown", "mouseup", "click"]) await ok.dispatchEvent(type);
  };
  for (const press of [doubleClick, doubleTap, readerPress]) {
    await game.send(keys("1", "Enter"));
    await game.page.getByRole("dialog", { name: "Cannot start" }).waitFor({ state: "attached" });
    await game.focuses(/^OK$/);
    // The last double click is over.
    await game.page.waitForTimeout(600);
    await press();
    await game.focuses(/^Rows$/);
  }
});

test("a screen reader finds each preset's size and each range, and hears a new number", async (t) => {
  const game = await openPage(t);
  await game.send(keys("n"));
  for (const type of ["mousedown", "mouseup", "click"]) {
    await game.control("More rows").dispatchEvent(type);
  }
  await game.says(/Rows: 10$/);
  const { nodes } = await game.cdp.send("Accessibility.getFullAXTree");
  const about = (name) => nodes.find((node) => node.name?.value === name).description.value;
  assert.deepEqual(["Expert", "Mines"].map(about), ["16 × 30 · 99", "1 to 89"]);
});

test("without a GPU, Share has its title and its close button", async (t) => {
  const game = await openPage(t, { ...MONDAY, start: "4,4" }, { ...MAY_COPY, flags: ["--disable-gpu"] });
  await game.send(keys("l"));
  await game.says(/would not copy|Copied/);
  const close = await game.control("Close").boundingBox();
  const title = { ...close, x: (await game.field("Link").boundingBox()).x };
  await until(async () => {
    const picture = await game.picture();
    for (const place of [title, close]) assert.ok(shares(picture, place)("text") > 0.02);
  });
});
