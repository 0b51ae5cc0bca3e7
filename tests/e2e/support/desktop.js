// An X server with a window manager, for one test. Its screen is a file.

import assert from "node:assert/strict";
import { execFile, spawn } from "node:child_process";
import { once } from "node:events";
import { closeSync, existsSync, fstatSync, mkdtempSync, openSync, readSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";
import { TARGET } from "./program.js";
import { until } from "./until.js";

/** The software renderer compiles its shaders once for all tests, and draws in one thread. */
const MESA = { MESA_SHADER_CACHE_DIR: `${TARGET}/e2e`, LP_NUM_THREADS: "0" };

export async function stop(child) {
  if (child.exitCode === null && child.signalCode === null && child.kill()) {
    // openbox misses a signal that comes just before it goes to sleep.
    const again = setInterval(() => child.kill(), 1000);
    await once(child, "exit").finally(() => clearInterval(again));
  }
}

export class Desktop {
  folder = mkdtempSync(`${tmpdir()}/minesweeper-`);
  screenFile = `${this.folder}/Xvfb_screen0`;
  #children = [];

  /** `layout` is the keyboard's. With `titleBars`, windows are placed as on a user's desktop. */
  async start({ scale = 1, size = [2200, 1700], layout, titleBars = false } = {}) {
    this.size = size;
    // Well above the displays that people use.
    for (let number = 20; !this.env; number++) {
      assert.ok(number < 100, "Xvfb does not start");
      if (existsSync(`/tmp/.X11-unix/X${number}`)) continue;
      const screen = ["-screen", "0", `${size.join("x")}x24`, "-fbdir", this.folder];
      const flags = ["-nocursor", "-noreset", "-nolisten", "tcp", "-displayfd", "1"];
      const server = this.spawn("Xvfb", [`:${number}`, ...screen, ...flags]);
      await Promise.race([once(server.stdout, "data"), once(server, "exit")]);
      const home = { HOME: this.folder, XDG_DATA_HOME: this.folder };
      if (server.exitCode === null)
        this.env = { PATH: process.env.PATH, DISPLAY: `:${number}`, ...home, ...MESA };
    }
    const [name, dpi] = ["RESOURCE_MANAGER", `Xft.dpi: ${96 * scale}`];
    await this.run("xprop", "-root", "-f", name, "8s", "-set", name, dpi);
    if (layout) await this.run("setxkbmap", layout);
    // openbox misses a window that opens before it is ready, which is when it runs this command.
    const config = fileURLToPath(new URL("openbox.xml", import.meta.url));
    const look = titleBars ? [] : ["--config-file", config];
    this.spawn("openbox", [...look, "--startup", "touch ready"]);
    await until(() => assert.ok(existsSync(`${this.folder}/ready`), "openbox does not start"));
  }

  async close() {
    for (const child of this.#children.reverse()) await stop(child);
    await until(() => rmSync(this.folder, { recursive: true }));
  }

  /** Starts a program that ends with the desktop. Its `errors` are what it has complained of. */
  spawn(program, args) {
    const child = spawn(program, args, { env: this.env, cwd: this.folder });
    child.errors = "";
    child.stderr.on("data", (text) => (child.errors += text));
    this.#children.push(child);
    return child;
  }

  async run(program, ...args) {
    const options = { env: this.env, maxBuffer: Infinity };
    return (await promisify(execFile)(program, args.map(String), options)).stdout;
  }

  /** Where the inside of a window is on the screen. */
  async rectOf(id) {
    const facts = await this.run("xwininfo", "-id", id);
    const read = (name) => Number(facts.match(`${name}: +(-?\\d+)`)[1]);
    const [x, y] = [read("Absolute upper-left X"), read("Absolute upper-left Y")];
    return { x, y, width: read("Width"), height: read("Height") };
  }

  /** Where a pixel is in the screen's file, counted back from its end. */
  offset(x, y) {
    const [width, height] = this.size;
    return 4 * (y * width + x - width * height);
  }

  /** Reads only the rows of this rectangle, since the whole screen has 15 MB. */
  picture({ x, y, width, height }) {
    const [file, stride] = [openSync(this.screenFile), this.size[0]];
    const pixels = new Uint32Array(stride * height);
    readSync(file, pixels, { position: fstatSync(file).size + this.offset(x, y) });
    closeSync(file);
    return { width, height, at: (across, down) => pixels[down * stride + across] & 0xffffff };
  }
}
