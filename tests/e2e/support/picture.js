// Reads a board off a screenshot in the first theme, by its colors alone. A picture is
// { width, height, at(x, y) }, with colors as 0xRRGGBB.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { ROOT } from "./program.js";

const themes = readFileSync(`${ROOT}/src/window/theme.rs`, "utf8");
export const color = (name) => Number(themes.match(new RegExp(`\\b${name}: (0x\\w+)`))[1]);
const NUMBERS = themes
  .match(/numbers: \[(0x.*)\]/)[1]
  .split(",")
  .map(Number);
const EDGE = color("dark_edge");

/** A button that is held down fades from the covered color toward the open one. */
function isFaded(pixel) {
  const [from, to] = [color("covered"), color("open")];
  const isBetween = (mask) => (from & mask) < (pixel & mask) && (pixel & mask) < (to & mask);
  return [0xff0000, 0xff00, 0xff].every(isBetween);
}

/** Gives the part of a rectangle that has a color, or the color of that name. */
export function shares(picture, { x, y, width, height } = { x: 0, y: 0, ...picture }) {
  const counts = new Map();
  for (let down = Math.round(y); down < y + height; down++) {
    // A run of one color is counted at once, since the map is slow.
    for (let across = Math.round(x); across < x + width; ) {
      const [pixel, start] = [picture.at(across, down), across++];
      while (across < x + width && picture.at(across, down) === pixel) across++;
      counts.set(pixel, (counts.get(pixel) ?? 0) + across - start);
    }
  }
  return (of) => (counts.get(typeof of === "string" ? color(of) : of) ?? 0) / (width * height);
}

/** The board's frame, with all that is in it; nothing while the board is hidden or dimmed. */
export function findFrame(picture) {
  const lines = [];
  for (let y = 0; y < picture.height; y++) {
    for (let x = 0, run = 0; x <= picture.width; x++) {
      const isEdge = x < picture.width && picture.at(x, y) === EDGE;
      // A short run may be the smoothed edge of a letter.
      if (!isEdge && run >= 24) lines.push({ x: x - run, y, width: run });
      run = isEdge ? run + 1 : 0;
    }
  }
  return lines[0] && { ...lines[0], height: lines.at(-1).y - lines[0].y + 1 };
}

/** The part of the board that is in view, and a button's side if a whole row or column is. */
export function findBoard(picture, { rows, cols }) {
  const frame = findFrame(picture);
  assert.ok(frame, "no board is on the screen");
  const line = Math.max(1, Math.round(Math.max(frame.width / cols, frame.height / rows) / 48));
  const [width, height] = [frame.width - 2 * line, frame.height - 2 * line];
  const side = Math.max(width / cols, height / rows);
  return { x: frame.x + line, y: frame.y + line, width, height, side };
}

/** The letter that `--text` has for the button with this corner, `_` if it looks pressed, or `?`. */
export function readButton(picture, x, y, side) {
  const part = shares(picture, { x, y, width: side, height: side });
  const [isRaised, hasMine] = [part("light_edge") > 0.03, part("text") > 0.13];
  if (part("red") > 0.1) return "X";
  if (isRaised) return hasMine ? "*" : part("flag") > 0 ? "F" : ".";
  const middle = picture.at(Math.round(x + side / 2), Math.round(y + side / 2));
  if (isFaded(middle) && part(middle) > 0.5) return "_";
  if (part("flag") > 0) return "!";
  if (hasMine) return "*";
  return part("open") > 0.4 ? String(1 + NUMBERS.findIndex((number) => part(number) > 0)) : "?";
}

/** The rows of a board that is wholly in view. */
export function readBoard(picture, { rows, cols }) {
  const { x, y, side } = findBoard(picture, { rows, cols });
  const read = (row, col) => readButton(picture, x + col * side, y + row * side, side);
  return Array.from({ length: rows }, (_, row) => {
    return Array.from({ length: cols }, (_, col) => read(row, col)).join("");
  });
}
