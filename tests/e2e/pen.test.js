// What a student's sketch can draw, and what its crashes show, in a real window and on the page.

import assert from "node:assert/strict";
import { readFileSync, readdirSync } from "node:fs";
import { test } from "node:test";
import { fileURLToPath } from "node:url";
import { gunzipSync } from "node:zlib";
import { PHONE, newTab } from "./support/browser.js";
import { FIRST, MONDAY, keys } from "./support/game.js";
import { color, findFrame, shares } from "./support/picture.js";
import { BINARY, PAGE, ROOT, flags } from "./support/program.js";
import { FIELD, RECIPES, sketchWith } from "./support/recipes.js";
import { REFERENCE_CODE, errorsAgainstReference } from "./support/reference.js";
import { buildPage, buildProgram, builtOnce, colorAt, looks } from "./support/student.js";
import { openProgram, pixelsOf } from "./support/student.js";
import { until } from "./support/until.js";

/** Something of each kind, and on a board of 11 to 15 columns something that cannot be drawn. */
const SAMPLER = `pen.background(rgb(10, 60, 30));
pen.fill(rgb(250, 0, 250));
pen.rect(100, 100, 200.0, 100);
pen.fill(rgb(0, 250, 130));
pen.ellipse(450, 150, 200, 100);
pen.fill(rgb(130, 0, 250));
pen.triangle(600, 100, 800, 100, 600, 200);
pen.fill(rgb(250, 130, 0));
pen.text_size(200);
pen.text("H", 200, 400);
pen.fill(rgb(0, 130, 130));
pen.rect(100, 250, 200, 0.1);
pen.no_fill();
pen.stroke(rgb(130, 250, 0));
pen.stroke_weight(40);
pen.line(400, 300, 500, 400);
pen.stroke(rgb(250, 0, 130));
pen.ellipse(450, 500, 200, 10);
pen.image(load_image!("ladybug.png"), 600, 300, 200, 200);
match self.settings.cols {
    11 => pen.image(load_image!("film.png"), 0, 0, 100, 100),
    12 => pen.image(load_image!("cut.png"), 0, 0, 100, 100),
    13 => pen.image(load_image!("huge.png"), 0, 0, 100, 100),
    14 => pen.text_size(1e9),
    15 => pen.ellipse(0, 0, f64::NAN, 1),
    _ => {}
}`;
const OUTLINES = `pen.fill(rgb(0, 0, 0));
pen.rect(0, 0, 900, 600);
pen.no_fill();
pen.stroke(rgba(250, 0, 0, 102));
pen.stroke_weight(40);
pen.triangle(50, 250, 150, 50, 350, 250);
pen.triangle(450, 50, 450, 250, 750, 150);
pen.rect(50, 350, 200, 20);
pen.rect(350, 350, 200, 200);
pen.line(650, 350, 750, 550);`;
/** A phone's photo, and beside it that photo, a letter and a flag, each turned by a quarter. */
const TURNED = `canvas.margins(0, 100, 0, 0);
let photo = load_image!("sideways.jpg");
canvas.background_pen().image(photo, 0, -100, 100, 100);
let pen = canvas.board_pen();
pen.translate(400, -100);
pen.rotate(HALF_PI);
pen.image(photo, 0, 100, 100, 100);
pen.fill(rgb(250, 130, 0));
pen.text_size(130);
pen.text("T", 50, -50);
pen.translate(0, -300);
pen.flag();`;

const LADYBUG = readFileSync(`${ROOT}/assets/ladybug.png`);
const ASSETS = {
  "film.png": "GIF89a, which was only given a new name",
  "cut.png": LADYBUG.subarray(0, 500),
  "huge.png": Buffer.from(LADYBUG).fill(Buffer.from([0, 0, 0x13, 0x88]), 16, 24),
  "sideways.jpg": readFileSync(`${ROOT}/tests/data/photos/sideways.jpg`),
};
const PROBLEMS = {
  11: /At line \d+ of src\/main.rs, the picture assets\/film.png is not a PNG or a JPEG\./,
  12: /the picture assets\/cut.png is damaged\./,
  13: /the picture assets\/huge.png has 5000 × 5000 pixels, but may have 17 million\./,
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

/** One sketch serves all the tests, because a build is slow. Its count of mines picks the drawing. */
const board = (mines) => ({ rows: 6, cols: 9, mines, win: "clear", seed: "monday" });
const [FOR_OUTLINES, FOR_REFERENCE, FOR_TURNED, FOR_MACROQUAD] = [1, 2, 3, 4].map(board);
const added = (code) => code.replace(/^/gm, "+");
const SKETCH = sketchWith(
  `@@ in Game::draw @@
${added(`let pen = canvas.board_pen();
match self.settings.mines {
1 => { ${OUTLINES} }
2 => { ${REFERENCE_CODE.join("\n")} }
3 => { ${TURNED} }
4 => {}
_ => { ${SAMPLER} }
}`)}
 for row in canvas.rows() {
@@ in play @@
 game.draw(guido.canvas());
+if game.settings.mines == 4 {
+    use macroquad::prelude as mq;
+    let (gray, (x, y)) = (|it| mq::Color::from_rgba(it, it, it, 255), mq::mouse_position());
+    mq::draw_rectangle(10.0, 20.0, 40.0, 30.0, gray(1));
+    mq::draw_rectangle(mq::screen_width() - 10.0, mq::screen_height() - 20.0, 10.0, 20.0, gray(2));
+    mq::draw_circle(x, y, 20.0, gray(3));
+    mq::draw_text("H", 300.0, 200.0, 64.0, gray(4));
+}`,
  RECIPES.get("colors"),
  OFF_BOARD.diff,
  ENDLESS.diff,
);
const program = builtOnce((t) => buildProgram(t, SKETCH, ASSETS));
/** Large enough for the window at 150%. A smaller screen starts sooner. */
const SCREEN = { size: [1400, 1100] };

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

/** Edges differ a little, as any two ways to smooth them do. A hard edge would be off by up to 75. */
async function showsReference(game, page) {
  await until(async () => {
    const errors = await errorsAgainstReference(page, await game.picture(), game.board);
    const over = (limit) => errors.filter((error) => error > limit).length;
    assert.ok(over(32) < 200 && over(64) < 5, `${over(32)} and ${over(64)} pixels differ`);
  });
}

function showsTurned(game) {
  return looks(game, (picture) => {
    const at = (col, point) => colorAt(picture, game.board, [-1, col], point);
    const letterOf = (pixel) =>
      "kBGcRmYw"[parseInt([16, 8, 0].map((shift) => (pixel >> (shift + 7)) & 1).join(""), 2)];
    const corners = (col) =>
      [0, 1, 2, 3].map((n) => letterOf(at(col, [10 + 80 * (n % 2), n < 2 ? 10 : 90])));
    assert.deepEqual([corners(0).join(""), corners(2).join("")], ["RGBY", "BRYG"]);
    // The T's bar is on the right, and the flag's foot on the left.
    const seen = [
      at(4, [90, 25]),
      at(4, [15, 50]),
      at(4, [15, 25]),
      at(6, [22, 48]),
      at(6, [63, 55]),
    ];
    assert.deepEqual(seen, [0xfa8200, 0xfa8200, color("page"), color("text"), color("flag")]);
  });
}

/** `text` must tell of this crash, and name a line of the sketch that is the culprit. */
function assertTells(text, { cause, culprit, within, hint }) {
  const headline = `stopped by ${cause} at line (\\d+) of src/main.rs, in ${within}\\.`;
  assert.match(text, new RegExp(headline));
  const line = SKETCH.split("\n")[text.match(headline)[1] - 1].trim();
  assert.match(line, culprit);
  assert.ok(text.includes(line), text);
  assert.match(text, hint);
}

for (const scale of [1, 1.5]) {
  test(`at ${scale * 100}%, the pen's marks follow the zoom in every theme`, async (t) => {
    const game = await openProgram(t, program(), FIELD, { scale, ...SCREEN });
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
    const game = await openProgram(t, program(), FOR_MACROQUAD, { scale, ...SCREEN });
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
    // The menu covers the circle and the letter, and dims the rest.
    await game.send(keys("m"));
    await looks(game, (picture) => {
      assert.deepEqual([shares(picture)(0x030303), shares(picture)(0x040404)], [0, 0]);
      assert.equal(picture.at(400 * scale, 300 * scale) >> 23, 1);
    });
  });
}

test("a see-through outline has one color, also at its corners", async (t) => {
  const game = await openProgram(t, program(), FOR_OUTLINES, SCREEN);
  await looks(game, (picture) => {
    const red = (place) => colorAt(picture, game.board, place.split(",").map(Number)) >> 16;
    // The corners, and the middles of sides.
    for (const place of "2,0 0,1 2,3 2,2 0,4 1,4 2,4 1,7 3,0 3,1 3,3 5,5 3,6 5,7".split(" ")) {
      assert.ok(Math.abs(red(place) - 100) <= 1, `${place}: ${red(place)}`);
    }
    assert.deepEqual(["1,1", "1,5", "4,4"].map(red), [0, 0, 0]);
  });
});

test("turned and scaled shapes are as a browser paints them, and so are photos and text", async (t) => {
  const game = await openProgram(t, program(), FOR_REFERENCE, SCREEN);
  await showsReference(game, (await newTab(t)).page);
  await showsTurned(await game.open(FOR_TURNED));
});

test("a bad picture or a huge size gets a notice, and the game goes on", async (t) => {
  const game = await openProgram(t, program(), FIELD, SCREEN);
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
    const game = await openProgram(t, BINARY, { ...MONDAY, seed: "kept" }, SCREEN);
    const folder = `${game.desktop.folder}/minesweeper`;
    // A game that crashes still counts as a try at its board.
    const names = () => readdirSync(folder).filter((name) => !name.startsWith("tries"));
    const files = () => names().map((name) => readFileSync(`${folder}/${name}`, "utf8"));
    await game.play([FIRST]);
    await until(() => assert.match(files().join(""), /seed=kept.* o4,4\nend\n/));
    await game.quit();
    const saved = files();

    game.command = (settings) => [program(), flags(settings)];
    await game.open(crash.settings);
    await game.play([crash.move]);
    // The headline, the line of code and the hint, which all fit even in a small window.
    for (const [width, height] of [
      [880, 700],
      [400, 320],
    ]) {
      await game.resize(width, height);
      await looks(game, (picture) => {
        const parts = ["error_text", "current", "bar"].map((it) => boxOf(picture, color(it)).box);
        assert.ok(parts[0][3] < parts[1][1] && parts[1][3] < parts[2][1] && !findFrame(picture));
        const foot = { x: 0, y: height - 5, width, height: 5 };
        assert.ok(picture.width === width && shares(picture, foot)("page") === 1);
      });
    }
    assertTells(game.process.errors, crash);
    await game.rests(1100);
    game.process.errors = "";
    await game.quit();
    assert.deepEqual(files(), saved);
  });
}

test("on the page", async (t) => {
  const address = buildPage(t, SKETCH, ASSETS);
  const open = async (t, settings, options) => {
    return Object.assign(await newTab(t, options), { address }).open(settings);
  };

  await t.test("shapes, text and pictures are the same as in the window", async (t) => {
    const game = await open(t, FIELD, { scale: 1.5 });
    assert.equal((await showsSampler(game)).side, game.board.side);
    await game.rests(1100);
    assert.equal(colorAt(await game.picture(), game.board, [0, 0]), 0xffaac8);
  });

  await t.test("turned shapes are too, and a margin is whole on a phone", async (t) => {
    const game = await open(t, FOR_REFERENCE, PHONE);
    await showsReference(game, game.page);
    await showsTurned(await game.open(FOR_TURNED));
  });

  await t.test("only a page with a JPEG has its decoder, and none has a photo's notes", () => {
    const gameIn = (path) => {
      const [, packed] = readFileSync(path, "utf8").match(/<script id="program"[^>]*>([^<]*)/);
      return gunzipSync(Buffer.from(packed, "base64"));
    };
    const [shipped, withPhoto] = [PAGE, fileURLToPath(address)].map(gameIn);
    const hasDecoder = (game) => game.includes("jpeg-decoder");
    assert.deepEqual([shipped, withPhoto].map(hasDecoder), [false, true]);
    assert.ok(ASSETS["sideways.jpg"].includes("secret") && !withPhoto.includes("secret"));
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
      assertTells(await problem.innerText(), crash);
      assert.equal(await games(), saved);
    });
  }
});
