// Plays a recipe in a small window. With WRITE_PICTURES set, that gives the page its picture.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { PNG } from "pngjs";
import { shares } from "./picture.js";
import { BINARY, ROOT, flags } from "./program.js";
import { FIELD, RECIPES, sketchWith } from "./recipes.js";
import { buildPrograms, builtOnce, looks, openProgram } from "./student.js";

const FOLDER = `${ROOT}/assets/docs/recipes`;
export const tested = [];
const sketches = [];
const programs = builtOnce((t) => buildPrograms(t, sketches));

/** Adds a sketch to the build that a file's tests share. Returns a function that gives its path. */
export function sharedProgram(sketch) {
  const number = sketches.push(sketch) - 1;
  return () => programs()[number];
}

/** `play` returns the screenshot for the page, if that is no film. With `hasBar`, all of it is shown. */
export function recipe(
  name,
  play,
  { hasBar = false, size = [448, 476], field, edit = (it) => it, hasFrame = true } = {},
) {
  tested.push(name);
  const program = sharedProgram(edit(sketchWith(RECIPES.get(name))));
  test(`the recipe ${name}`, async (t) => {
    // A board that hides its frame is found where the shipped sketch has it.
    const game = await openSmall(t, hasFrame ? program() : BINARY, size, field);
    if (!hasFrame) {
      game.command = (settings) => [program(), flags(settings)];
      await game.start(game.settings);
      await shrink(game, size);
    }
    const picture = await play(game, t);
    if (!picture || !process.env.WRITE_PICTURES) return;
    const { y, height } = game.board;
    const part = hasBar ? { ...picture, x: 0, y: 0, height: y + height + 8 } : framed(game.board);
    writeFileSync(`${FOLDER}/${name}.png`, png(picture, part));
  });
}

async function shrink(game, [width, height]) {
  await game.resize(width, height);
  await looks(game, (picture) => {
    const edge = { x: 0, y: 0, width, height: 1 };
    assert.ok(picture.width === width && shares(picture, edge)("bar") === 1);
    assert.ok(shares(picture, { ...edge, y: height - 1 })("page") === 1);
  });
}

export async function openSmall(t, program, size, field = FIELD) {
  const game = await openProgram(t, program, field, { size: [1000, 800] });
  await shrink(game, size);
  await game.findBoard();
  return game;
}

/** The parts that the colors have of one button. */
export function button(game, picture, row, col) {
  const { x, y, side } = game.board;
  return shares(picture, { x: x + col * side, y: y + row * side, width: side, height: side });
}

function framed({ x, y, width, height }) {
  return { x: x - 1, y: y - 1, width: width + 2, height: height + 2 };
}

export function png(picture, { x, y, width, height }) {
  const png = new PNG({ width, height });
  for (let at = 0; at < width * height; at++) {
    const color = picture.at(x + (at % width), y + Math.floor(at / width));
    png.data.writeUInt32BE(color * 256 + 255, 4 * at);
  }
  return PNG.sync.write(png, { colorType: 2, deflateStrategy: 0 });
}

/** Films the board for this many seconds from `act` on, at over six times the speed. It takes ImageMagick. */
export async function film(name, game, seconds, act) {
  const pictures = [await game.picture()];
  await act();
  for (const start = Date.now(); pictures.length < 3 * seconds;) {
    pictures.push(await game.picture());
    await sleep(start + 333 * pictures.length - Date.now());
  }
  const files = pictures.flatMap((picture, number) => {
    const file = `${game.desktop.folder}/${number}.png`;
    writeFileSync(file, png(picture, framed(game.board)));
    return ["-delay", number % (pictures.length - 1) ? "5" : "100", file];
  });
  execFileSync("convert", [
    ...files,
    "+dither",
    "-colors",
    "64",
    "-layers",
    "optimize",
    `${FOLDER}/${name}.gif`,
  ]);
}
