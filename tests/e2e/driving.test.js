// The sketch drives the game: the recipes that do so, in a window and on the page, and sketches that
// take the loop or the memory into their own hands.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { PHONE, newTab } from "./support/browser.js";
import { FIRST, MONDAY, click, keys } from "./support/game.js";
import { playText } from "./support/program.js";
import { button, recipe, tested } from "./support/recipe-window.js";
import { FIELD, PLACES, RECIPES, START, WIN, sketchWith } from "./support/recipes.js";
import { buildPage, buildProgram, colorAt, looks, openProgram } from "./support/student.js";
import { until } from "./support/until.js";

const covered = (rows, cols) => Array(rows).fill(".".repeat(cols));

/** A point of the board, in the board pen's measure. */
const point = ({ board }, x, y) =>
  [board.x + (x * board.side) / 100, board.y + (y * board.side) / 100].map(Math.round);

recipe("a-title-screen", async (game) => {
  const [picture, board] = [await game.picture(), game.board];
  await game.send([
    ...click(point(game, 450, 70)),
    ...click(point(game, 450, 220)),
    ...click(point(game, 450, 220)),
  ]);
  await game.showsRows(covered(8, 8));
  await game.findBoard({ rows: 8, cols: 8 });
  await sleep(600);
  await game.play([FIRST]);
  await game.hasSaved(["n1", "o4,4"]);
  assert.equal((await game.savedGame()).settings.mines, "5");
  game.board = board;
  return picture;
});

recipe(
  "a-countdown",
  async (game) => {
    await game.play(START);
    await until(async () => assert.ok((await game.savedGame()).moves.includes("~s1")));
    const picture = await game.picture();
    if (process.env.WRITE_PICTURES) return picture;
    await game.showsColor("lost_bar");
    await game.rests(1100, "the clock goes on after the end");
  },
  {
    hasBar: true,
    edit: (sketch) => sketch.replace("new(60)", process.env.WRITE_PICTURES ? "$&" : "new(4)"),
  },
);

recipe("a-walker", async (game) => {
  const isAt = (place) => (picture) => {
    const isBlue = (at) => colorAt(picture, game.board, at, [15, 15]) >> 16 < 0x90;
    assert.deepEqual(
      [
        [0, 0],
        [3, 0],
        [3, 1],
        [4, 1],
      ].filter(isBlue),
      [place],
    );
  };
  await game.send(
    keys("ArrowUp", "ArrowDown", "ArrowDown", "ArrowDown", "ArrowRight", "ArrowDown"),
  );
  await looks(game, isAt([4, 1]));
  await game.send(keys("u", "u"));
  await looks(game, isAt([3, 0]));
  await game.send(keys("y"));
  await looks(game, isAt([3, 1]));
  await game.quit();
  await game.start(FIELD);
  await game.resize(448, 476);
  return looks(game, isAt([3, 1]));
});

recipe("a-monster", async (game) => {
  const placeOf = (picture) => {
    const places = PLACES.filter((place) => button(game, picture, ...place)(0xc878ff) > 0.2);
    assert.equal(places.length, 1);
    return places[0];
  };
  await looks(game, (picture) => assert.deepEqual(placeOf(picture), [0, 0]));
  // Wherever its first step goes, there is a flag.
  await game.play(["flag 0 1", "flag 1 0", "flag 1 1", "open 3 4"]);
  const picture = await looks(game, (picture) => {
    const place = placeOf(picture);
    const flags = PLACES.filter((place) => button(game, picture, ...place)("flag") > 0);
    assert.ok(String(place) !== "0,0" && flags.length < 3, "the monster has eaten no flag");
    assert.equal(button(game, picture, ...place)("flag"), 0);
  });
  return picture;
});

recipe(
  "levels",
  async (game) => {
    const items = () => readFileSync(`${game.desktop.folder}/minesweeper/items-3.txt`, "utf8");
    // One click more would begin the next level.
    const moves = WIN.slice(
      0,
      1 + WIN.findIndex((_, at) => playText(FIELD, WIN.slice(0, at + 1)).status.startsWith("won")),
    );
    await game.play(moves);
    await game.showsColor("won_bar");
    assert.match(items(), /^item best=1$/m);
    await game.play(["open 0 0"]);
    await game.showsRows(covered(6, 9));
    await sleep(600);
    await game.play(["open 0 0"]);
    await game.hasSaved(["n1", "o0,0"]);
    assert.equal((await game.savedGame()).settings.mines, "13");
    return looks(game, (picture) => assert.ok(button(game, picture, 0, 0)("open") > 0.5));
  },
  { hasBar: true },
);

recipe(
  "hexagons",
  async (game) => {
    // It is 9.5 buttons wide, around the same middle as the shipped board.
    const { x, y, width, height } = game.board;
    const side = Math.floor((width + 4) / 9.5);
    const [left, top] = [x + (width - 9.5 * side) / 2, y + (height - 6 * side) / 2].map(Math.round);
    game.board = { x: left, y: top, side, height: 6 * side + 4 };
    const shows = (check) => {
      return looks(game, (picture) => {
        check((row, col) => button(game, picture, row, col + (row % 2) / 2));
      });
    };
    const clicks = (...all) => {
      return game.send(all.flatMap(([x, y, which]) => click(point(game, x, y), which)));
    };
    // Each is in the square of another button than its hexagon's.
    await clicks([310, 350, "right"], [750, 504, "right"], [50, 104, "left"]);
    const picture = await shows((part) => {
      assert.ok(part(3, 2)("flag") > 0 && part(4, 7)("flag") > 0 && part(5, 7)("flag") === 0);
      assert.ok(part(0, 0)("open") > 0.5 && part(4, 2)("open") < 0.1);
    });
    // The 1 at (3, 1) has its flag, so a click on it chords. Undo takes that back.
    await clicks([200, 350, "left"]);
    await shows((part) => assert.ok(part(4, 2)("open") > 0.5));
    await game.send(keys("u", "k"));
    await shows((part) => assert.ok(part(4, 2)("open") < 0.1 && part(5, 1)("text") > 0.03));
    return picture;
  },
  { hasBar: true, hasFrame: false },
);

test("every recipe from the title screen on is played", () => {
  const all = [...RECIPES.keys()];
  assert.deepEqual(tested, all.slice(all.indexOf("a-title-screen")));
});

test("on the page, by touch and at any zoom", async (t) => {
  const counts = `@@ in Game::setup @@
+store_item("games", get_item("games", 0) + 1);
 let mut buttons = Vec::new();`;
  const names = ["a-title-screen", "a-hover-highlight", "a-walker", "a-countdown"];
  const address = buildPage(t, sketchWith(...names.map((it) => RECIPES.get(it)), counts));
  const game = await Object.assign(await newTab(t, PHONE), { address }).open(FIELD);
  await game.touch(["Start", point(game, 450, 370)], ["End"]);
  await game.reads(/12 rows, 12 columns, 20 mines.*60 s left/);
  await game.findBoard({ rows: 12, cols: 12 });

  await game.send(keys("ArrowDown", "ArrowRight", "u", "+", "+"));
  await game.reads(/5\d s left/);
  await game.send(keys("p"));
  const { moves } = await game.savedGame();
  assert.deepEqual(
    moves.filter((it) => it.startsWith("k")),
    ["k8595", "k8594"],
  );
  await game.page.reload();
  await game.reads(/12 rows.*5\d s left/);
  assert.match(await game.saved("items-3"), /^item games=2$/m);

  await game.send(keys("r", "+", "+"));
  await game.touch(["Start", [360, 640]]);
  await looks(game, (picture) => assert.ok((picture.at(360, 640) & 0xff) < 0x90));
});

test("the loop can begin a new game", async (t) => {
  const sketch = sketchWith(`@@ in play @@
+if game.num_flags.get() > 0 {
+    new_game(Settings::new(game.settings.rows - 2, 5, 3, WIN_RULE));
+}
 game.draw(guido.canvas());`);
  const game = await openProgram(t, buildProgram(t, sketch), MONDAY);
  for (const rows of [7, 5]) {
    await game.play(["flag 0 0"]);
    await game.showsRows(covered(rows, 5));
    await game.findBoard({ rows, cols: 5 });
  }
});

test("a screen with a loop of its own waits, and its click opens nothing", async (t) => {
  const sketch = sketchWith(`@@ in play @@
 guido.send_events(&mut game);
+if game.num_flags.get() > 0 && game.num_open.get() == 0 {
+    use macroquad::color::{BLACK, WHITE};
+    quick_time::set_on(true);
+    while !macroquad::input::is_mouse_button_pressed(MouseButton::Left) {
+        (0..20_000).for_each(|_| _ = game.is_over());
+        std::thread::park_timeout(std::time::Duration::from_millis(50));
+        let has_waited = quick_time::seconds_slept() > 22;
+        macroquad::window::clear_background(if has_waited { BLACK } else { WHITE });
+        macroquad::window::next_frame().await;
+    }
+    quick_time::set_on(false);
+    game.button(0, 0).toggle_flag(&game);
+}`);
  const quickTime = readFileSync(new URL("support/quick-time.rs", import.meta.url), "utf8");
  const game = await openProgram(t, buildProgram(t, sketch + quickTime), MONDAY);
  await game.play(["flag 0 0"]);
  // By then the watchdog, which closes a silent game after 20 s, believes that 22 s have passed.
  await looks(game, (picture) => assert.equal(picture.at(5, 5), 0));
  await game.play([FIRST]);
  await game.showsRows(covered(9, 9));
});

test("code that cannot go on gets a sentence with its cause", (t) => {
  const sketch = sketchWith(`@@ in MSButton::mouse_pressed @@
-watch_call!(self.row, self.col);
+let mut all = Vec::new();
+while mouse_button == MouseButton::Right {
+    all.push([self.row == 0 && self.is_flagged(); 1000]);
+}
@@ in impl Game @@
 impl Game {
+    pub fn key_presed(&self) {}`);
  const program = buildProgram(t, sketch);
  const line = (text) => 1 + sketch.split("\n").findIndex((it) => it.includes(text));
  for (const [move, sentence] of [
    ["open 0 0", `too deep at line ${line("fn mouse_pressed")} of src/main.rs.*watch_call!`],
    ["flag 0 0", "stopped by code that took more and more memory at line"],
    ["flag 1 0", "closed, because it took more and more memory"],
  ]) {
    // The kernel would stop it at 1.5 GB of address space.
    const command = [
      'ulimit -v 1500000; exec "$0" --text --rows 200 --cols 200 --mines 1',
      program,
    ];
    const { status, stderr } = spawnSync("sh", ["-c", ...command], {
      input: move,
      encoding: "utf8",
    });
    assert.match(stderr, new RegExp(sentence, "s"));
    assert.match(stderr, /^warning: key_presed at line \d+ of src.main.rs is never called/);
    assert.equal(status, 101);
  }
});
