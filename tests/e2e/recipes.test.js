// Each recipe of "Make it yours" is built from the page's own text, and played in a real window.
// WRITE_PICTURES=1 also writes the page's pictures.

import assert from "node:assert/strict";
import { test } from "node:test";
import { keys } from "./support/game.js";
import { color, readBoard, shares } from "./support/picture.js";
import { playText } from "./support/program.js";
import { FIELD, MINES, PLACES, RECIPES, START, WIN, sketchWith } from "./support/recipes.js";
import { button, film, openSmall, recipe, sharedProgram, tested } from "./support/recipe-window.js";
import { colorAt, looks, pixelsOf } from "./support/student.js";
import { until } from "./support/until.js";

const LOSE = [...START, "open 2 6"];
const SEEDED = { rows: 6, cols: 9, mines: 8, win: "clear", seed: "monday" };

/** Makes the moves, waits for the flag that `START` ends with, and then for `check`. */
async function started(game, check) {
  await game.play(START);
  return looks(game, (picture) => {
    assert.ok(button(game, picture, 3, 2)("flag") > 0, "the flag is missing");
    check((place, point) => colorAt(picture, game.board, place, point), picture);
  });
}

recipe("colors", async (game) => {
  const isPink = (at) => assert.equal(at([5, 5]), 0xffaac8);
  const picture = await started(game, isPink);
  await game.rests(300, "a still picture needs no frames");
  await game.send(keys("d"));
  await looks(game, (dark) => {
    assert.notEqual(dark.at(2, 2), color("bar"));
    assert.equal(colorAt(dark, game.board, [0, 0]), color("open"), "the board stays as it was");
    isPink((place) => colorAt(dark, game.board, place));
  });
  return picture;
});

recipe("a-checkerboard", async (game) => {
  const picture = await started(game, (at) => {
    const corners = [at([5, 5], [0, 0]), at([5, 5], [99, 99]), at([5, 6], [0, 0]), at([4, 5])];
    assert.deepEqual(corners, [0x96d25a, 0x96d25a, 0x6eb446, 0x6eb446]);
  });
  // A button of any looks fades while it is held down.
  await game.send([
    ["move", ...game.at(5, 3)],
    ["down", "left"],
  ]);
  await looks(game, (picture) => {
    const [held, other] = [3, 5].map((col) => colorAt(picture, game.board, [5, col]));
    assert.deepEqual([held, other], [0xe1f0d3, 0x96d25a]);
  });
  return picture;
});

recipe("round-buttons", (game) => {
  return started(game, (at) => {
    const seen = [at([5, 5]), at([0, 0]), at([5, 5], [95, 50]), at([5, 5], [8, 8])];
    assert.deepEqual(seen, ["covered", "open", "accent", "page"].map(color));
  });
});

recipe("a-picture-for-mines", async (game) => {
  await game.play(LOSE);
  return looks(game, (picture) => {
    const at = (point) => colorAt(picture, game.board, [4, 4], point);
    assert.deepEqual(
      [at([44, 62]), at([50, 17]), at([90, 10])],
      [0xe5322d, 0x1b1b22, color("open")],
    );
  });
});

recipe("a-photo", async (game) => {
  const isSky = (pixel) => (pixel & 0xff) > (pixel >> 16) + 80;
  const picture = await started(game, (at) => {
    assert.ok(isSky(at([0, 0], [50, 10])) && at([0, 0]) !== at([1, 0]), "the photo is hidden");
    assert.equal(at([5, 5]), color("covered"));
  });
  await game.send(keys("p"));
  await game.rests(300, "a photo needs no frames");
  return picture;
});

recipe("you-win", async (game) => {
  await game.play(WIN);
  return looks(game, (picture) => {
    const isInk = (col, point) => colorAt(picture, game.board, [3, col], point) === color("text");
    const cols = [0, 1, 2, 3, 4, 5, 6, 7, 8];
    const written = cols.filter((col) => button(game, picture, 3, col)("text") > 0.03);
    assert.deepEqual(written, [1, 2, 3, 5, 6, 7]);
    // The stems of Y and I, and the holes of O and U.
    assert.deepEqual(
      [1, 6, 2, 3].map((col) => isInk(col, [50, 58])),
      [true, true, false, false],
    );
    assert.equal(button(game, picture, 3, 2)("flag"), 0);
  });
});

const LEFT = playText(FIELD, START).rows.join("").match(/[.F]/g).length - MINES.length;
const literalMessage = sharedProgram(sketchWith().replace("You lose.", `$& Only ${LEFT} to go.`));

recipe(
  "your-own-message",
  async (game, t) => {
    const other = await openSmall(t, literalMessage(), [448, 476]);
    await Promise.all([game.play(LOSE), other.play(LOSE)]);
    // The two clocks may differ.
    const words = (picture) => {
      return pixelsOf(picture, color("lost_bar")).filter((place) => place % picture.width > 110);
    };
    const expected = words(await looks(other, (picture) => assert.ok(words(picture).length > 100)));
    return looks(game, (picture) => assert.ok(String(words(picture)) === String(expected)));
  },
  { hasBar: true },
);

recipe("confetti", async (game) => {
  await game.rests(250, "frames came before the win");
  await game.play(WIN);
  await game.showsColor("won_bar");
  let frames = 0;
  await until(async () => assert.ok((frames += await game.countFrames(200)) > 5, "no frames come"));
  const first = await game.picture();
  const cols = [...Array(game.board.width).keys()];
  const line = (picture) => cols.map((x) => picture.at(game.board.x + x, game.board.y + 30));
  await looks(game, (picture) => assert.notDeepEqual(line(picture), line(first)));
  await game.send(keys("r"));
  await game.shows([]);
  await game.rests(250, "frames go on after the confetti");
  return first;
});

recipe("macroquads-own-drawing", async (game) => {
  await game.play(START);
  const [x, y] = game.at(1, 3);
  await game.send([["move", x, y]]);
  const picture = await looks(game, (picture) => {
    const isYellow = ([across, down]) => (picture.at(x + across, y + down) & 0xff) < 0x90;
    const around = (far) =>
      [
        [far, 0],
        [-far, 0],
        [0, -far],
      ].map(isYellow);
    assert.deepEqual([...around(57), ...around(63)], [true, true, true, false, false, false]);
  });
  // The menu covers it.
  await game.send(keys("m"));
  await looks(game, (picture) => {
    const part = shares(picture, { x: x - 40, y: y - 40, width: 80, height: 80 });
    assert.ok(part("bar") > 0.05 && part("control") > 0.3);
  });
  return picture;
});

recipe("a-hover-highlight", async (game) => {
  const yellow = (picture) => {
    const isYellow = (place) => (colorAt(picture, game.board, place, [20, 20]) & 0xff) < 0x70;
    return PLACES.filter(isYellow).join(" ");
  };
  await game.play(START);
  await game.send([["move", 5, 5]]);
  await looks(game, (picture) => assert.equal(yellow(picture), ""));
  await game.send([["move", ...game.at(4, 6)]]);
  const picture = await looks(game, (picture) => assert.equal(yellow(picture), "4,6"));
  await game.send(keys("p"));
  await game.rests(300, "a highlight needs no frames at rest");
  return picture;
});

recipe(
  "an-explosion",
  async (game) => {
    const isFire = (picture, place) =>
      (colorAt(picture, game.board, place, [15, 15]) & 0xff) < 0xd0;
    await game.play(START);
    await game.shows(START);
    if (process.env.WRITE_PICTURES)
      return film("an-explosion", game, 10, () => game.play(["open 2 6"]));
    // A busy machine could miss a moment of it, and then the mine goes off again.
    const seen = new Set();
    await game.play(["open 2 6"]);
    let lastStart = Date.now();
    await until(async () => {
      const picture = await game.picture();
      seen.add(String([0, 1].map((far) => isFire(picture, [0, far ? 2 : 6]))));
      if (Date.now() > lastStart + 2000) {
        await game.send(keys("u", "y"));
        lastStart = Date.now();
      }
      assert.ok(seen.has("true,false") && seen.has("true,true"), "the fire does not spread");
    });
    await game.shows(LOSE);
  },
  // A film is taken slowly.
  { edit: (sketch) => sketch.replace("/ 1500.0", process.env.WRITE_PICTURES ? "/ 9500.0" : "$&") },
);

recipe(
  "a-face",
  async (game) => {
    const { x, y, side } = game.board;
    /** The middle of the pixels of a color above the board, in buttons from the face's. */
    const middleOf = (picture, wanted) => {
      const [left, top] = [x + 3 * side, y - 3 * side];
      const at = (across, down) => picture.at(left + across, top + down);
      const places = pixelsOf({ width: 3 * side, height: 3 * side - 2, at }, wanted);
      const mean = (part) => places.reduce((sum, place) => sum + part(place), 0) / places.length;
      const [across, down] = [mean((at) => at % (3 * side)), mean((at) => at / (3 * side))];
      return { x: across / side - 1.5, y: down / side - 1.5, area: places.length / side ** 2 };
    };
    await game.play(START);
    let picture;
    for (const [col, towards] of [
      [0, -1],
      [8, 1],
    ]) {
      await game.send([["move", ...game.at(0, col)]]);
      picture = await looks(game, (picture) => {
        const [skin, mouth, whites] = [0xffd23c, color("text"), color("open")].map((wanted) =>
          middleOf(picture, wanted),
        );
        assert.ok(skin.area > 3.6 && Math.abs(skin.y) < 0.1, "the face is not whole");
        assert.ok(mouth.x * towards > 0.08 && whites.x * towards < -0.1, "it looks elsewhere");
      });
    }
    return picture;
  },
  { hasBar: true },
);

recipe(
  "a-list-of-mines",
  async (game) => {
    const { rows } = playText(SEEDED, ["open 0 0", ...PLACES.map((it) => `open ${it.join(" ")}`)]);
    const mines = PLACES.filter(([row, col]) => "*X".includes(rows[row][col]));
    await game.play(["open 0 0", `open ${mines[0].join(" ")}`]);
    await game.send(keys("u", "y"));
    return looks(game, (picture) => {
      const joined = mines.filter((it) => colorAt(picture, game.board, it) === color("accent"));
      assert.equal(joined.length, SEEDED.mines);
    });
  },
  { field: SEEDED },
);

recipe(
  "a-queue",
  async (game) => {
    await game.play([START[0]]);
    await game.shows([START[0]]);
    await game.send(keys("u", "s"));
    const first = game.board;
    await looks(game, (picture) => assert.ok(shares(picture)("open") < 0.01));
    while (JSON.stringify(await game.findBoard()) === JSON.stringify(first));
    await game.play(["open 0 2"]);
    await game.send(keys(">"));
    // The later a button opens, the paler it is. A recursion reaches (1, 2) long after (0, 0).
    return looks(game, (picture) => {
      const paleness = (place) => colorAt(picture, game.board, place, [88, 88]) & 0xff;
      const order = [
        [0, 2],
        [1, 2],
        [0, 0],
        [0, 6],
      ].map(paleness);
      assert.ok(
        order.every((it, at) => at === 0 || order[at - 1] < it),
        String(order),
      );
    });
  },
  { size: [800, 560] },
);

recipe("a-cheat-key", async (game) => {
  const flags = (count) => MINES.slice(0, count).map((place) => `flag ${place}`);
  await game.play([START[0]]);
  await game.send(keys("z", "z", "z", "z", "u"));
  await game.shows([START[0], ...flags(3)]);
  // Another key is still the library's.
  await game.send([...keys("y"), ["move", ...game.at(0, 0)]]);
  await game.shows([START[0], ...flags(4)]);
  await game.send(keys("u"));
  await game.shows([START[0], ...flags(3)]);
  return game.picture();
});

recipe(
  "three-lives",
  async (game) => {
    const hit = async (moves, expected) => {
      await game.play(moves);
      const letters = (picture) => readBoard(picture, FIELD).join("").replace(/[^X*]/g, "");
      return looks(game, (picture) => assert.equal(letters(picture), expected));
    };
    // Right of the clock.
    const lives = (picture) => {
      const part = { width: 200, height: 40, at: (x, y) => picture.at(200 + x, y) };
      return String(pixelsOf(part, color("text")));
    };
    const three = lives(await game.picture());
    const two = lives(await hit([START[0], "open 2 6"], "X"));
    const picture = await hit(["open 4 4"], "XX");
    assert.equal(new Set(["", three, two, lives(picture)]).size, 4);
    await hit(["open 5 7"], "*X**X**X");
    await game.send(keys("u", "u"));
    await looks(game, (picture) => assert.ok(lives(picture) === two));
    await game.play(WIN);
    await game.showsColor("won_bar");
    return picture;
  },
  { hasBar: true },
);

/** Points at a button with Neighbors on, and waits until just these others are marked. */
async function marks(game, [row, col], expected) {
  await game.send([["move", ...game.at(row, col)], ...keys("e")]);
  return looks(game, (picture) => {
    const marked = PLACES.filter((place) => button(game, picture, ...place)("accent") > 0.1);
    assert.equal(marked.map((place) => place.join("")).join(" "), expected);
  });
}

recipe("a-knights-neighbors", async (game) => {
  const picture = await marks(game, [2, 4], "03 05 12 16 32 36 43 45");
  await game.send(keys("e"));
  await game.play(["open 2 4"]);
  await game.showsRows(Array(6).fill(".........").with(2, "....1...."));
  return picture;
});

recipe("a-board-without-edges", async (game) => {
  const picture = await marks(game, [0, 0], "01 08 10 11 18 50 51 58");
  await game.send(keys("e"));
  await game.play(["open 0 0"]);
  await game.showsRows(Array(6).fill(".........").with(0, "2........"));
  return picture;
});

test("every recipe of the page is played, up to those of driving.test.js", () => {
  const all = [...RECIPES.keys()];
  assert.deepEqual(tested, all.slice(0, all.indexOf("a-title-screen")));
});
