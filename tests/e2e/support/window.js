// The game in a real window, played through the X server.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { open } from "node:fs/promises";
import { setTimeout as sleep } from "node:timers/promises";
import { Desktop, stop } from "./desktop.js";
import { Game, MONDAY } from "./game.js";
import { BINARY, flags } from "./program.js";
import { until } from "./until.js";

/** Where openbox.xml puts the window, across and down. */
const CORNER = 100;
const BUTTONS = { left: 1, middle: 2, right: 3 };
const KEYS = { Enter: "Return", Backspace: "BackSpace", PageUp: "Prior", PageDown: "Next" };

export async function openWindow(t, settings = MONDAY, { scale = 1 } = {}) {
  const game = Object.assign(new WindowGame(), { scale });
  t.after(async () => {
    const { errors = "", exitCode = null, signalCode = null } = game.process ?? {};
    await game.desktop.close();
    assert.deepEqual([exitCode ?? signalCode, errors], [null, ""], "the game ended or complained");
  });
  await game.desktop.start(scale);
  return game.open(settings);
}

function xdotoolWords([kind, first, second]) {
  if (kind === "move") return ["mousemove", CORNER + first, CORNER + second];
  if (kind === "down" || kind === "up") return [`mouse${kind}`, BUTTONS[first]];
  if (kind === "wheel") {
    const button = first ? 6 + (first > 0) : 4 + (second > 0);
    return ["click", "--delay", 0, "--repeat", Math.abs(first || second), button];
  }
  const symbol = `0x${first.charCodeAt(0).toString(16)}`;
  return [
    "key",
    "--delay",
    0,
    first.length === 1 ? symbol : (KEYS[first] ?? first.replace("Arrow", "")),
  ];
}

export class WindowGame extends Game {
  desktop = new Desktop();
  command = (settings) => [BINARY, flags(settings)];

  xdotool(...words) {
    return this.desktop.run("xdotool", ...words);
  }

  async start(settings) {
    if (this.process) await stop(this.process);
    this.process = this.desktop.spawn(...this.command(settings));
    await until(async () => {
      assert.equal(this.process.exitCode, null, this.process.errors);
      assert.match(await this.xdotool("getwindowfocus", "getwindowname"), /^Minesweeper/);
    });
    this.id = (await this.xdotool("getwindowfocus")).trim();
  }

  send(events) {
    return this.xdotool(...events.flatMap(xdotoolWords));
  }

  /** The game is frozen meanwhile, so it meets all of the events at once. */
  async sendInOneFrame(events) {
    this.process.kill("SIGSTOP");
    await this.send(events).finally(() => this.process.kill("SIGCONT"));
  }

  async picture() {
    const geometry = await this.xdotool("getwindowgeometry", this.id);
    const [width, height] = geometry
      .match(/(\d+)x(\d+)/)
      .slice(1)
      .map(Number);
    return this.desktop.picture({ x: CORNER, y: CORNER, width, height });
  }

  saved() {
    return readFileSync(`${this.desktop.folder}/minesweeper/saved.txt`, "utf8");
  }

  resize(width, height) {
    return this.xdotool("windowsize", this.id, width * this.scale, height * this.scale);
  }

  clipboard() {
    return this.desktop.run("xclip", "-selection", "clipboard", "-out");
  }

  /** Returns the program that then holds the clipboard. */
  async copy(text) {
    const owner = this.desktop.spawn("xclip", ["-selection", "clipboard", "-quiet"]);
    owner.stdin.end(text);
    await until(async () => assert.equal(await this.clipboard(), text));
    return owner;
  }

  /** Spoils a pixel of the screen again and again, and counts how often the game repairs it. */
  async countFrames(millis) {
    const screen = await open(this.desktop.screenFile, "r+");
    const place = (await screen.stat()).size + this.desktop.offset(CORNER, CORNER);
    const spot = Buffer.from([1, 2, 3]);
    let frames = 0;
    await screen.write(spot, 0, 3, place);
    for (const end = Date.now() + millis; Date.now() < end; await sleep(2)) {
      if (spot.equals((await screen.read(Buffer.alloc(3), 0, 3, place)).buffer)) continue;
      await screen.write(spot, 0, 3, place);
      frames += 1;
    }
    await screen.close();
    return frames;
  }
}
