// The recipes of the students' page, as changes to the real sketch.

import { asStudent } from "./student.js";

/** The board that they are played on, and its mines. */
export const FIELD = { rows: 6, cols: 9, mines: 8, win: "clear", layout: "AAgAhARSQ" };
export const MINES = ["1 8", "2 6", "3 2", "4 0", "4 4", "4 7", "5 1", "5 7"];
export const START = ["open 0 0", "open 3 4", "flag 3 2"];
export const PLACES = Array.from({ length: 54 }, (_, at) => [Math.floor(at / 9), at % 9]);
const SAFE = PLACES.map((it) => it.join(" ")).filter((it) => !MINES.includes(it));
export const WIN = SAFE.map((it) => `open ${it}`);

const anchor = (title) => title.toLowerCase().replaceAll("'", "").replaceAll(" ", "-");

/** Each recipe's diff, by the anchor of its heading. */
export const RECIPES = new Map(
  JSON.parse(asStudent(["recipes"])).map(([title, diff]) => [anchor(title), diff]),
);

/** src/main.rs with these diffs. */
export const sketchWith = (...diffs) => asStudent(["sketch", diffs.join("\n")]);
