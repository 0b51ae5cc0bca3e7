// What was built, and the terminal game that says what the other two should show.

import { execFileSync } from "node:child_process";
import { resolve } from "node:path";
import { fileURLToPath } from "node:url";

export const ROOT = fileURLToPath(new URL("../../..", import.meta.url));
export const TARGET = resolve(ROOT, process.env.CARGO_TARGET_DIR ?? "target");
export const BINARY = process.env.MINESWEEPER_BINARY ?? `${TARGET}/debug/minesweeper`;
export const PAGE = `${TARGET}/web/index.html`;

export function flags(settings) {
  return Object.entries(settings).flatMap(([name, value]) => [`--${name}`, String(value)]);
}

/** The rows and the status line that `--text` prints after these moves. */
export function playText(settings, moves) {
  const input = moves.map((move) => `${move}\n`).join("");
  const options = { input, encoding: "utf8", maxBuffer: 1 << 26 };
  const lines = execFileSync(BINARY, [...flags(settings), "--text"], options)
    .trimEnd()
    .split("\n");
  return { status: lines.pop(), rows: lines.slice(-settings.rows) };
}
