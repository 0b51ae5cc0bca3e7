// The starter that these tests share.

import { readFileSync, rmSync } from "node:fs";
import { Live, SKETCH, starterAt } from "../support/live.js";
import { TARGET } from "../support/program.js";

export const FOLDER = starterAt(`${TARGET}/e2e/live`);
export const BLANK = readFileSync(`${FOLDER}/src/main.rs`, "utf8");
export const STEPS = readFileSync(`${FOLDER}/checks/steps.txt`);
export const OPENS = "self.open(game);";
export const lineOf = (text) => SKETCH.slice(0, SKETCH.indexOf(text)).split("\n").length;
export const commented = (sketch, word) => `${sketch}// ${word}\n`;

/** Without its list of steps, a project has no checks to wait for. */
export function start(t, sketch = SKETCH, env = {}) {
  rmSync(`${FOLDER}/checks/steps.txt`, { force: true });
  const live = new Live(t, FOLDER);
  Object.assign(live.env, env);
  live.write(sketch);
  return live.start();
}
