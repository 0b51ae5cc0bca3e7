// The recipes of the students' page, as changes to the real sketch.

import { writeFileSync } from "node:fs";
import { PNG } from "pngjs";
import { ROOT } from "./program.js";
import { asStudent } from "./student.js";

/** The board that they are played on, and its mines. */
export const FIELD = { rows: 6, cols: 9, mines: 8, win: "clear", layout: "AAgAhARSQ" };
export const MINES = ["1 8", "2 6", "3 2", "4 0", "4 4", "4 7", "5 1", "5 7"];
export const START = ["open 0 0", "open 3 4", "flag 3 2"];
const PLACES = Array.from({ length: 54 }, (_, at) => `${Math.floor(at / 9)} ${at % 9}`);
export const WIN = PLACES.filter((it) => !MINES.includes(it)).map((it) => `open ${it}`);

const anchor = (title) => title.toLowerCase().replaceAll("'", "").replaceAll(" ", "-");

/** Each recipe's diff, by the anchor of its heading. */
export const RECIPES = new Map(
  JSON.parse(asStudent(["recipes"])).map(([title, diff]) => [anchor(title), diff]),
);

/** src/main.rs with these diffs. */
export const sketchWith = (...diffs) => asStudent(["sketch", diffs.join("\n")]);

/** With WRITE_PICTURES set, this part of a screenshot becomes a recipe's picture. */
export function illustrate(name, picture, { x, y, width, height }) {
  if (!process.env.WRITE_PICTURES) return;
  const png = new PNG({ width, height });
  for (let at = 0; at < width * height; at++) {
    const color = picture.at(x + (at % width), y + Math.floor(at / width));
    png.data.writeUInt32BE(color * 256 + 255, 4 * at);
  }
  const options = { colorType: 2, deflateStrategy: 0 };
  writeFileSync(`${ROOT}/assets/docs/recipes/${name}.png`, PNG.sync.write(png, options));
}
