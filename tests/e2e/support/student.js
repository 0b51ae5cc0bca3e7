// Builds a student's main.rs against the library that cargo has built already, which takes a
// second where a project of its own would take minutes.

import { execFileSync } from "node:child_process";
import { cpSync, mkdirSync, mkdtempSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { after } from "node:test";
import { pathToFileURL } from "node:url";
import { ROOT, flags } from "./program.js";
import { until } from "./until.js";
import { WindowGame, openWindow } from "./window.js";

const BUILD = "build --locked -p teacher-tools -F tests --example=student --message-format=json".split(" ");
const built = execFileSync("cargo", BUILD, { cwd: ROOT, encoding: "utf8", stdio: "pipe" });
const STUDENT = JSON.parse(built.match(/"executable":(".*?")/)[1]);

/** What tests/tools/student.rs prints for these arguments. */
export function asStudent(words) {
  return execFileSync(STUDENT, words, { encoding: "utf8", stdio: "pipe" });
}

/** A project's folder. `assets` are files by their names. */
function project(t, sketch, assets) {
  const folder = mkdtempSync(`${tmpdir()}/minesweeper-student-`);
  t.after(() => rmSync(folder, { recursive: true }));
  mkdirSync(`${folder}/src`);
  writeFileSync(`${folder}/src/main.rs`, sketch);
  for (const name of ["ladybug.png", "photo.jpg"]) {
    cpSync(`${ROOT}/assets/${name}`, `${folder}/assets/${name}`);
  }
  for (const name in assets) writeFileSync(`${folder}/assets/${name}`, assets[name]);
  return folder;
}

/** Returns the program's path. A warning fails the test. */
export function buildProgram(t, sketch, assets = {}) {
  return asStudent(["program", project(t, sketch, assets)]);
}

/**
 * Builds many sketches as the modules of one program, which is far quicker than one each. It runs
 * the one whose number is its own name. Returns a path for each.
 */
export function buildPrograms(t, sketches) {
  const numbers = [...sketches.keys()];
  const main = `${numbers.map((n) => `#[path = "${n}/main.rs"] mod sketch${n};`).join("\n")}
    fn main() {
      let path = std::env::args().next().unwrap();
      let number: usize = path.rsplit('/').next().unwrap().parse().unwrap();
      [${numbers.map((n) => `sketch${n}::START`)}][number]()
    }`;
  const folder = project(t, main);
  for (const [number, sketch] of sketches.entries()) {
    mkdirSync(`${folder}/src/${number}`);
    writeFileSync(`${folder}/src/${number}/main.rs`, `${sketch}pub const START: fn() = main;`);
  }
  const program = asStudent(["program", folder]);
  for (const number of numbers) symlinkSync(program, `${folder}/${number}`);
  return numbers.map((number) => `${folder}/${number}`);
}

/** Gives what `build` returns, and calls it only once. Its files last as long as the tests do. */
export function builtOnce(build) {
  const cleanUps = [];
  after(() => cleanUps.forEach((cleanUp) => cleanUp()));
  let built;
  return () => (built ??= build({ after: (cleanUp) => cleanUps.push(cleanUp) }));
}

/** Returns the address of a page with this sketch's game in it. */
export function buildPage(t, sketch, assets, kind = "page") {
  return pathToFileURL(asStudent([kind, project(t, sketch, assets)])).href;
}

/** Opens this program as `openWindow` opens the shipped one. */
export function openProgram(t, program, settings, options) {
  const game = new WindowGame();
  game.command = (settings) => [program, flags(settings)];
  return openWindow(t, settings, options, game);
}

/** Waits until `check` passes on a screenshot, and returns that. */
export function looks(game, check) {
  return until(async () => {
    const picture = await game.picture();
    check(picture);
    return picture;
  });
}

/** The color at a point of a button, in the pen's measure. */
export function colorAt(picture, { x, y, side }, [row, col], [across, down] = [50, 50]) {
  const place = [x + (col + across / 100) * side, y + (row + down / 100) * side];
  return picture.at(...place.map(Math.floor));
}

/** Which pixels have this color, as the numbers of their places in reading order. */
export function pixelsOf({ width, height, at }, color) {
  const places = [];
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) if (at(x, y) === color) places.push(y * width + x);
  }
  return places;
}
