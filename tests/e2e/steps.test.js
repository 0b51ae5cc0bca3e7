// The page's probes: each line as a step, code that never ends, and a page without its source.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { fileURLToPath } from "node:url";
import { newTab } from "./support/browser.js";
import { click, keys } from "./support/game.js";
import { ROOT } from "./support/program.js";
import { buildPage } from "./support/student.js";
import { until } from "./support/until.js";

const SKETCH = readFileSync(`${ROOT}/src/main.rs`, "utf8");
const LESSON = { lesson: "first-cascade", code: "", start: "0,0" };
const lineOf = (text, sketch = SKETCH) => sketch.split(text)[0].split("\n").length;

test("a screen reader hears each line with its values, also inside a call", async (t) => {
  const game = await newTab(t, { width: 1280, height: 720 });
  await game.start(LESSON);
  await game.says(/What will happen\?/);
  await game.send(keys(...Array(5).fill("PageDown"), "i", "ArrowLeft"));
  const line = lineOf("} else if mines_nearby > 0");
  await game.says(new RegExp(`Line ${line}: } else if mines_nearby > 0 { the condition is true`));
  await game.reads(/mouse_pressed\(1, 2\): mouse_button=Left, mines_nearby=1\./);
  await game.send(keys("ArrowUp", "ArrowUp"));
  await game.says(/count_mines returned 1; mines_nearby = 1/);
  await game.control("Step into").press("Enter");
  await game.says(/count_mines begins; row = 1; col = 2/);
  await game.control("Step out").press("Enter");
  await game.reads(/count_mines returned 1/);
});

test("on a phone, a tap goes to a call or a line, the code scrolls, and F5 keeps the step", async (t) => {
  const game = await newTab(t, { width: 390, height: 720, touch: true });
  await game.start(LESSON);
  await game.says(/What will happen\?/);
  const tap = (at) => game.touch(["Start", at], ["End"]);
  await tap(await game.placeOf("Row 1, column 2: covered"));
  await game.says(/\(1, 2\) opens/);

  const name = `Line ${lineOf("self.set_label(mines_nearby)")}: self.set_label(mines_nearby);`;
  const [x, y] = await game.placeOf(name);
  await game.touch(["Start", [x, y]], ["Move", [x, y - 30]], ["End"]);
  await until(async () => assert.deepEqual(await game.placeOf(name), [x, y - 30]));
  await game.send([
    ["move", x, y - 30],
    ["wheel", 0, -0.5],
  ]);
  await until(async () => assert.deepEqual(await game.placeOf(name), [x, y]));
  await game.send(click([x, y]));
  await game.says(/\(1, 3\) has opened\. Line \d+: self.set_label/);

  // A headless browser never reloads by a key, so this asks whether the page has stopped it.
  await game.page.evaluate(() => {
    addEventListener("keydown", (event) => {
      if (event.key === "F5") document.body.dataset.stopped += ` ${event.defaultPrevented}`;
    });
    document.body.dataset.stopped = "F5:";
  });
  await game.send(keys("Escape", "b", ".", "F5", "Shift+F5", "Control+F5"));
  assert.equal(await game.page.getAttribute("body", "data-stopped"), "F5: true true false");
  await game.send(keys("PageDown"));
  await game.reads(/\(1, 3\) returns to \(0, 3\)/);
});

test("without its source a page holds no names, and still stops a loop that never waits", async (t) => {
  const wait = "guido.next_frame(&game).await;";
  const sketch = SKETCH.replace(wait, `if game.num_open.get() == 0 { ${wait} }`);
  const game = await newTab(t, { expected: /unreachable/ });
  game.address = buildPage(t, sketch, {}, "page-without-source");
  const program = readFileSync(fileURLToPath(game.address).replace(/\.html$/, ""), "latin1");
  assert.doesNotMatch(program, /mines_nearby|keep_clear|safe_zone|flag_is_right/);
  await game.start({ lesson: "first-cascade", code: "" });
  const crash = new RegExp(`an endless loop at line ${lineOf("    loop {", sketch)} of src/main.rs`);
  await game.reads(/built without its code/);
  await game.send(keys("Space", "End"));
  await until(async () => assert.match(await game.root.locator("#problem").innerText(), crash));
});
