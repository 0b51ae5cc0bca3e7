// What a screen reader and the Tab key meet.

import assert from "node:assert/strict";
import { test } from "node:test";
import { openPage } from "./support/browser.js";
import { FIRST, MONDAY, keys } from "./support/game.js";

const focused = (game) => game.page.evaluate(() => document.activeElement.ariaLabel);

test("the live region tells of the board, the cursor's button and each result", async (t) => {
  const game = await openPage(t);
  await game.says(/9 rows, 9 columns, 10 mines\.$/);
  await game.send(keys(...Array(4).fill(["ArrowDown", "ArrowRight"]).flat()));
  await game.says(/Row 4, column 4: covered\.$/);
  await game.send(keys(" "));
  await game.says(/Row 4, column 4: blank\. Opened \d+ buttons\.$/);
  await game.send(keys("ArrowDown", "ArrowLeft", "ArrowLeft", "f"));
  await game.says(/Row 5, column 2: flag\. 1 of 10 flags\.$/);
  await game.send(keys("f", "Enter"));
  await game.says(/Row 5, column 2: the mine that was hit\..*There was a safe move/s);

  // Or each new line would be read with the ones before it.
  const { nodes } = await game.cdp.send("Accessibility.getFullAXTree");
  const { properties } = nodes.find((node) => node.role.value === "log");
  const value = (name) => properties.find((property) => property.name === name).value.value;
  assert.deepEqual([value("live"), value("atomic")], ["polite", false]);
});

test("Tab leaves the board for the named controls, which Enter and Space work", async (t) => {
  const game = await openPage(t);
  await game.play([FIRST]);
  await game.control("Pause").waitFor();
  assert.match(await focused(game), /^Minesweeper board/);
  for (const name of ["Flag mode", "New board", "Restart", "Menu", "Hint", "Pause"]) {
    await game.send(keys("Tab"));
    assert.equal(await focused(game), name);
  }
  await game.send(keys("Enter"));
  await game.showsPause();
  await game.control("Flag mode").focus();
  await game.send(keys(" "));
  await game.page.getByRole("button", { name: "Flag mode", pressed: true }).waitFor();
});

test("the form's alert is spoken, and names the field and its range", async (t) => {
  const game = await openPage(t, { ...MONDAY, start: "4,4" });
  await game.send(keys("n", "Tab", ..."46", "Enter"));
  await game.says(/rows.*2 to 45/i);
  await game.send(keys("Escape"));
  await game.control("Rows: 46").waitFor();
  await game.send(keys("Escape"));
  await game.shows([]);
});
