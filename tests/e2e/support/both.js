import { test } from "node:test";
import { openPage } from "./browser.js";
import { openWindow } from "./window.js";

/** One test for a window and one for a browser. `body` gets a function that opens the game. */
export function testBoth(name, body) {
  for (const [place, open] of Object.entries({ window: openWindow, browser: openPage })) {
    test(`${place}: ${name}`, (t) => body((...args) => open(t, ...args), t));
  }
}
