// What a player does and sees, alike in a window and in a browser. Places are in physical pixels.
//
// A subclass supplies start(settings), send(events), picture(), saved(), resize(width, height),
// clipboard(), copy(text) and countFrames(millis). An event is ["move", x, y], ["down", button],
// ["up", button], ["wheel", across, down] in steps, or ["key", name] with the browser's names.

import assert from "node:assert/strict";
import { findBoard, findFrame, readBoard, shares } from "./picture.js";
import { playText } from "./program.js";
import { until } from "./until.js";

/** Every setting is given, so that the constants of the sketch do not matter. */
export const MONDAY = { rows: 9, cols: 9, mines: 10, win: "both", seed: "monday" };
/** Where that board's mines are after a first press at (4, 4). */
export const MINES = ["0 2", "1 6", "1 7", "3 6", "5 2", "7 1", "7 2", "7 3", "7 6", "8 7"];
export const FIRST = "open 4 4";

/** The moves that win that board: no click is on a button that an earlier one has opened. */
export function winningMoves() {
  const moves = [FIRST, ...MINES.map((place) => `flag ${place}`)];
  for (;;) {
    const { rows, status } = playText(MONDAY, moves);
    if (status.startsWith("won")) return moves;
    const row = rows.findIndex((text) => text.includes("."));
    moves.push(`open ${row} ${rows[row].indexOf(".")}`);
  }
}

export function readMove(move) {
  const [kind, row, col] = move.split(" ");
  return { kind, row: Number(row), col: Number(col) };
}

/** A `game` line of the saved data. Its try and its mark of a picked seed are no moves. */
export function readSavedGame(line) {
  const [, , , , , link, , , millis, , , ...words] = line.split(" ");
  const moves = words.filter((word) => !/^(t\d+|p)$/.test(word));
  return { settings: Object.fromEntries(new URLSearchParams(link)), millis: +millis, moves };
}

export const click = (at, button = "left") => [
  ["move", ...at],
  ["down", button],
  ["up", button],
];
export const keys = (...names) => names.map((name) => ["key", name]);

export class Game {
  /** Starts the game, or quits it and starts it again, and waits for its board. */
  async open(settings) {
    await this.start(settings);
    await this.findBoard(settings);
    return this;
  }

  /** Waits for a board with these settings, which later calls then go by. */
  async findBoard(settings = this.settings) {
    this.settings = settings;
    // Twice, because a screenshot can catch the screen half painted.
    await until(async () => {
      this.board = findBoard(await this.picture(), settings);
      assert.deepEqual(findBoard(await this.picture(), settings), this.board);
    });
    return this.board;
  }

  /** The middle of a button. */
  at(row, col) {
    const { x, y, side } = this.board;
    return [x + (col + 0.5) * side, y + (row + 0.5) * side].map(Math.round);
  }

  /** Makes moves such as "open 4 4" with the mouse, as fast as events can be sent. */
  play(moves) {
    const buttons = { open: "left", flag: "right", chord: "middle" };
    const events = ({ kind, row, col }) => click(this.at(row, col), buttons[kind]);
    return this.send(moves.map(readMove).flatMap(events));
  }

  /** Waits until the screen shows what `--text` prints after these moves. */
  shows(moves, settings = this.settings) {
    return this.showsRows(playText(settings, moves).rows);
  }

  showsRows(rows) {
    const size = { rows: rows.length, cols: rows[0].length };
    return until(async () => assert.deepEqual(readBoard(await this.picture(), size), rows));
  }

  /** Waits until the theme's color of this name is on the screen, or until it is not. */
  showsColor(name, expected = true) {
    return until(async () => {
      const isShown = shares(await this.picture())(name) > 0;
      assert.equal(isShown, expected, `${name} is ${isShown ? "" : "not "}on the screen`);
    });
  }

  /** The status bar is there, and the board is not. */
  showsPause() {
    return until(async () => {
      const picture = await this.picture();
      assert.ok(shares(picture)("bar") > 0 && !findFrame(picture), "the game is not paused");
    });
  }

  /** No frame comes for this long. On a busy machine, the last one before may spoil a try or two. */
  async rests(millis, message = "frames go on") {
    for (let tries = 0; tries < 3; tries++) {
      if ((await this.countFrames(millis)) === 0) return;
    }
    assert.fail(message);
  }

  /** The latest unfinished game in the saved data. Its moves are such as "o4,4". */
  async savedGame() {
    const line = (await this.saved()).match(/^game .*/m);
    assert.ok(line, "no game is saved");
    return readSavedGame(line[0]);
  }

  hasSaved(moves) {
    return until(async () => assert.deepEqual((await this.savedGame()).moves, moves));
  }
}
