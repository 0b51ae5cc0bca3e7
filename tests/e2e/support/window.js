// The game in a real window, played through the X server.

import assert from "node:assert/strict";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { open } from "node:fs/promises";
import { setTimeout as sleep } from "node:timers/promises";
import { fileURLToPath } from "node:url";
import { Desktop, stop } from "./desktop.js";
import { Game, MONDAY } from "./game.js";
import { shares } from "./picture.js";
import { BINARY, flags } from "./program.js";
import { PATIENCE_MS, until } from "./until.js";

const BUTTONS = { left: 1, middle: 2, right: 3 };
const KEYS = { Enter: "Return", Backspace: "BackSpace", PageUp: "Prior", PageDown: "Next" };

/** `options` are those of the desktop. */
export async function openWindow(t, settings = MONDAY, options = {}, game = new WindowGame()) {
  t.after(async () => {
    const { exitCode = null, signalCode = null } = game.process ?? {};
    const errors = game.complaints();
    await game.close();
    assert.deepEqual([exitCode ?? signalCode, errors], [null, ""], "the game ended or complained");
  });
  game.scale = options.scale ?? 1;
  await game.prepare(options);
  return game.open(settings);
}

function xdotoolWords([kind, first, second], { x, y }) {
  if (kind === "move") return ["mousemove", x + first, y + second];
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
  dropKind = "DND_Text";

  prepare(options) {
    return this.desktop.start(options);
  }

  close() {
    return this.desktop.close();
  }

  complaints() {
    return this.process?.errors ?? "";
  }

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
    // The window takes its size with the first frame, and the second one fills it.
    await until(async () => {
      const picture = await this.picture();
      assert.ok(picture.width >= 880 * this.scale, `the window is ${picture.width} wide`);
      const edge = { x: picture.width - 20, y: 0, width: 1, height: picture.height };
      assert.ok(shares(picture, edge)("bar") > 0, "the game does not fill the window");
    });
  }

  /**
   * Asks the window to close, as its button does. First wait until the last input shows: miniquad
   * runs no frame for events that it reads together with this request.
   */
  async quit() {
    await this.xdotool("key", "Alt+F4");
    await until(() => assert.deepEqual([this.process.exitCode, this.process.errors], [0, ""]));
    this.process = undefined;
  }

  send(events) {
    return this.xdotool(...events.flatMap((event) => xdotoolWords(event, this.rect)));
  }

  /** The game is frozen meanwhile, so it meets all of the events at once. */
  async sendInOneFrame(events) {
    this.process.kill("SIGSTOP");
    await this.send(events).finally(() => this.process.kill("SIGCONT"));
  }

  async picture() {
    this.rect = await this.desktop.rectOf(this.id);
    return this.desktop.picture(this.rect);
  }

  saved() {
    return readFileSync(`${this.desktop.folder}/minesweeper/games-4.txt`, "utf8");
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

  /** Drags a file onto the game, and waits until `check` passes. */
  async drop(file, check) {
    const script = fileURLToPath(new URL("drag.tcl", import.meta.url));
    const source = this.desktop.spawn("wish", [script, file, this.dropKind]);
    await once(source.stdout, "data");
    const way = [1050, 1030, 1010, 500, 480, 460].map((x) => ["move", x, x > 880 ? 100 : 300]);
    // A drop that comes before the game's answer to the drag is lost, and that answer is unseen.
    await until(async () => {
      await this.send([way[0], ["down", "left"]]);
      for (const move of way) await this.send([move]);
      await this.send([["up", "left"]]);
      await sleep(300);
      await check();
    });
    await stop(source); // It holds the pointer until it hears that the drop is finished.
    // The focus comes back by way of the pointer, and each time that it moves on, the game pauses.
    await until(async () => assert.equal((await this.xdotool("getwindowfocus")).trim(), this.id));
  }

  /**
   * Spoils a pixel of the screen again and again, and counts how often the game repairs it. With
   * `events`, it sends those, and the time runs from the first frame.
   */
  async countFrames(millis, events) {
    const screen = await open(this.desktop.screenFile, "r+");
    const place = (await screen.stat()).size + this.desktop.offset(this.rect.x, this.rect.y);
    const spot = Buffer.from([1, 2, 3]);
    let frames = 0;
    await screen.write(spot, 0, 3, place);
    const sent = events && this.send(events);
    for (let end = Date.now() + (events ? PATIENCE_MS : millis); Date.now() < end; await sleep(2)) {
      if (spot.equals((await screen.read(Buffer.alloc(3), 0, 3, place)).buffer)) continue;
      await screen.write(spot, 0, 3, place);
      if (events && !frames) end = Date.now() + millis;
      frames += 1;
    }
    await Promise.all([sent, screen.close()]);
    return frames;
  }
}
