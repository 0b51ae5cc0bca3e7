// What a student's sketch can draw, and what its crashes show, in a real window and on the page.

import assert from "node:assert/strict";
import { readFileSync, readdirSync } from "node:fs";
import { test } from "node:test";
import { PNG } from "pngjs";
import { newTab } from "./support/browser.js";
import { FIRST, MONDAY, keys } from "./support/game.js";
import { color, findFrame, shares } from "./support/picture.js";
import { BINARY, ROOT, flags } from "./support/program.js";
import { FIELD, RECIPES, sketchWith } from "./support/recipes.js";
import { buildPage, buildProgram, colorAt, looks } from "./support/student.js";
import { openProgram, pixelsOf } from "./support/student.js";
import { until } from "./support/until.js";

/** Something of each kind, and on a board of 11 to 15 columns something that cannot be drawn. */
const SAMPLER = `@@ in Game::draw @@
+let pen = canvas.board_pen();
+pen.background(rgb(10, 60, 30));
+pen.fill(rgb(250, 0, 250));
+pen.rect(100, 100, 200.0, 100);
+pen.fill(rgb(0, 250, 130));
+pen.ellipse(450, 150, 200, 100);
+pen.fill(rgb(130, 0, 250));
+pen.triangle(600, 100, 800, 100, 600, 200);
+pen.fill(rgb(250, 130, 0));
+pen.text_size(200);
+pen.text("H", 200, 400);
+pen.fill(rgb(0, 130, 130));
+pen.rect(100, 250, 200, 0.1);
+pen.no_fill();
+pen.stroke(rgb(130, 250, 0));
+pen.stroke_weight(40);
+pen.line(400, 300, 500, 400);
+pen.stroke(rgb(250, 0, 130));
+pen.ellipse(450, 500, 200, 10);
+pen.image(load_image!("ladybug.png"), 600, 300, 200, 200);
+match self.settings.cols {
+    11 => pen.image(load_image!("photo.png"), 0, 0, 100, 100),
+    12 => pen.image(load_image!("cut.png"), 0, 0, 100, 100),
+    13 => pen.image(load_image!("wide.png"), 0, 0, 100, 100),
+    14 => pen.text_size(1e9),
+    15 => pen.ellipse(0, 0, f64::NAN, 1),
+    _ => {}
+}
 for row in canvas.rows() {`;
const ASSETS = {
  "photo.png": "\xff\xd8\xff\xe0 a JPEG that was only given a new name",
  "cut.png": readFileSync(`${ROOT}/assets/ladybug.png`).subarray(0, 500),
  "wide.png": PNG.sync.write(new PNG({ width: 5000, height: 1 })),
};
const PROBLEMS = {
  11: /The picture assets\/photo.png is not a PNG file\./,
  12: /The picture assets\/cut.png is damaged\./,
  13: /The picture assets\/wide.png has 5000 × 1 pixels, but a side may have 2048\./,
  14: /At line \d+ of src\/main.rs, text_size got 1000000000.0, but it takes numbers from 0 to/,
  15: /At line \d+ of src\/main.rs, ellipse got NaN/,
};
/** For each color: its left, top, right and bottom in the pen's measure, and how much it fills. */
const SHAPES = {
  0xfa00fa: [100, 100, 300, 200, 1],
  0x00fa82: [350, 100, 550, 200, Math.PI / 4],
  0x8200fa: [600, 100, 800, 200, 0.5],
  0xfa8200: [138, 327, 262, 473, 0.58],
  0x008282: [100, 250, 300, 250, 1],
  0x82fa00: [380, 280, 520, 420, 0.35],
  0xfa0082: [330, 475, 570, 525, 0.93],
  0xe5322d: [639, 358, 761, 484, 0.55],
};

const OFF_BOARD = {
  diff: `@@ in Game::is_valid @@
-row >= 0 && ...
+row >= 0 && row <= self.settings.rows && col >= 0 && col <= self.settings.cols`,
  settings: FIELD,
  move: "open 5 4",
  cause: "a panic",
  culprit: /neighbors\.push\(self\.button\(r, c\)\)/,
  within: "neighbors",
  hint: /Hint: Your code may have asked for a button that is not on this board\./,
};
const ENDLESS = {
  diff: "@@ in Game::set_mines @@\n-mines_left -= 1;\n+mines_left -= 0;",
  settings: MONDAY,
  move: FIRST,
  cause: "an endless loop",
  // On the page, a turn of the loop itself counts too.
  culprit: /button\.has_mine\.[gs]et\(|^while mines_left/,
  within: "set_mines",
  hint: /Hint: What has to change for your loop or recursion to end\?/,
};

/** The box around the pixels of a color, and how much of it they fill. */
function boxOf(picture, wanted) {
  const places = pixelsOf(picture, wanted);
  assert.ok(places.length, `nothing has the color ${wanted.toString(16)}`);
  const xs = [...new Set(places.map((place) => place % picture.width))];
  const [top, bottom] = [places[0], places.at(-1)].map((it) => Math.floor(it / picture.width));
  const box = [Math.min(...xs), top, Math.max(...xs) + 1, bottom + 1];
  return { box, filled: places.length / (box[2] - box[0]) / (box[3] - box[1]) };
}

/** Goes by the rectangle, so that it works at any zoom. Returns a button's side and the corner. */
async function showsSampler(game) {
  let board;
  await looks(game, (picture) => {
    const [left, top, right] = boxOf(picture, 0xfa00fa).box;
    const side = (right - left) / 2;
    board = { x: left - side, y: top - side, side };
    for (const [ink, shape] of Object.entries(SHAPES)) {
      const { box, filled } = boxOf(picture, Number(ink));
      const exact = (at) => [board.x, board.y][at % 2] + (shape[at] * side) / 100;
      // A smooth edge has other colors, and so has more of a sharp tip.
      // Text is also moved by half a grid line, which grows with the button.
      const slack = 3 + side / 80;
      const isThere = box.every((edge, at) => Math.abs(edge - exact(at)) <= slack);
      const name = Number(ink).toString(16);
      assert.ok(isThere && Math.abs(filled - shape[4]) < 0.08, `${name}: ${box} ${filled} ${side}`);
    }
    assert.equal(picture.at(2, Math.round(board.y + side)), 0x0a3c1e);
  });
  return board;
}

/** `text` must tell of this crash, and name a line of this sketch that is the culprit. */
function assertTells(text, sketch, { cause, culprit, within, hint }) {
  const headline = `stopped by ${cause} at line (\\d+) of src/main.rs, in ${within}\\.`;
  assert.match(text, new RegExp(headline));
  const line = sketch.split("\n")[text.match(headline)[1] - 1].trim();
  assert.match(line, culprit);
  assert.ok(text.includes(line), text);
  assert.match(text, hint);
}

for (const scale of [1, 1.5]) {
  test(`at ${scale * 100}%, the pen's marks follow the zoom in every theme`, async (t) => {
    const program = buildProgram(t, sketchWith(SAMPLER), ASSETS);
    const game = await openProgram(t, program, FIELD, { scale });
    const { x, y, side } = game.board;
    assert.deepEqual(await showsSampler(game), { x, y, side });
    for (const zoom of [
      ["-", "-"],
      ["0", "+"],
    ]) {
      await game.send(keys("d", ...zoom));
      await until(async () => {
        const zoomed = (await showsSampler(game)).side;
        assert.ok(zoom[0] === "-" ? zoomed < side : zoomed > side);
      });
    }
  });

  test(`at ${scale * 100}%, macroquad's calls land where its documentation says`, async (t) => {
    const sketch = sketchWith(`@@ in play @@
 game.draw(guido.canvas());
+use macroquad::prelude as mq;
+let (gray, (x, y)) = (|it| mq::Color::from_rgba(it, it, it, 255), mq::mouse_position());
+mq::draw_rectangle(10.0, 20.0, 40.0, 30.0, gray(1));
+mq::draw_rectangle(mq::screen_width() - 10.0, mq::screen_height() - 20.0, 10.0, 20.0, gray(2));
+mq::draw_circle(x, y, 20.0, gray(3));
+mq::draw_text("H", 300.0, 200.0, 64.0, gray(4));`);
    const game = await openProgram(t, buildProgram(t, sketch), FIELD, { scale });
    await game.send([["move", 400 * scale, 300 * scale]]);
    await looks(game, (picture) => {
      const [width, height] = [picture.width / scale, picture.height / scale];
      const box = (ink) => boxOf(picture, ink * 0x010101).box.map((it) => Math.round(it / scale));
      assert.deepEqual(box(1), [10, 20, 50, 50]);
      assert.deepEqual(box(2), [width - 10, height - 20, width, height].map(Math.round));
      assert.deepEqual(box(3), [380, 280, 420, 320]);
      const [left, , , baseline] = box(4);
      assert.ok(Math.abs(left - 302) <= 3 && Math.abs(baseline - 200) <= 1, String(box(4)));
    });
  });
}

test("a see-through outline has one color, also at its corners", async (t) => {
  const sketch = sketchWith(`@@ in Game::draw @@
+let pen = canvas.board_pen();
+pen.fill(rgb(0, 0, 0));
+pen.rect(0, 0, 900, 600);
+pen.no_fill();
+pen.stroke(rgba(250, 0, 0, 102));
+pen.stroke_weight(40);
+pen.triangle(50, 250, 150, 50, 350, 250);
+pen.triangle(450, 50, 450, 250, 750, 150);
+pen.rect(50, 350, 200, 20);
+pen.rect(350, 350, 200, 200);
+pen.line(650, 350, 750, 550);
 for row in canvas.rows() {`);
  const game = await openProgram(t, buildProgram(t, sketch), FIELD);
  await looks(game, (picture) => {
    const red = (place) => colorAt(picture, game.board, place.split(",").map(Number)) >> 16;
    // The corners, and the middles of sides.
    for (const place of "2,0 0,1 2,3 2,2 0,4 1,4 2,4 1,7 3,0 3,1 3,3 5,5 3,6 5,7".split(" ")) {
      assert.ok(Math.abs(red(place) - 100) <= 1, `${place}: ${red(place)}`);
    }
    assert.deepEqual(["1,1", "1,5", "4,4"].map(red), [0, 0, 0]);
  });
});

test("a button of any looks fades while it is held down", async (t) => {
  const sketch = sketchWith(RECIPES.get("a-checkerboard"));
  const game = await openProgram(t, buildProgram(t, sketch), FIELD);
  await game.send([
    ["move", ...game.at(0, 0)],
    ["down", "left"],
  ]);
  await looks(game, (picture) => {
    const [held, other] = [0, 2].map((col) => colorAt(picture, game.board, [0, col]));
    assert.deepEqual([held, other], [0xe1f0d3, 0x96d25a]);
  });
});

test("a bad picture or a huge size gets a notice, and the game goes on", async (t) => {
  const game = await openProgram(t, buildProgram(t, sketchWith(SAMPLER), ASSETS), FIELD);
  await game.showsColor("notice", false);
  for (const cols of Object.keys(PROBLEMS)) {
    await game.open({ ...MONDAY, cols });
    await game.showsColor("notice");
    await game.play(["flag 8 0"]);
    await looks(game, (picture) => {
      assert.equal(colorAt(picture, game.board, [8, 0], [55, 35]), color("flag"));
    });
  }
});

for (const crash of [OFF_BOARD, ENDLESS]) {
  test(`${crash.cause} leaves a window that tells of it, closes and harms nothing`, async (t) => {
    const sketch = sketchWith(crash.diff);
    const game = await openProgram(t, BINARY, { ...MONDAY, seed: "kept" });
    const folder = `${game.desktop.folder}/minesweeper`;
    const files = () => readdirSync(folder).map((it) => readFileSync(`${folder}/${it}`, "utf8"));
    await game.play([FIRST]);
    await until(() => assert.match(files().join(""), /seed=kept.* o4,4\nend\n/));
    await game.quit();
    const [saved, program] = [files(), buildProgram(t, sketch)];

    game.command = (settings) => [program, flags(settings)];
    await game.open(crash.settings);
    await game.play([crash.move]);
    // The headline, the line of code and the hint, which all fit even in a small window.
    for (const [width, height] of [
      [880, 700],
      [400, 320],
    ]) {
      await game.resize(width, height);
      await looks(game, (picture) => {
        const parts = ["lose_text", "current", "bar"].map((it) => boxOf(picture, color(it)).box);
        assert.ok(parts[0][3] < parts[1][1] && parts[1][3] < parts[2][1] && !findFrame(picture));
        const foot = { x: 0, y: height - 5, width, height: 5 };
        assert.ok(picture.width === width && shares(picture, foot)("page") === 1);
      });
    }
    assertTells(game.process.errors, sketch, crash);
    await game.rests(1100);
    game.process.errors = "";
    await game.quit();
    assert.deepEqual(files(), saved);
  });
}

test("on the page", async (t) => {
  // One build serves all, because a build for the web is slow.
  const diffs = [SAMPLER, RECIPES.get("colors"), OFF_BOARD.diff, ENDLESS.diff];
  const sketch = sketchWith(...diffs);
  const address = buildPage(t, sketch, ASSETS);
  const open = async (t, settings, options) => {
    return Object.assign(await newTab(t, options), { address }).open(settings);
  };

  await t.test("shapes, text and pictures are the same as in the window", async (t) => {
    const game = await open(t, FIELD, { scale: 1.5 });
    assert.equal((await showsSampler(game)).side, game.board.side);
    await game.rests(1100);
    assert.equal(colorAt(await game.picture(), game.board, [0, 0]), 0xffaac8);
  });

  await t.test("what cannot be drawn gets a sentence", async (t) => {
    const game = await open(t, FIELD);
    for (const [cols, sentence] of Object.entries(PROBLEMS)) {
      await game.open({ ...MONDAY, cols });
      await game.says(sentence);
    }
  });

  for (const crash of [OFF_BOARD, ENDLESS]) {
    await t.test(`${crash.cause} is told of, and harms nothing`, async (t) => {
      const game = await open(t, FIELD);
      const stored = () => game.page.evaluate(() => Object.values(localStorage).join(""));
      // Without the milliseconds of the game's clock, which runs on if its board is opened again.
      const games = async () => (await stored()).replace(/ layout \d+ /, " layout ");
      await game.play(["open 2 1"]);
      await until(async () => assert.match(await games(), / o2,1\nend\n/));
      await game.open(crash.settings);
      const saved = await games();
      await game.play([crash.move]);
      const problem = game.page.locator("#problem");
      await problem.waitFor();
      assertTells(await problem.innerText(), sketch, crash);
      assert.equal(await games(), saved);
    });
  }
});
