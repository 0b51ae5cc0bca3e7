// The game in Chromium, played through the browser's own input events.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { after } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { pathToFileURL } from "node:url";
import { chromium } from "playwright-core";
import { PNG } from "pngjs";
import { Game, MONDAY } from "./game.js";
import { PAGE } from "./program.js";
import { PATIENCE_MS, until } from "./until.js";

const which = (name) => String(execFileSync("which", [name])).trim();
export const CHROMIUM = process.env.CHROMIUM ?? which("chromium");
/** The same engine without the browser's own windows, which cost more than most tests. */
const HEADLESS = process.env.CHROMIUM ?? which("chromium-headless-shell");
const isRoot = process.getuid?.() === 0;
export const FLAGS = [
  ...["--use-angle=swiftshader", "--enable-unsafe-swiftshader"],
  // Only the game's WebGL goes through that emulated graphics card, and not the whole page.
  "--disable-gpu-compositing",
  ...["--disable-background-networking", "--disable-component-update", "--disable-sync"],
  ...(isRoot ? ["--no-sandbox"] : []),
];
export const ADDRESS = pathToFileURL(PAGE).href;
export const PHONE = { width: 360, height: 640, scale: 2, touch: true };
/** Only the whole browser lets a page copy after a key or a click, as a player's does. */
export const MAY_COPY = { program: CHROMIUM };
const BUTTONS = { left: 1, right: 2, middle: 4 };

const browsers = new Map();
after(() => Promise.all([...browsers.values()].map(async (browser) => (await browser).close())));

/** One browser for each program and set of flags serves a whole file of tests. */
function launch(executablePath, extra) {
  const options = { executablePath, chromiumSandbox: !isRoot, args: [...FLAGS, ...extra] };
  const key = String([executablePath, ...extra]);
  if (!browsers.has(key)) browsers.set(key, chromium.launch(options));
  return browsers.get(key);
}

/** An empty tab with its own storage. A console error or a network request fails the test. */
export async function newTab(t, options = {}) {
  const { width = 880, height = 700, scale = 1, touch = false, flags = [], expected } = options;
  const screen = { viewport: { width, height }, deviceScaleFactor: scale };
  const browser = await launch(options.program ?? HEADLESS, flags);
  const context = await browser.newContext({ ...screen, hasTouch: touch, isMobile: touch });
  const faults = [];
  context.setDefaultTimeout(PATIENCE_MS);
  context.on("weberror", (error) => faults.push(error.error().message));
  context.on("dialog", (dialog) => faults.push(dialog.message()) && dialog.dismiss());
  context.on("console", (message) => {
    // The software renderer remarks on being slow.
    const isFault = /error|warning/.test(message.type()) && !/GPU stall/.test(message.text());
    if (isFault && !expected?.test(message.text())) faults.push(message.text());
  });
  context.on("request", (request) => {
    if (!options.mayFetch && !request.isNavigationRequest()) faults.push(request.url());
  });
  t.after(async () => {
    await context.close();
    assert.deepEqual(faults, []);
  });
  return tabIn(context, scale);
}

async function tabIn(context, scale) {
  const page = await context.newPage();
  const cdp = await context.newCDPSession(page);
  return Object.assign(new PageGame(), { page, root: page, scale, cdp });
}

/** A static host on this machine, with the game at every path but those of `pages`. */
export async function host(t, pages = {}) {
  const requests = [];
  const server = createServer((request, response) => {
    requests.push(request.url.replace(/\?.*/, ""));
    response.writeHead(200, { "content-type": "text/html", connection: "close" });
    response.end(pages[requests.at(-1)] ?? readFileSync(PAGE));
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  t.after(() => server.close());
  return { port: server.address().port, requests };
}

export async function openPage(t, settings = MONDAY, options = {}) {
  return (await newTab(t, options)).open(settings);
}

/** `root` is the page, or the frame in it that has the game. */
class PageGame extends Game {
  address = ADDRESS;
  #mouse = { x: 0, y: 0, buttons: 0 };

  start(settings) {
    return this.page.goto(`${this.address}?${new URLSearchParams(settings)}`);
  }

  /** Another tab of the same browser, which shares its storage. */
  sibling() {
    return tabIn(this.page.context(), this.scale);
  }

  /** Presses and moves go out without waiting for the page to take the ones before. */
  async send(events) {
    const [mouse, sent] = [this.#mouse, []];
    const dispatch = (type, more) => {
      return this.cdp.send("Input.dispatchMouseEvent", { type, ...mouse, ...more });
    };
    for (const [kind, first, second] of events) {
      if (kind === "move") {
        Object.assign(mouse, { x: first / this.scale, y: second / this.scale });
        const button = Object.keys(BUTTONS).find((name) => mouse.buttons & BUTTONS[name]);
        sent.push(dispatch("mouseMoved", { button }));
      } else if (kind === "down" || kind === "up") {
        mouse.buttons = (mouse.buttons & ~BUTTONS[first]) | (kind === "down" && BUTTONS[first]);
        const type = kind === "down" ? "mousePressed" : "mouseReleased";
        sent.push(dispatch(type, { button: first, clickCount: 1 }));
      } else {
        await Promise.all(sent.splice(0));
        if (kind === "key") await this.page.keyboard.press(first);
        else await dispatch("mouseWheel", { deltaX: 60 * first, deltaY: 60 * second });
      }
    }
    await Promise.all(sent);
  }

  /** Each event is "Start", "Move" or "End", and then the places of the fingers that are down. */
  touch(...events) {
    const finger = ([x, y], id) => ({ x: x / this.scale, y: y / this.scale, id });
    const dispatch = ([kind, ...places]) => {
      const event = { type: `touch${kind}`, touchPoints: places.map(finger) };
      return this.cdp.send("Input.dispatchTouchEvent", event);
    };
    // All at once, or a slow machine would turn a tap into a long press.
    return Promise.all(events.map(dispatch));
  }

  async drop(file) {
    const data = { items: [], files: [file], dragOperationsMask: 1 };
    for (const type of ["dragEnter", "dragOver", "drop"]) {
      await this.cdp.send("Input.dispatchDragEvent", { type, x: 300, y: 300, data });
    }
  }

  async picture() {
    const { width, height, data } = PNG.sync.read(await this.page.screenshot());
    return { width, height, at: (x, y) => data.readUIntBE(4 * (y * width + x), 3) };
  }

  saved(name = "games-4") {
    const read = (_, name) => localStorage.getItem(`minesweeper/${name}`) ?? "";
    return this.root.locator("html").evaluate(read, name);
  }

  resize(width, height) {
    return this.page.setViewportSize({ width, height });
  }

  async clipboard() {
    await this.page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
    return this.page.evaluate(() => navigator.clipboard.readText());
  }

  async copy(text) {
    await this.clipboard();
    await this.page.evaluate((text) => navigator.clipboard.writeText(text), text);
  }

  /** A frame is a run of the page's script that draws. */
  async countFrames(millis) {
    const counter = await this.page.evaluateHandle(() => {
      const [counter, gl] = [{ frames: 0 }, document.querySelector("canvas").getContext("webgl")];
      let isCounted = false;
      gl.clear = (mask) => {
        if (!isCounted) counter.frames += 1;
        isCounted = true;
        queueMicrotask(() => (isCounted = false));
        WebGLRenderingContext.prototype.clear.call(gl, mask);
      };
      return counter;
    });
    await sleep(millis);
    return counter.evaluate((counter) => counter.frames);
  }

  control(name) {
    return this.root.getByRole("button", { name, exact: true });
  }

  field(name) {
    return this.root.getByRole("textbox", { name, exact: true });
  }

  /** Waits until the control or field of this name has the focus. */
  focuses(pattern) {
    const focused = () => document.hasFocus() && document.activeElement.ariaLabel;
    return until(async () => assert.match(await this.root.evaluate(focused), pattern));
  }

  /** Waits until a screen reader can find this among the text on the screen. */
  reads(pattern) {
    return until(async () =>
      assert.match(await this.root.locator("#lines").textContent(), pattern),
    );
  }

  /** The middle of a control or a field. */
  async placeOf(name) {
    const { x, y, width, height } = await this.control(name).or(this.field(name)).boundingBox();
    return [x + width / 2, y + height / 2].map((css) => css * this.scale);
  }

  /** Waits until the live region has said this. */
  says(pattern) {
    return until(async () => assert.match(await this.root.getByRole("log").textContent(), pattern));
  }
}
