// What the server hands out and to whom, and its flags.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { once } from "node:events";
import { chmodSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { createServer, get, request } from "node:http";
import { homedir } from "node:os";
import { text } from "node:stream/consumers";
import { test } from "node:test";
import { newTab } from "../support/browser.js";
import { FIRST, MONDAY, keys } from "../support/game.js";
import { LIVE, Live, PINK, SKETCH, asLive, freePort, openLive, painted } from "../support/live.js";
import { ROOT } from "../support/program.js";
import { until } from "../support/until.js";
import { FOLDER, start } from "./starter.js";

const PATHS = ["/", "/frame", "/game", "/news"];

/** The server's answer. */
async function ask({ port }, path, headers = {}) {
  const [response] = await once(get({ host: "127.0.0.1", port, path, headers }), "response");
  assert.equal(response.headers["access-control-allow-origin"], undefined);
  assert.equal(response.headers["set-cookie"], undefined);
  assert.equal(response.headers["x-content-type-options"], "nosniff");
  return { status: response.statusCode, body: await text(response) };
}

test("it answers only those who have its token, and names no folder of this computer", async (t) => {
  const live = await start(t);
  assert.equal(live.address, `http://127.0.0.1:${live.port}/`);
  assert.match(live.token, /^[0-9a-f]{32}$/);
  for (const path of PATHS) {
    for (const wrong of ["", "0".repeat(32), live.token.slice(0, -1), `${live.token}0`]) {
      const { status, body } = await ask(live, `${path}?token=${wrong}`);
      assert.equal(status, 403);
      assert.ok(!body.includes(live.token) && !body.includes("mines_nearby"));
    }
    assert.equal((await ask(live, path)).status, 403);
    const cookie = `session=${"x".repeat(100_000)}`;
    const { status, body } = await ask(live, `${path}?token=${live.token}`, { cookie });
    assert.equal(status, 200);
    assert.equal(body.includes("mines_nearby"), path === "/game");
    for (const folder of [`${homedir()}/`, ROOT, "/registry/", "/toolchains/"]) {
      assert.ok(!body.includes(folder), `${path} names ${folder}`);
    }
  }

  // Other accounts can read the browser's command line, so what that has works only once.
  const opened = await until(() => new URL(live.opened()));
  assert.equal(opened.origin + opened.pathname, live.address);
  assert.ok(!opened.search.includes(live.token));
  assert.equal((await ask(live, `/game${opened.search}`)).status, 403);
  const game = asLive(await newTab(t, { mayFetch: true }), live);
  await game.page.goto(opened.href);
  await game.tells("status", /latest save/);
  assert.equal((await ask(live, `/${opened.search}`)).status, 403);

  const [file, first] = [`${live.env.XDG_CACHE_HOME}/minesweeper/live-token`, live.token];
  await game.page.close();
  await live.stop();
  assert.equal(statSync(file).mode & 0o777, 0o600);
  chmodSync(file, 0o644);
  await live.start();
  assert.notEqual(live.token, first);
  assert.equal(statSync(file).mode & 0o777, 0o600);
});

test("the token is in neither the address bar nor Share's link, which opens only here", async (t) => {
  const live = await start(t);
  const game = await openLive(t, live);
  assert.doesNotMatch(game.page.url(), /token/);
  await game.send(keys("l"));
  const link = await game.field("Link").inputValue();
  assert.ok(link.startsWith(`${live.address}?`) && !link.includes(live.token), link);
  await game.page.goto(link);
  await game.tells("status", /latest save/);

  const other = asLive(await newTab(t, { mayFetch: true, expected: /403/ }), live);
  await other.page.goto(link);
  await other.tells("status", /^Open the address that cargo live has printed/);
});

test("in Codespaces, the editor opens the forwarded address", async (t) => {
  const live = new Live(t, FOLDER);
  const { bin } = live;
  writeFileSync(`${bin}/editor`, `#!/bin/sh\necho "$1" >${bin}/tab\n`, { mode: 0o755 });
  live.env.BROWSER = `${bin}/editor`;
  live.env.CODESPACE_NAME = "ada";
  live.env.GITHUB_CODESPACES_PORT_FORWARDING_DOMAIN = "forwarded.test";
  live.write(SKETCH);
  await live.start();
  assert.equal(live.address, `https://ada-${live.port}.forwarded.test/`);
  await until(() => assert.ok(readFileSync(`${bin}/tab`, "utf8").startsWith(`${live.address}?`)));
  assert.throws(live.opened);
});

test("it serves no file, and works by a proxy whose sign-in runs out", async (t) => {
  const live = await start(t, SKETCH, { VSCODE_PROXY_URI: "http://school.test/proxy/{{port}}/" });
  assert.equal(live.address, `http://school.test/proxy/${live.port}/`);
  for (const path of ["/src/main.rs", "/../Cargo.toml", "/%2e%2e/main.rs"]) {
    assert.equal((await ask(live, `${path}?token=${live.token}`)).status, 404);
  }
  const sockets = readFileSync("/proc/net/tcp", "utf8") + readFileSync("/proc/net/tcp6", "utf8");
  const port = live.port.toString(16).toUpperCase().padStart(4, "0");
  assert.deepEqual(sockets.match(new RegExp(`\\w+(?=:${port} \\S+ 0A )`, "g")), ["0100007F"]);

  // It takes off one part of its path, leaves another, and has a name of its own.
  let isSignedIn = true;
  const proxy = createServer((asked, answer) => {
    if (!isSignedIn) return answer.writeHead(302, { location: "/sign-in" }).end();
    const [path, headers] = [asked.url.replace("/a/b", "/"), { ...asked.headers, host: "x.test" }];
    const pass = (got) => got.pipe(answer.writeHead(got.statusCode, got.headers));
    const onward = request({ host: "127.0.0.1", port: live.port, path, headers }, pass);
    onward.on("error", () => answer.destroy()).end();
  });
  await once(proxy.listen(0, "127.0.0.1"), "listening");
  t.after(() => proxy.close().closeAllConnections());
  const address = `http://localhost:${proxy.address().port}/a/b`;
  const game = await openLive(t, live, MONDAY, { address });
  await game.save(painted(PINK));
  await game.showsColor(PINK);
  await game.play([FIRST]);
  isSignedIn = false;
  live.write(SKETCH);
  await game.tells("status", /sign-in has run out. Reload/);
  isSignedIn = true;
  await game.page.reload();
  await game.shows([FIRST]);
});

test("--help helps; a busy port, a wrong flag and a missing target each get their cure", async (t) => {
  const [first, second] = [new Live(t, FOLDER), new Live(t, FOLDER)];
  first.write(SKETCH);
  await first.start([]);
  await second.start([]);
  assert.notEqual(first.address, second.address);
  const refuses = (flags, pattern, env = {}) => {
    const options = { cwd: FOLDER, encoding: "utf8", env: { ...first.env, ...env } };
    const { status, stderr } = spawnSync(LIVE, flags, options);
    assert.equal(status, 2);
    assert.match(stderr, pattern);
  };
  refuses(["--port", new URL(first.address).port], /^Port \d+ is in use, so leave out --port/);
  for (const flags of [["--port"], ["--port", "0"], ["--port", "70000"], ["--rows", "9"]]) {
    refuses(flags, /cargo live --port 8080\n$/);
  }
  const help = spawnSync(LIVE, ["--help"], { encoding: "utf8" });
  assert.equal(help.status, 0);
  assert.match(help.stdout, /--example NAME +Plays[^]*--port N +Listens/);
  refuses(["--example"], /cargo live --example extra/);
  refuses(["--example", "lives"], /^There is no examples\/lives\/main.rs.*copy src\/main.rs/);
  // This compiler names a folder for the target's libraries that is not there.
  const noTarget = { RUSTC: "echo" };
  refuses(["--port", await freePort()], /rustup target add wasm32-unknown-unknown\n$/, noTarget);
});
