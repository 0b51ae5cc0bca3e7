// `cargo live`: what a student sees after a save. The tests share one starter, and take turns.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { once } from "node:events";
import { copyFileSync, mkdirSync, readFileSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { createServer, get, request } from "node:http";
import { test } from "node:test";
import { FIRST, MONDAY, keys, winningMoves } from "./support/game.js";
import { CHROMEBOOK, LIVE, Live, PINK, SKETCH, asLive, edited, freePort } from "./support/live.js";
import { openLive, painted, starterAt } from "./support/live.js";
import { readBoard } from "./support/picture.js";
import { TARGET, playText } from "./support/program.js";
import { until } from "./support/until.js";

const FOLDER = starterAt(`${TARGET}/e2e/live`);
const BLANK = readFileSync(`${FOLDER}/src/main.rs`, "utf8");
const STEPS = readFileSync(`${FOLDER}/checks/steps.txt`);
const OPENS = "self.open(game);";
const RECURSES = "neighbor.mouse_pressed(game, MouseButton::Left);";
const MOVES = [FIRST, "flag 0 2", "open 8 0"];
const lineOf = (text) => SKETCH.slice(0, SKETCH.indexOf(text)).split("\n").length;
const commented = (sketch, word) => `${sketch}// ${word}\n`;

/** Without its list of steps, a project has no checks to wait for. */
function start(t, sketch = SKETCH, env = {}) {
  rmSync(`${FOLDER}/checks/steps.txt`, { force: true });
  const live = new Live(t, FOLDER);
  Object.assign(live.env, env);
  live.write(sketch);
  return live.start();
}

test("a save changes the color and the rules, and the mines and the moves stay", async (t) => {
  const live = await start(t, edited(RECURSES, ""));
  await until(() => assert.equal(live.opened(), `http://127.0.0.1:${live.port}/`));
  const game = await openLive(t, live);
  await game.play(MOVES);
  await game.showsRows(
    playText(MONDAY, MOVES).rows.map((row, number) => {
      const stays = (col) => MOVES.some((move) => move.endsWith(`${number} ${col}`));
      return [...row].map((letter, col) => (stays(col) ? letter : ".")).join("");
    }),
  );
  await game.save(SKETCH);
  await game.shows(MOVES);
  // The keys have gone with the game.
  await game.send(keys("u"));
  await game.shows(MOVES.slice(0, 2));
  await game.save(painted(PINK));
  await game.showsColor(PINK);
  await game.save(edited("(self.settings.seed)", "(self.settings.seed ^ 1)"));
  await game.reads(/now lays other mines/);
  await game.send(keys("x", "y"));
  await game.shows(MOVES);
  await game.page.reload();
  await game.shows(MOVES);
  assert.ok(await game.part("checks").isHidden());
  await game.save(`${SKETCH}impl Game { pub fn key_presed(&self, _: char) -> bool { true } }`);
  await game.reads(/key_presed/);
});

test("each tab keeps its own game, and other constants start a new one", async (t) => {
  const live = await start(t);
  const game = await openLive(t, live);
  const other = await asLive(await game.sibling(), live).open(MONDAY);
  await game.play(winningMoves());
  await other.play([FIRST]);
  await other.shows([FIRST]);
  await other.changes(() => game.save(commented(SKETCH, "again")));
  await game.reads(/You win!/);
  await other.shows([FIRST]);
  await other.page.close();
  await game.save(SKETCH.replace(/NUM_ROWS: i32 = \d+/, "NUM_ROWS: i32 = 17"));
  const cols = Number(SKETCH.match(/NUM_COLS: i32 = (\d+)/)[1]);
  await game.showsRows(Array(17).fill(".".repeat(cols)));
  assert.equal(new URL(game.page.url()).search, "");
});

test("the step view, its place, the zoom and the overlays stay as they are", async (t) => {
  const live = await start(t);
  const game = await openLive(t, live, { rows: 30, cols: 30, mines: 60 });
  /** All of the game but its clock. */
  const look = async () => {
    const { height, at } = await game.picture();
    const { width } = await game.part("stage").boundingBox();
    const row = (y) => Array.from({ length: width }, (_, x) => at(x, y)).join();
    return Array.from({ length: height - 80 }, (_, y) => row(y + 80)).join();
  };
  const staysAfterSave = async (word) => {
    await game.send([["move", 1, 1]]);
    let before;
    await until(async () => assert.ok((before = await look()) === (await look())));
    await game.save(commented(SKETCH, word));
    await until(async () => assert.ok((await look()) === before, word));
  };
  await game.play(["open 15 15"]);
  await game.send([...keys("k", "o", "+", "+", "+", "+"), ["wheel", 1, 2]]);
  // From now on, the note says why the game sets no record.
  await game.save(commented(SKETCH, "no record"));
  await staysAfterSave("overlays");
  await game.send(keys("k", "o", "0", "r", "v", " ", "]"));
  await game.reads(/is pressed/);
  await game.save(commented(SKETCH, "no record again"));
  await staysAfterSave("steps");
  await game.send(keys(".", "i", ",", ",", ","));
  await game.reads(/Line \d+/);
  await staysAfterSave("lines");
});

test("a game that is played again sets no record, and is counted once", async (t) => {
  const live = await start(t);
  const game = await openLive(t, live, { rows: 9, cols: 9, mines: 30 });
  await game.play([FIRST]);
  await game.save(commented(SKETCH, "one"));
  await game.reads(/No record: the code was reloaded/);
  const moves = winningMoves();
  await game.open(MONDAY);
  await game.play(moves.slice(0, -1));
  await game.shows(moves.slice(0, -1));
  await game.send(keys("s"));
  await game.findBoard();
  await game.play(moves.slice(-1));
  await game.send(keys(">"));
  await game.reads(/You win!/);
  const stored = () => game.page.evaluate(() => ({ ...localStorage }));
  const before = await stored();
  assert.match(Object.keys(before).join(), /^[^,]*records-\d$/);
  await game.save(commented(SKETCH, "two"));
  await game.reads(/You win!/);
  assert.deepEqual(await stored(), before);
});

test("an error is shown with its line and its fix, and the last good game plays on", async (t) => {
  const live = await start(t);
  const game = await openLive(t, live);
  live.write(edited(OPENS, 'self.has_mine = true; self.no("<img src=x>");'));
  await game.tells("status", /has an error/);
  await game.tells("errors", new RegExp(`^Line ${lineOf(OPENS)} of main.rs: mismatched types`));
  await game.tells("errors", /but self\.has_mine\.set\(true\);[^]*<img src=x>[^]*Later errors$/);
  await game.play([FIRST]);
  await game.shows([FIRST]);
  const width = game.board.x;
  await game.part("fold").click();
  await until(async () => assert.ok((await game.findBoard()).x > width));
  assert.ok(await game.part("errors").isHidden());
  await game.part("fold").click();

  await game.save(edited(OPENS, `${OPENS} println!("<b>{}</b>", self.row); dbg!(self.col);`));
  assert.ok(await game.part("errors").isHidden());
  await game.tells("printed", new RegExp(`^<b>4</b>\n.*main.rs:${lineOf(OPENS)}.*self.col = 4\n`));
  assert.equal(await game.page.locator("img, b").count(), 0);
});

test("a warning is shown with its place marked, and no line is cut off", async (t) => {
  const live = await start(t, edited("count += 1;", "/* é😀 */ count + 1;"));
  const game = await openLive(t, live);
  await game.tells("warnings", new RegExp(`^Line ${lineOf("count += 1;")} of main.rs: unused ar`));
  assert.equal(await game.part("warnings").locator("mark").first().innerText(), "count + 1");
  live.write(edited(OPENS, "let long_enough_to_wrap = game.neighbours(self.row, self.col);"));
  await game.tells("errors", /help: [^]*= game\.neighbors\(self\.row, self\.col\);/);
  assert.ok(await game.part("warning").isHidden());
  for (const lines of await game.part("errors").locator("pre").all()) {
    assert.ok(await lines.evaluate((it) => it.scrollWidth <= it.clientWidth));
  }
  await game.save(SKETCH);
  assert.ok(await game.part("warning").isHidden());
});

test("what never ends gets a slip with its line, and its press is made again", async (t) => {
  const live = await start(t, edited(OPENS, `${OPENS} loop { println!("again"); }`));
  const game = await openLive(t, live);
  const slips = (what) => {
    const headline = new RegExp(`${what}.* at line ${lineOf(OPENS)} of src/main.rs`);
    return until(async () =>
      assert.match(await game.root.getByRole("alert").innerText(), headline),
    );
  };
  await game.play([FIRST]);
  await slips("an endless loop");
  await game.tells("printed", /again\n$/);
  assert.ok((await game.part("printed").textContent()).length < 50_000);
  await game.save(edited(OPENS, `${OPENS} fn down(n: u64) -> u64 { down(n + 1) + 1 } down(0);`));
  await slips("an endless recursion");
  await game.save(
    edited(OPENS, "let mut all = Vec::new(); loop { all.push(vec![1u8; 1 << 20]); }"),
  );
  await slips("(memory|endless)");
  await game.save(SKETCH);
  await game.shows([FIRST]);
  await game.save(edited(OPENS, `self.mouse_pressed(game, mouse_button); ${OPENS}`));
  await game.reads(/kept calling itself/);
  await game.changes(() => game.part("afresh").click());
  await until(async () =>
    assert.match(readBoard(await game.picture(), { rows: 20, cols: 20 }).join(""), /^\.+$/),
  );
});

test("quick saves, a save by renaming, deleted files and a restart all end well", async (t) => {
  const live = await start(t);
  const game = await openLive(t, live);
  await game.play([FIRST]);
  for (const color of [0x102030, 0x405060, PINK]) {
    live.write(painted(color));
    await game.page.waitForTimeout(100);
  }
  await game.showsColor(PINK);
  writeFileSync(`${live.sketch}.tmp`, SKETCH);
  renameSync(`${live.sketch}.tmp`, live.sketch);
  await game.shows([FIRST]);

  renameSync(`${FOLDER}/src`, `${FOLDER}/gone`);
  await game.tells("errors", /src\/main.rs is missing/);
  renameSync(`${FOLDER}/gone`, `${FOLDER}/src`);
  await game.tells("status", /latest save/);
  const [picture, spare] = [`${FOLDER}/assets/mine.png`, `${FOLDER}/assets/ladybug.png`];
  const draws = 'pen.image(load_image!("mine.png"), 0, 0, 9, 9); pen.edges(tile);';
  live.write(painted(PINK).replace("pen.edges(tile);", draws));
  await game.tells("errors", /mine\.png/);
  await game.changes(() => copyFileSync(spare, picture));
  await game.showsColor(PINK);

  await live.stop();
  await game.tells("status", /does not answer/);
  live.write(SKETCH);
  await live.start();
  await game.tells("status", /latest save/);
  await game.shows([FIRST]);
});

test("--example plays and watches that copy, which has no steps", async (t) => {
  writeFileSync(`${FOLDER}/checks/steps.txt`, STEPS);
  mkdirSync(`${FOLDER}/examples/extra`, { recursive: true });
  const live = new Live(t, FOLDER);
  live.write(BLANK);
  live.sketch = `${FOLDER}/examples/extra/main.rs`;
  live.write(SKETCH);
  const game = await openLive(t, await live.start(["--example", "extra"]));
  t.after(() => rmSync(`${FOLDER}/examples`, { recursive: true }));
  await game.play([FIRST]);
  await game.shows([FIRST]);
  assert.ok(await game.part("checks").isHidden());
  live.write(edited(OPENS, "self.has_mine = true;"));
  await game.tells("errors", new RegExp(`^Line ${lineOf(OPENS)} of extra/main.rs: mismatched`));
  await game.save(BLANK.replace("// STEP 2:", "let unused = row; //"));
  await game.tells("warnings", /unused variable: unused/);
  await game.save(SKETCH);
  writeFileSync(`${FOLDER}/src/main.rs`, SKETCH);
  await game.tells("other", /^This game is examples\/extra\/main.rs.*type cargo live\.$/);
  await game.save(edited(OPENS, 'panic!("Oh");'));
  assert.ok(await game.part("other").isHidden());
  const place = new RegExp(`line ${lineOf(OPENS)} of examples/extra/main.rs`);
  await until(async () => assert.match(await game.root.getByRole("alert").innerText(), place));
});

test("what is printed is followed, unless the reader has scrolled back", async (t) => {
  const prints = 'for n in 0..15 { println!("{n}"); } self.toggle_flag(game);\n            return;';
  const live = await start(t, edited("self.toggle_flag(game);\n            return;", prints));
  const game = await openLive(t, live);
  const box = game.part("printed");
  const below = () => box.evaluate((it) => it.scrollHeight - it.clientHeight - it.scrollTop);
  await game.play(["flag 0 0"]);
  await game.tells("printed", /14\n$/);
  // An error makes the box smaller.
  live.write("fn");
  await game.tells("status", /has an error/);
  await game.play(["flag 0 1"]);
  await game.tells("printed", /14\n[^]*14\n$/);
  await until(async () => assert.ok((await below()) < 2));
  await box.evaluate((it) => (it.scrollTop = 0));
  await game.play(["flag 0 2"]);
  await game.tells("printed", /(14\n[^]*){3}/);
  assert.equal(await box.evaluate((it) => it.scrollTop), 0);
});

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

test("the starter's steps follow each save, and a failed check opens in the step view", async (t) => {
  writeFileSync(`${FOLDER}/checks/steps.txt`, STEPS);
  const live = new Live(t, FOLDER);
  spawnSync("cargo", ["test", "--no-run"], { cwd: FOLDER, env: live.env });
  live.write(BLANK);
  const game = await openLive(t, await live.start());
  await game.tells("checks", /0 of 7 done\s+next\s+1. set_mines\s+to do\s+2. is_valid/);
  await game.tells("advice", /^Hint: /);
  assert.ok(await game.part("warning").isHidden());

  const step = game.page.getByRole("button", { name: "Step through it" });
  await game.changes(() => step.click());
  await game.reads(/set_mines begins/);
  await game.tells("stepping", /mines may differ/);

  await game.save(BLANK.replace("// STEP 2:", "let unused = row; //"));
  await game.tells("warnings", /unused variable: unused\s+Nothing reads/);
  assert.doesNotMatch(await game.part("warnings").innerText(), /Later|underscore|command line/);

  const refuses = async (sketch, reason) => {
    await game.save(sketch);
    await game.tells("obstacle", reason);
    assert.equal(await step.count(), 0);
  };
  const [COUNTS, PRESSES] = ["count += 1;", "if game.is_over() || self.clicked.get() {"];
  await refuses(edited(COUNTS, "count = 1;", PRESSES, "if true {"), /finished mouse_pressed/);
  await game.save(edited(COUNTS, "count = 1;"));
  await game.page.setViewportSize({ width: 360, height: 640 });
  await game.changes(() => step.click());
  await game.reads(/count_mines begins; row = 1; col = 1/);
  assert.ok(await game.part("parts").isHidden());
  await game.page.setViewportSize(CHROMEBOOK);
  await game.send(keys("."));
  await game.reads(/let mut count = 0;/);
  await game.save(edited(COUNTS, "count = 2;"));
  await game.reads(/let mut count = 0;/);
  await game.part("fold").click();
  await game.changes(() => game.part("afresh").click());
  await refuses(edited("row >= 0 && ", ""), /stops with an error/);
  await refuses(edited(COUNTS, "while count == 0 {}"), /only code that ends/);

  // This press is made before the game has moved into the sketch's loop.
  await game.save(edited(" && !button.is_flagged() {\n                button.t", " { button.t"));
  await game.tells("checks", /next\s+7. display_win_message/);
  await game.changes(() => step.click());
  await game.send(keys("."));
  await game.reads(/1 of 4 flags[^]*self.state becomes Won/);

  await game.save(edited("if self.flagged.get() {", "if false {"));
  await game.tells("checks", /6 of 7 done[^]*next\s+4. mouse_pressed[^]*A flag protects its button/);
  await game.changes(() => step.click());
  await game.reads(/\(0, 1\)/);
  await game.send(keys(">"));
  const button = game.root.locator("#buttons [role=button]");
  await until(async () => assert.equal(await button.count(), 8));
  await until(async () => assert.doesNotMatch(await button.nth(1).ariaSnapshot(), /flag/i));
  await game.save(SKETCH);
  await until(async () => assert.match(await button.nth(1).ariaSnapshot(), /flag/i));
  await game.tells("checks", /7 of 7 done/);
  assert.match(await game.part("failure").innerText(), /^Next, [^\n]*hand it in\.\s*$/);

  // Whenever a broken save comes, the checks of the save before it must not tell of its error.
  for (const wait of [0, 700, 1200]) {
    await game.save(commented(SKETCH, wait));
    await game.page.waitForTimeout(wait);
    live.write(edited(OPENS, "if true return;"));
    await game.tells("status", /has an error/);
    await game.page.waitForTimeout(1500);
    assert.equal(await game.part("steps").locator("li").count(), 7);
  }
});
