// The Windows program under Wine, which .ci/e2e keeps running for all of the tests.

import assert from "node:assert/strict";
import { rmSync } from "node:fs";
import { userInfo } from "node:os";
import { fileURLToPath } from "node:url";
import { stop } from "./desktop.js";
import { flags } from "./program.js";
import { until } from "./until.js";
import { WindowGame, openWindow } from "./window.js";

const { MINESWEEPER_EXE, WINEPREFIX, WINEDEBUG, WINEDLLOVERRIDES } = process.env;

export function openWine(t, settings, options) {
  assert.ok(MINESWEEPER_EXE && WINEPREFIX, "Wine needs the variables that .ci/e2e sets");
  return openWindow(t, settings, options, new WineGame());
}

class WineGame extends WindowGame {
  command = (settings) => ["wine", [MINESWEEPER_EXE, ...flags(settings)]];
  dropKind = "DND_Files";

  async prepare(options) {
    await super.prepare(options);
    const isRussian = options.layout === "ru";
    const locale = isRussian ? { LANG: "ru_RU.KOI8-R", LOCPATH: WINEPREFIX } : { LANG: "C.UTF-8" };
    Object.assign(this.desktop.env, { WINEPREFIX, WINEDEBUG, WINEDLLOVERRIDES, ...locale });
    const saved = `${WINEPREFIX}/drive_c/users/${userInfo().username}/AppData/Roaming/minesweeper`;
    rmSync(saved, { recursive: true, force: true });
    const dpi = ["/v", "LogPixels", "/t", "REG_DWORD", "/d", 96 * this.scale, "/f"];
    await this.#run("reg", "add", "HKCU\\Control Panel\\Desktop", ...dpi);
  }

  /** Wine's desktop ends a second after its last program, and must not outlive this display. */
  async close() {
    if (this.process) await stop(this.process);
    const windows = () => this.desktop.run("xwininfo", "-root", "-tree");
    await until(async () => assert.doesNotMatch(await windows(), /explorer\.exe/));
    await super.close();
  }

  /** Sends a wheel's message this often, with a small part of a notch, as a trackpad does. */
  async swipe(message, count, delta) {
    const source = fileURLToPath(new URL("trackpad.c", import.meta.url));
    const program = `${this.desktop.folder}/trackpad.exe`;
    await this.desktop.run("x86_64-w64-mingw32-gcc", "-o", program, source);
    await this.#run(program, message, count, delta);
  }

  /** Waits only for the program, and not for the servers that it shares its pipes with. */
  async #run(...words) {
    const child = this.desktop.spawn("wine", words.map(String));
    assert.equal(await new Promise((resolve) => child.on("exit", resolve)), 0, child.errors);
  }
}
