// Whatever is saved, and wherever the page has been, the game comes back with its moves and its
// clock. This tries that in a random order. To try another: SEED=2 .ci/e2e live -t whatever
//
// The sketch is compiled only once. A text in it says which function is to fail, and a stand-in for
// the compiler copies that text from each save into the program.

import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { test } from "node:test";
import { MONDAY, keys, readMove, winningMoves } from "../support/game.js";
import { Live, asLive, edited, openLive } from "../support/live.js";
import { until } from "../support/until.js";
import { FOLDER } from "./starter.js";

const SEED = Number(process.env.SEED ?? 1);
/** These run again only in a replay, as for an undo. */
const AT_THE_START = ["setup", "set_mines"];
const IN_EACH_MOVE = "click mouse_pressed is_won draw tile count_mines neighbors is_valid";
const FUNCTIONS = [...AT_THE_START, ...IN_EACH_MOVE.split(" ")];
const SKIPPED_SECONDS = 30;
/** It is quicker to paint. */
const SMALL_WINDOW = { width: 800, height: 520 };
const PLAN_LENGTH = 40;

/** The plan is such as "is_won loop 4,7 12": from the press on (4, 7) on, in the twelfth save. */
const FAULTS = `
static PLAN: &str = "@@PLAN@@";
static IS_ARMED: std::sync::OnceLock<()> = std::sync::OnceLock::new();

fn arm(row: i32, col: i32) {
    if std::hint::black_box(PLAN).contains(&format!(" {row},{col} ")) {
        IS_ARMED.get_or_init(|| ());
    }
}

fn fail_in(function: &str) {
    let Some(rest) = std::hint::black_box(PLAN)[2..].strip_prefix(function) else { return };
    if rest.contains(" now ") || IS_ARMED.get().is_some() {
        assert!(!rest.starts_with(" panic"), "as planned");
        loop {}
    }
}
`;

const REUSE_BUILDS = `
for word; do [ "$before" = -o ] && program=$word; before=$word; done
kept=$(dirname "$0")/$(basename "$program")
plan='@@[a-z_0-9, ]\\{${PLAN_LENGTH}\\}@@'
case "$*" in *--crate-name=sketch*)
  grep -q compile_error src/main.rs && exec $rustc "$@"
  [ -e "$kept" ] || { $rustc "$@" && cp "$program" "$kept.$$" && mv "$kept.$$" "$kept"; exit; }
  case $program in
    *.wasm) LC_ALL=C exec sed "s/$plan/$(grep -o "$plan" src/main.rs)/g" "$kept" >"$program" ;;
    *) exec cp "$kept" "$program" ;;
  esac
esac`;

/** Its `display_win_message` is wrong, so that there is always a check to open. */
function sketchWith(plan) {
  let sketch = edited(" && !button.is_flagged() {\n                button.t", " { button.t");
  for (const name of FUNCTIONS) {
    const arms = name === "click" ? "arm(row, col);" : "";
    sketch = sketch.replace(new RegExp(`fn ${name}\\(.*{`, "g"), `$& ${arms} fail_in("${name}");`);
  }
  return sketch + FAULTS.replace("@@PLAN@@", `@@${plan.padEnd(PLAN_LENGTH)}@@`);
}

/** Park and Miller's generator. */
let randomState = SEED;
function randomBelow(limit) {
  randomState = (randomState * 48271) % 2147483647;
  return randomState % limit;
}

function shuffled(list) {
  const left = [...list];
  return list.map(() => left.splice(randomBelow(left.length), 1)[0]);
}

class Student {
  moves = [];
  movesToMake = winningMoves();
  saves = 0;
  /** All that they have done, for the message of a failure. */
  log = [];
  /** The clock as they last saw it, and when that was. */
  seconds = 0;
  seenAt = Date.now();

  constructor(live, game) {
    this.live = live;
    this.game = game;
  }

  save(plan) {
    this.log.push(`save ${plan}`);
    return this.game.save(sketchWith(`${plan} ${++this.saves}`));
  }

  async move() {
    const move = this.movesToMake.shift();
    this.log.push(move);
    this.moves.push(move);
    await this.game.play([move]);
  }

  async readClock() {
    const text = await this.game.root.locator("#lines").textContent();
    const [, minutes, seconds] = text.match(/Time (\d+):(\d+)/);
    return 60 * minutes + Number(seconds);
  }

  /** Puts the frame's clock forward. */
  async think() {
    const wanted = this.seconds + SKIPPED_SECONDS;
    await this.game.root.locator("html").evaluate((_, millis) => {
      const now = performance.now.bind(performance);
      performance.now = () => now() + millis;
      dispatchEvent(new Event("resize"));
    }, 1000 * SKIPPED_SECONDS);
    await until(async () => assert.ok((this.seconds = await this.readClock()) >= wanted));
    this.seenAt = Date.now();
  }

  /** The code is fine until their next move, or the undo after it. */
  async playInto({ name, kind }) {
    const { row, col } = readMove(this.movesToMake[0]);
    await this.save(`${name} ${kind} ${row},${col}`);
    await this.think();
    await this.move();
    if (AT_THE_START.includes(name)) {
      await this.game.shows(this.moves);
      await this.think();
      await this.game.send(keys("u"));
    }
    await this.game.crashes(kind === "loop" ? /an endless loop/ : /as planned/);
  }

  async leaveInspection() {
    if ((await this.game.part("board").textContent()) !== "My board") return;
    this.log.push("My board");
    await this.game.changes(() => this.game.part("board").dblclick());
  }

  async hasTheirGame() {
    await this.game.shows(this.moves);
    const seconds = await this.readClock();
    const latest = this.seconds + (Date.now() - this.seenAt) / 1000 + 2;
    assert.ok(this.seconds <= seconds && seconds <= latest, `${this.seconds} s became ${seconds}`);
  }

  /** Waits for the frame of a page that has just been loaded. */
  arrives() {
    return this.game.tells("status", /latest save/);
  }
}

/** Where the page can go while the code is wrong. */
const DETOURS = {
  async "a save that does not build"(student) {
    student.live.write(`${sketchWith("none")} compile_error!("on purpose");`);
    await student.game.tells("errors", /on purpose/);
    await student.game.page.reload();
    await student.game.root.locator("html").waitFor();
    await student.save("setup panic now");
  },
  async "a check"({ game }) {
    await game.tells("progress", /done/);
    await game.changes(() => game.part("stepping").getByRole("button").click());
  },
  async "a check, and back"(student) {
    await DETOURS["a check"](student);
    await student.leaveInspection();
  },
  async "the steps up to the crash"(student) {
    await student.leaveInspection();
    const { game } = student;
    await game.changes(() => game.root.getByRole("button", { name: "Step through it" }).click());
  },
  async "a reload"(student) {
    await student.game.page.reload();
    await student.arrives();
  },
  async "a restart of the server"(student) {
    await student.live.stop();
    await student.game.tells("status", /does not answer/);
    await student.live.start();
    await student.arrives();
  },
  async "a new tab"(student) {
    const { game, live } = student;
    student.game = Object.assign(asLive(await game.sibling(), live), {
      settings: game.settings,
      board: game.board,
    });
    await game.page.close({ runBeforeUnload: true });
    await student.game.start({});
    await student.arrives();
  },
};

test("whatever is saved, and wherever the page has been, the game comes back", async (t) => {
  writeFileSync(`${FOLDER}/checks/steps.txt`, "rule Both\nstep display_win_message 1\n");
  const live = new Live(t, FOLDER);
  live.beforeRustc(REUSE_BUILDS);
  live.write(sketchWith("none"));
  const options = { ...SMALL_WINDOW, expected: /Failed to load resource|unreachable/ };
  const student = new Student(live, await openLive(t, await live.start(), MONDAY, options));
  await student.move();

  const faults = shuffled(FUNCTIONS.flatMap((name) => ["panic", "loop"].map((kind) => ({ name, kind }))));
  const detours = shuffled([...Object.keys(DETOURS), ...Object.keys(DETOURS)]);
  try {
    while (faults.length) {
      await student.hasTheirGame();
      await student.think();
      const [first, second] = faults.splice(0, 2);
      if (randomBelow(2)) await student.playInto(first);
      else await student.save(`${first.name} ${first.kind} now`);
      for (const plan of [`${second.name} ${second.kind} now`, "none"]) {
        // Spread evenly, so that none is left over.
        if (randomBelow(faults.length + (plan === "none" ? 1 : 2)) < detours.length) {
          student.log.push(detours.at(-1));
          await DETOURS[detours.pop()](student);
        }
        await student.save(plan);
      }
      await student.leaveInspection();
    }
    await student.hasTheirGame();
    assert.equal((await student.game.saved()).match(/^game /gm).length, 1);
  } catch (error) {
    t.diagnostic(`With seed ${SEED}: ${student.log.join("; ")}`);
    throw error;
  }
});
