// A hosted editor: the dev container's commands in a new starter, and a save in code-server. Only
// `.ci/run --all` runs this, since it builds from nothing.

import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { after, test } from "node:test";
import { FIRST, MONDAY } from "./support/game.js";
import { Live, PINK, SKETCH, freePort, openLive, starterAt } from "./support/live.js";
import { ROOT } from "./support/program.js";
import { until } from "./support/until.js";

const SCRATCH = mkdtempSync(`${tmpdir()}/minesweeper-hosted-`);
const FOLDER = starterAt(`${SCRATCH}/starter`);
const FILE = ".devcontainer/devcontainer.json";
const container = JSON.parse(readFileSync(`${FOLDER}/${FILE}`, "utf8"));
after(() => rmSync(SCRATCH, { recursive: true, force: true }));

/** Only the targets that are here can be added, since not every machine reaches rustup's server. */
const RUSTUP = `#!/bin/sh
[ "$1 $2" = "target add" ] && [ -d "$(rustc --print target-libdir --target "$3")" ]`;

/** Ends a program that this file has started, with all that it has started. */
async function end(child) {
  process.kill(-child.pid, "SIGTERM");
  await once(child, "close");
}

test("the specification's own reader takes the file, here and in the starter", () => {
  const cli = `${ROOT}/tests/e2e/node_modules/.bin/devcontainer`;
  for (const folder of [ROOT, FOLDER]) {
    // It asks Docker for running containers. `true` answers that there are none.
    const words = ["read-configuration", "--docker-path=true", `--workspace-folder=${folder}`];
    const { configFilePath, ...read } = JSON.parse(execFileSync(cli, words)).configuration;
    assert.ok(configFilePath.path.endsWith(FILE));
    assert.deepEqual(read, container);
  }
  assert.deepEqual(Object.keys(container.portsAttributes), container.forwardPorts.map(String));
});

test("after the container's first build, a save in code-server changes the game", async (t) => {
  mkdirSync(`${SCRATCH}/bin`);
  writeFileSync(`${SCRATCH}/bin/rustup`, RUSTUP, { mode: 0o755 });
  const env = { ...process.env, CARGO_TARGET_DIR: undefined };
  const PATH = `${SCRATCH}/bin:${env.PATH}`;
  execFileSync("sh", ["-c", container.onCreateCommand], { cwd: FOLDER, env: { ...env, PATH } });

  const [port, tools] = [await freePort(), process.env.CODE_SERVER];
  const flags = ["--auth=none", `--bind-addr=127.0.0.1:${port}`, "--disable-workspace-trust"];
  flags.push("--disable-telemetry", "--disable-update-check", FOLDER);
  const own = { HOME: SCRATCH, PATH: `${tools}:${env.PATH}`, EXTENSIONS_GALLERY: "{}" };
  const editor = spawn(`${tools}/code-server`, flags, { env: own, detached: true });
  t.after(() => end(editor));
  await until(() => fetch(`http://127.0.0.1:${port}/healthz`));

  // Over plain http and under another name, as at a school. Its terminals set this variable.
  const host = `http://school.test:${port}`;
  const live = new Live(t, FOLDER, { ...env, VSCODE_PROXY_URI: `${host}/proxy/{{port}}/` });
  live.command = ["cargo", "live"];
  live.write(SKETCH);
  await live.start([]);
  assert.doesNotMatch(live.output, /Compiling/);
  assert.ok(container.forwardPorts[0] <= Number(live.address.match(/proxy\/(\d+)/)[1]));
  const rules = "--host-resolver-rules=MAP school.test 127.0.0.1, MAP * ~NOTFOUND";
  const game = await openLive(t, live, MONDAY, { flags: [rules] });
  await game.play([FIRST]);
  await game.shows([FIRST]);
  await game.tells("checks", /7 of 7 done/);

  // The editor's own complaints are not the game's, so it gets a browser context of its own.
  const page = await game.page.context().browser().newPage();
  t.after(() => page.close());
  const above = SKETCH.slice(0, SKETCH.indexOf("COVERED)")).split("\n");
  const [line, column] = [above.length, above.at(-1).length + 1];
  const file = `vscode-remote://${live.sketch}:${line}:${column}`;
  const payload = JSON.stringify(Object.entries({ gotoLineMode: "true", openFile: file }));
  await page.goto(`${host}/?${new URLSearchParams({ folder: FOLDER, payload })}`);
  await page.getByText(`Ln ${line}, Col ${column}`).waitFor({ timeout: 180_000 });
  await page.keyboard.press("Control+d");
  await page.getByText("(7 selected)").waitFor();
  await game.changes(async () => {
    await page.keyboard.insertText("rgb(255, 170, 200)");
    await page.keyboard.press("Control+s");
  });
  await game.showsColor(PINK);
  await game.save(SKETCH);
  await game.shows([FIRST]);
});
