// What a screen reader and the Tab key meet.

import assert from "node:assert/strict";
import { test } from "node:test";
import { PHONE, openPage } from "./support/browser.js";
import { FIRST, MONDAY, keys, readMove, winningMoves } from "./support/game.js";
import { until } from "./support/until.js";

/** Finds a button as a finger does under a screen reader, and presses it with no pointer. */
async function exploreAndPress(game, at, name) {
  const place = at.map((pixels) => pixels / game.scale);
  await until(async () => {
    const found = await game.page.evaluateHandle((at) => document.elementFromPoint(...at), place);
    assert.match(await found.getAttribute("aria-label"), name);
    // Chromium and WebKit send these for a screen reader's double tap.
    for (const type of ["mousedown", "mouseup", "click"]) await found.dispatchEvent(type);
  });
}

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
  await game.says(/Row 5, column 2: the mine that was hit\..*The numbers showed a mine/s);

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
  await game.focuses(/^Minesweeper board/);
  for (const name of ["Flag mode", "New board", "Restart", "Menu", "Undo", "Hint", "Pause"]) {
    await game.send(keys("Tab"));
    await game.focuses(new RegExp(`^${name}$`));
  }
  await game.send(keys("Enter"));
  await game.showsPause();
  await game.control("Flag mode").focus();
  await game.send(keys(" "));
  await game.page.getByRole("button", { name: "Flag mode", pressed: true }).waitFor();
});

test("the form's alert is spoken, and names the field and its range", async (t) => {
  const game = await openPage(t, { ...MONDAY, start: "4,4" });
  await game.send(keys("n", ..."46", "Enter"));
  await game.says(/rows.*2 to 45/i);
  await game.send(keys("Escape"));
  await game.focuses(/^Rows$/);
  assert.equal(await game.field("Rows").inputValue(), "46");
  await game.send(keys("Escape"));
  await game.shows([]);
});

test("in a dialog the browser's focus is the game's, and each control is named once", async (t) => {
  const game = await openPage(t, { ...MONDAY, start: "4,4" });
  await game.send(keys("m", "Tab", "ArrowDown"));
  await game.focuses(/^Retry$/);
  await game.says(/Escape closes\.$/);
  await game.page.getByRole("dialog", { name: "Menu" }).getByLabel("Help").focus();
  await game.send(keys("Enter"));
  await game.reads(/Open every safe button.*Long press/);
  await game.send(keys("Escape"));
  await game.focuses(/^Minesweeper board/);
});

test("Space after Restart or Hint goes to the board", async (t) => {
  const game = await openPage(t);
  await game.play([FIRST]);
  await game.control("Hint").press("Enter");
  await game.says(/Flag \(5, 2\)/);
  await game.focuses(/^Minesweeper board/);
  await game.send(keys("f"));
  await game.hasSaved(["o4,4", "f5,2"]);
  await game.control("Restart").press(" ");
  await game.send(keys(" "));
  await game.hasSaved(["o5,2"]);
});

test("the focus stays with its control, and a double Enter on one that goes opens nothing", async (t) => {
  const game = await openPage(t);
  await game.play([FIRST, "open 5 2"]);
  await game.control("Retry").waitFor();
  await game.control("Undo").press("Enter");
  await game.control("Retry").waitFor({ state: "detached" });
  await game.focuses(/^Undo$/);

  await game.start({ rows: 0 });
  await game.control("Dismiss").focus();
  // Together, or a slow machine would make two presses of it.
  const [down, up] = ["keyDown", "keyUp"].map((type) => ({ type, key: "Enter", text: "\r" }));
  await Promise.all([down, up, down, up].map((it) => game.cdp.send("Input.dispatchKeyEvent", it)));
  await game.focuses(/^Minesweeper board/);
  await game.send(keys("f"));
  await game.hasSaved(["f0,0"]);
});

test("a screen reader on a phone wins a game with no keyboard", async (t) => {
  const [game, moves] = [await openPage(t, MONDAY, PHONE), winningMoves()];
  await game.reads(/10 mines\. Open every safe button.*10 left.*Time 0:00.*Seed monday/);
  let mode = "open";
  for (const { kind, row, col } of moves.map(readMove)) {
    if (kind !== mode) await exploreAndPress(game, await game.placeOf("Flag mode"), /Flag mode/);
    await exploreAndPress(
      game,
      game.at(row, col),
      new RegExp(`^Row ${row}, column ${col}: covered`),
    );
    mode = kind;
  }
  await game.shows(moves);
  await game.control("Row 5, column 1: 1").waitFor();
});

test("a screen reader scrolls the board, and finds no button in a pause", async (t) => {
  const game = await openPage(t, { ...MONDAY, rows: 9, cols: 18, mines: 90, start: "0,0" }, PHONE);
  const buttons = game.page.getByRole("button", { name: /^Row/ });
  await buttons.first().waitFor();
  assert.equal(await game.control("Row 8, column 17: covered").count(), 0);
  await game.control("Scroll the board right").dispatchEvent("click");
  await game.control("Row 8, column 17: covered").waitFor();
  await game.control("Pause").dispatchEvent("click");
  await game.control("Continue").waitFor();
  assert.equal(await buttons.count(), 0);
});

test("among 2,025 buttons, a flag changes one element and the pointer none", async (t) => {
  const game = await openPage(t, { ...MONDAY, rows: 45, cols: 45 }, { height: 900 });
  await game.control("Row 44, column 44: covered").waitFor();
  const changes = await game.page.evaluateHandle(() => {
    const changes = [];
    const all = { attributeFilter: ["aria-label"], childList: true, subtree: true };
    new MutationObserver((records) => {
      changes.push(...records.map(({ target }) => target.ariaLabel));
    }).observe(document.getElementById("buttons"), all);
    return changes;
  });
  await game.send([1, 2, 3].map((row) => ["move", ...game.at(row, row)]));
  await game.play(["flag 7 8"]);
  await game.control("Row 7, column 8: flag").waitFor();
  assert.deepEqual(await changes.jsonValue(), ["Row 7, column 8: flag"]);
});
