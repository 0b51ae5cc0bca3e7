// One gesture makes at most one press, though each button of the board has a hidden element too.

import assert from "node:assert/strict";
import { test } from "node:test";
import { openPage } from "./support/browser.js";

const BITS = { left: 1, right: 2, middle: 4 };
const CTRL = 2;
/** Of two buttons, a capital is down and a small letter is up. */
const ORDERS = ["AaBb", "ABab", "ABba", "BbAa", "BAba", "BAab"];
const PAIRS = [
  ["left", "right"],
  ["left", "middle"],
  ["right", "middle"],
];
/** The even rows are mines, so each button of the others is a number, and no chord opens any. */
const [ROWS, COLS] = [12, 18];
const LAYOUT = "___AAA".repeat(ROWS / 2);

/** What a button is after each press that these events make on it. */
function model(tile, events, ctrl) {
  const presses = [];
  const held = new Set();
  let hold;
  /** What the button was before a flag that a second mouse button would take back. */
  let beforeFlag;
  for (const { button, isDown } of events) {
    if (!isDown) {
      held.delete(button);
      if (hold === "open" && tile === "covered") tile = "number";
      if (hold) presses.push(tile);
      hold = undefined;
      beforeFlag = undefined;
    } else if (held.add(button).size > 1 || button === "middle") {
      hold = "chord";
      if (beforeFlag) presses.push((tile = beforeFlag));
    } else if (tile === "number") {
      hold = button === "left" ? "chord" : undefined;
    } else if (button === "left" && !ctrl) {
      hold = "open";
    } else {
      beforeFlag = tile;
      presses.push((tile = tile === "flag" ? "covered" : "flag"));
    }
  }
  return presses;
}

function allCases() {
  const cases = [];
  for (const tile of ["covered", "flag", "number"]) {
    for (const [pair, order] of PAIRS.flatMap((pair) => ORDERS.map((order) => [pair, order]))) {
      const events = [...order].map((letter) => {
        return { button: pair[Number(/b/i.test(letter))], isDown: letter < "a" };
      });
      for (const ctrl of [false, true]) {
        const [row, col] = [1 + 2 * Math.floor(cases.length / COLS), cases.length % COLS];
        const name = `${pair} as ${order} on ${tile}${ctrl ? ", while Ctrl repeats" : ""}`;
        cases.push({ name, tile, events, ctrl, row, col });
      }
    }
  }
  return cases;
}

test("each pair of buttons, in each order, makes the presses that the model makes", async (t) => {
  const settings = { rows: ROWS, cols: COLS, layout: LAYOUT };
  const [game, cases] = [await openPage(t, settings, { width: 690, height: 480 }), allCases()];
  const ready = cases.filter(({ tile }) => tile !== "covered");
  await game.play(ready.map((it) => `${it.tile === "flag" ? "flag" : "open"} ${it.row} ${it.col}`));
  await game.control(`Row ${ROWS - 1}, column ${COLS - 1}: 2`).waitFor();
  const said = await game.page.evaluateHandle(() => {
    const said = [];
    new MutationObserver((records) => {
      said.push(...records.flatMap((it) => [...it.addedNodes].map((line) => line.textContent)));
    }).observe(document.getElementById("speech"), { childList: true });
    return said;
  });

  const sent = [];
  for (const { events, ctrl, row, col } of cases) {
    const [[x, y], modifiers] = [game.at(row, col), ctrl ? CTRL : 0];
    let buttons = 0;
    for (const { button, isDown } of events) {
      buttons ^= BITS[button];
      const type = isDown ? "mousePressed" : "mouseReleased";
      const mouse = { type, x, y, button, buttons, modifiers, clickCount: 1 };
      sent.push(game.cdp.send("Input.dispatchMouseEvent", mouse));
      if (!ctrl || !buttons) continue;
      // A key would overtake the mouse's events.
      await Promise.all(sent.splice(0));
      const key = { type: "rawKeyDown", key: "Control", autoRepeat: true, modifiers };
      await game.cdp.send("Input.dispatchKeyEvent", key);
    }
  }
  await Promise.all([...sent, game.play(["flag 0 0"])]);
  await game.says(/Row 0, column 0: flag/);

  // Each press is announced, with what its button then is.
  const lines = await said.jsonValue();
  for (const { name, tile, events, ctrl, row, col } of cases) {
    const heard = lines.flatMap((line) => {
      const [, content] = line.match(`^Row ${row}, column ${col}: (\\w+)`) ?? [];
      return content?.replace(/\d/, "number") ?? [];
    });
    assert.deepEqual(heard, model(tile, events, ctrl), name);
  }
});

test("each browser's way of pressing for a screen reader makes one press", async (t) => {
  const game = await openPage(t);
  const ways = {
    "a script": { click: {} },
    WebKit: { mousedown: {}, mouseup: {}, click: {} },
    Chromium: { mousedown: { buttons: 1 }, mouseup: {}, click: { detail: 1, buttons: 1 } },
    Firefox: { mousedown: { detail: 1 }, mouseup: { detail: 1 }, click: { detail: 1 } },
  };
  await game.send([["key", "g"]]);
  for (const [col, way] of Object.values(ways).entries()) {
    const [clientX, clientY] = game.at(0, col);
    const button = await game.control(`Row 0, column ${col}: covered`).elementHandle();
    for (const [type, details] of Object.entries(way)) {
      await button.dispatchEvent(type, { clientX, clientY, ...details });
    }
  }
  await game.hasSaved(["f0,0", "f0,1", "f0,2", "f0,3"]);
});
