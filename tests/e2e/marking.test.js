// What `cargo mark --gallery` writes, as a teacher and a visitor meet it in a browser.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { after, test } from "node:test";
import { pathToFileURL } from "node:url";
import { newTab } from "./support/browser.js";
import { FIRST, MONDAY, keys } from "./support/game.js";
import { ROOT } from "./support/program.js";

// The marker's own games press no key. The loop is in Rust's library, and uses no cell.
const ENDLESS_KEYS = `impl Game {
    pub fn key_pressed(&self, key: char) -> bool {
        let mut list = Vec::new();
        match key {
            'x' => std::iter::repeat(key).map(std::hint::black_box).any(|other| other != key),
            'y' => loop { list.push(std::hint::black_box(vec![1_u8; 50_000_000])) },
            _ => false,
        }
    }
`;

const folder = mkdtempSync(`${tmpdir()}/minesweeper-class-`);
after(() => rmSync(folder, { recursive: true }));
const sketch = readFileSync(`${ROOT}/src/main.rs`, "utf8");
const sketches = {
  ada: sketch.replace("impl Game {\n", ENDLESS_KEYS),
  bo: sketch.replace("self.state.set(State::Lost", "self.button(10, 10); $&"),
  cy: sketch.replace("row >= 0", "row >= 0;"),
};
mkdirSync(`${folder}/class`);
for (const name in sketches) writeFileSync(`${folder}/class/${name}.rs`, sketches[name]);
const mark = "run --locked -p teacher-tools -F tests --bin mark -- --gallery --steps is_valid";
const paths = [`${folder}/class`, "--out", `${folder}/marks`];
execFileSync("cargo", [...mark.split(" "), ...paths], { cwd: ROOT, stdio: "pipe" });

async function open(t, file) {
  const tab = await newTab(t, { mayFetch: true });
  await tab.page.goto(pathToFileURL(`${folder}/marks/${file}`).href);
  return tab;
}

/** Follows this maker's card. */
async function visit(t, maker) {
  const game = await open(t, "gallery/index.html");
  await game.page.getByRole("heading", { name: maker }).click();
  await game.page.getByText(`Made by ${maker}`).waitFor();
  game.address = game.page.url().replace(/\?.*/, "");
  return game;
}

test("a gallery's game plays, and neither a loop nor a list can freeze its tab", async (t) => {
  const game = await visit(t, "ada");
  for (const key of ["x", "y"]) {
    await game.open({ ...MONDAY, seed: key });
    await game.play([FIRST]);
    await game.shows([FIRST]);
    await game.send(keys(key));
    await game.page.getByText("This game cannot go on from here.").waitFor();
  }
  await game.page.getByRole("link", { name: "All games" }).click();
  await game.page.getByRole("heading", { name: "bo" }).waitFor();
});

test("a gallery's game takes no size on which it stops, from a link or a file", async (t) => {
  const game = await visit(t, "bo");
  await game.start(MONDAY);
  await game.says(/does not have the size that the link asks for/);
  writeFileSync(`${folder}/small.txt`, "*..\n...\n");
  await game.drop(`${folder}/small.txt`);
  await game.says(/does not have the size of .small\.txt/);
});

test("the report's table sorts by a click on a heading, and back by a second", async (t) => {
  const { page } = await open(t, "report.html");
  const order = () => {
    return page.locator("table tbody tr").evaluateAll((rows) => rows.map((row) => row.dataset.name));
  };
  const headings = page.locator("table thead th");
  await headings.nth(1).click();
  assert.deepEqual(await order(), ["cy", "ada", "bo"]);
  await headings.first().click();
  assert.deepEqual(await order(), ["ada", "bo", "cy"]);
  await headings.first().click();
  assert.deepEqual(await order(), ["cy", "bo", "ada"]);
});
