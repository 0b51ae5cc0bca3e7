// What the server hands out and to whom, and its flags.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer, get, request } from "node:http";
import { test } from "node:test";
import { MONDAY } from "../support/game.js";
import { LIVE, Live, PINK, SKETCH, freePort, openLive, painted } from "../support/live.js";
import { FOLDER, start } from "./starter.js";

/** The status of the server's answer. */
async function ask({ port }, path, headers = {}) {
  const [response] = await once(get({ host: "127.0.0.1", port, path, headers }), "response");
  assert.equal(response.headers["access-control-allow-origin"], undefined);
  assert.equal(response.headers["x-content-type-options"], "nosniff");
  response.resume();
  return response.statusCode;
}

test("it serves no file, and nothing to another site's name, but works by a proxy", async (t) => {
  const live = await start(t, SKETCH, { VSCODE_PROXY_URI: "http://school.test/proxy/{{port}}/" });
  assert.equal(live.address, `http://school.test/proxy/${live.port}/`);
  for (const path of ["/src/main.rs", "/../Cargo.toml", "/%2e%2e/main.rs"]) {
    assert.equal(await ask(live, path), 404);
  }
  for (const path of ["/", "/frame", "/game", "/news"]) {
    assert.equal(await ask(live, path, { host: "school.test", origin: "http://other.test" }), 200);
    for (const host of ["other.test", `other.test:${live.port}`, "localhost.other.test"]) {
      assert.equal(await ask(live, path, { host, "x-forwarded-host": "localhost" }), 403);
    }
  }
  const sockets = readFileSync("/proc/net/tcp", "utf8") + readFileSync("/proc/net/tcp6", "utf8");
  const port = live.port.toString(16).toUpperCase().padStart(4, "0");
  assert.deepEqual(sockets.match(new RegExp(`\\w+(?=:${port} \\S+ 0A )`, "g")), ["0100007F"]);

  // It takes off one part of its path, leaves another, and has a name of its own.
  const proxy = createServer((asked, answer) => {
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
});

test("a busy port, a wrong flag and a missing target each get their cure", async (t) => {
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
  refuses(["--example"], /cargo live --example extra/);
  refuses(["--example", "lives"], /^There is no examples\/lives\/main.rs.*copy src\/main.rs/);
  // This compiler names a folder for the target's libraries that is not there.
  const noTarget = { RUSTC: "echo" };
  refuses(["--port", await freePort()], /rustup target add wasm32-unknown-unknown\n$/, noTarget);
});
