import { setTimeout as sleep } from "node:timers/promises";

/** Only a failing test waits this long, so it can allow for a very busy machine. */
export const PATIENCE_MS = 60_000;

/** Repeats `check` until it does not throw, and returns its result. */
export async function until(check) {
  const deadline = Date.now() + PATIENCE_MS;
  // The pauses grow, or the checks would take the processor from the game that they wait for.
  for (let pause = 20; ; pause = Math.min(1.5 * pause, 200)) {
    try {
      return await check();
    } catch (error) {
      if (Date.now() > deadline) throw error;
    }
    await sleep(pause);
  }
}
