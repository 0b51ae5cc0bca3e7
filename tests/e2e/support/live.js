// `cargo live` in a starter, and its page in Chromium.

import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { copyFileSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { createServer } from "node:net";
import { tmpdir } from "node:os";
import { PNG } from "pngjs";
import { newTab } from "./browser.js";
import { MONDAY } from "./game.js";
import { ROOT, TARGET } from "./program.js";
import { until } from "./until.js";

export const SKETCH = readFileSync(`${ROOT}/src/main.rs`, "utf8");
export const PINK = 0xffaac8;
export const CHROMEBOOK = { width: 1366, height: 650 };
const BUILD = "build --locked --workspace --features=teacher-tools/tests --bin=live --bin=starter".split(" ");
execFileSync("cargo", BUILD, { cwd: ROOT, encoding: "utf8", stdio: "pipe" });
// Copies, since another cargo command may replace the programs meanwhile.
const PROGRAMS = mkdtempSync(`${tmpdir()}/minesweeper-tools-`);
process.on("exit", () => rmSync(PROGRAMS, { recursive: true }));
export const [LIVE, STARTER] = ["live", "starter"].map((name) => {
  copyFileSync(`${TARGET}/debug/${name}`, `${PROGRAMS}/${name}`);
  return `${PROGRAMS}/${name}`;
});

/** The sketch with each text replaced by the one after it. */
export function edited(...texts) {
  let sketch = SKETCH;
  for (let at = 0; at < texts.length; at += 2) {
    assert.ok(sketch.includes(texts[at]), texts[at]);
    sketch = sketch.replace(texts[at], () => texts[at + 1]);
  }
  return sketch;
}

export const painted = (color) => {
  const parts = [color >> 16, (color >> 8) & 255, color & 255];
  return edited("pen.fill(COVERED)", `pen.fill(rgb(${parts}))`);
};

/** A fresh starter. A file that an earlier run left the same keeps its date, and so its build. */
export function starterAt(folder) {
  const fresh = mkdtempSync(`${tmpdir()}/minesweeper-live-`);
  execFileSync(STARTER, [fresh]);
  mkdirSync(folder, { recursive: true });
  execFileSync("rsync", ["-r", "--checksum", "--delete", "--exclude=/target", `${fresh}/`, folder]);
  rmSync(fresh, { recursive: true });
  return folder;
}

export async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

export class Live {
  /** All that it has printed. */
  output = "";
  command = [LIVE];

  /** A stand-in for the desktop notes in `opened` the address that a browser would get. */
  constructor(t, folder, env = { CARGO_TARGET_DIR: TARGET }) {
    const bin = mkdtempSync(`${tmpdir()}/minesweeper-desktop-`);
    writeFileSync(`${bin}/xdg-open`, `#!/bin/sh\necho "$1" >${bin}/opened\n`, { mode: 0o755 });
    this.opened = () => readFileSync(`${bin}/opened`, "utf8").trim();
    this.env = {
      ...process.env,
      VSCODE_PROXY_URI: undefined,
      CODESPACE_NAME: undefined,
      BROWSER: undefined,
      XDG_CACHE_HOME: `${bin}/cache`,
      PATH: `${bin}:${process.env.PATH}`,
      ...env,
    };
    this.bin = bin;
    this.folder = folder;
    this.sketch = `${folder}/src/main.rs`;
    t.after(() => this.stop().then(() => rmSync(bin, { recursive: true })));
  }

  /** Waits for its first build, which may have to build the libraries. */
  async start(flags) {
    this.port ??= await freePort();
    const [program, ...words] = [...this.command, ...(flags ?? ["--port", this.port])];
    this.process = spawn(program, words, { cwd: this.folder, env: this.env, detached: true });
    this.output = "";
    await new Promise((resolve, reject) => {
      const hear = (text) => /^(Built\.|Line \d)/m.test((this.output += text)) && resolve();
      for (const stream of [this.process.stdout, this.process.stderr]) stream.on("data", hear);
      this.process.on("close", () => reject(new Error(this.output)));
    });
    [, this.address, this.token] = this.output.match(/^Your game is at (.*)\?token=(.*)/m);
    return this;
  }

  /** As Ctrl+C does. */
  async stop() {
    if (!this.process || this.process.exitCode !== null || this.process.signalCode) return;
    process.kill(-this.process.pid, "SIGINT");
    await once(this.process, "close");
  }

  write(sketch) {
    writeFileSync(this.sketch, sketch);
  }

  /** Runs this shell script before each start of the compiler, which it has as `$rustc`. */
  beforeRustc(script) {
    const rustc = execFileSync("which", ["rustc"], { encoding: "utf8" }).trim();
    const text = `#!/bin/sh\nrustc=${rustc}\n${script}\nexec $rustc "$@"\n`;
    writeFileSync(`${this.bin}/rustc`, text, { mode: 0o755 });
  }
}

/** A game as those of browser.js, with the panel's parts and a way to save. */
export async function openLive(t, live, settings = MONDAY, options = {}) {
  // The server stops before the tab closes.
  const expected = /Failed to load resource/;
  const tab = await newTab(t, { ...CHROMEBOOK, expected, ...options, mayFetch: true });
  return asLive(tab, live, options.address).open(settings);
}

export function asLive(tab, live, address = live.address) {
  const { page } = tab;
  const shown = "iframe:not([inert])";
  const saved = tab.saved.bind(tab);
  return Object.assign(tab, {
    address,
    start(settings) {
      return page.goto(`${address}?${new URLSearchParams({ token: live.token, ...settings })}`);
    },
    root: page.frameLocator(shown),
    /** A starter's games are kept under the name of its package. */
    saved: () => saved("sketch-my-minesweeper/games-4"),
    /** A PNG in base 64. It is packed lightly, which is much quicker than Playwright's. */
    async screenshot(area) {
      const options = { optimizeForSpeed: true, clip: area && { ...area, scale: 1 } };
      return (await tab.cdp.send("Page.captureScreenshot", options)).data;
    },
    async picture() {
      const { width, height, data } = PNG.sync.read(Buffer.from(await this.screenshot(), "base64"));
      return { width, height, at: (x, y) => data.readUIntBE(4 * (y * width + x), 3) };
    },
    part: (id) => page.locator(`#${id}`),
    tells(id, pattern) {
      return until(async () => assert.match(await this.part(id).innerText(), pattern));
    },
    /** Waits until the page tells of such a crash. */
    crashes(pattern) {
      return until(async () => assert.match(await this.root.getByRole("alert").innerText(), pattern));
    },
    /** Waits until what `act` does has brought another build on show. */
    async changes(act) {
      const old = await page.locator(shown).elementHandle();
      await act();
      await page.waitForFunction((old) => old.inert, old);
      await this.tells("status", /latest save/);
    },
    save(sketch) {
      return this.changes(() => live.write(sketch));
    },
  });
}
