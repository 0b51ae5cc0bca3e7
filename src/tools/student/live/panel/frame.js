// Runs in the game's own page, before its scripts, when live.js holds that page in a frame. It
// brings the game from there, and answers what src/window/app/handover.rs asks.

/* global canvas, drawFrame, element, focusBoard, services */

/** Of what the sketch prints, only the end is kept: it may print in every frame. */
const MAX_PRINTED = 20_000;

/** @param {Link} link */
function joinLivePage(link) {
  let [isReady, inherited] = [false, ""];
  const ready = () => {
    if (!isReady) queueMicrotask(link.onReady);
    isReady = true;
  };
  new MutationObserver(ready).observe(element("problem"), { childList: true });
  link.focus = focusBoard;
  document.body.classList.remove("embedded");

  const own = { ...services };
  const isGames = (/** @type {string} */ text) => /^.*\/games-\d+(\n|$)/.test(text);
  Object.assign(services, printing(link), handing(link, ready), {
    inherited: () => (inherited = link.inherited()),
    query: () => parent.location.search,
    address: () => parent.location.href.replace(/[?#].*/, ""),
    setQuery(/** @type {string} */ search) {
      if (link.isTrial) return;
      parent.history.replaceState(
        null,
        "",
        Object.assign(new URL(parent.location.href), { search }),
      );
    },
    save(/** @type {string} */ request) {
      if (link.isTrial) return;
      // A move that is made again stores no item or record again.
      if (isGames(request) || isReady || !inherited) own.save?.(request);
    },
    crash(/** @type {string} */ text) {
      link.outcome = "crashed";
      own.crash?.(text);
      const advice = element("problem").lastElementChild;
      if (advice) advice.textContent = "Mend the code and save it, and this game goes on.";
    },
  });
  // The student has only turned to the editor, so the game does not pause.
  document.addEventListener("visibilitychange", (event) => {
    if (document.hidden && !canvas.hidden) event.stopImmediatePropagation();
  });
}

/** @param {Link} link */
function printing(link) {
  let [printed, isDue] = ["", false];
  const show = (/** @type {string} */ text) => {
    printed = text.length > 2 * MAX_PRINTED ? `…${text.slice(-MAX_PRINTED)}` : text;
    if (isDue) return;
    isDue = true;
    queueMicrotask(() => {
      isDue = false;
      link.onPrint(printed);
    });
  };
  link.game.then(() => show(""));
  return {
    print: (/** @type {string} */ text) => show(printed + text),
    forgetPrinted: () => show(""),
  };
}

/**
 * @param {Link} link
 * @param {() => void} ready
 */
function handing(link, ready) {
  let [view, game, wantsGame] = ["", "", false];
  /** The game up to the latest move, and up to the latest that the step view has recorded. */
  let [moved, watched] = ["", ""];
  link.handOver = () => {
    if (!view) return undefined;
    wantsGame = true;
    drawFrame();
    wantsGame = false;
    // After a crash nothing can be asked. The move that led to it is made again.
    if (canvas.hidden) return moved ? `${view}\nagain\n${moved}` : undefined;
    return `${view}\n${game}`;
  };
  /** @type {Record<string, (text: string) => string | void>} */
  const answers = {
    moving: (text) => void (moved = text),
    reached: () => void (link.outcome = "reached"),
    watched: () => void (watched = moved),
    drawn(text) {
      view = text;
      if (!link.isTrial) link.onStepView(text.includes("StepThrough"));
      ready();
      return wantsGame ? "game" : "";
    },
    standing: (text) => void (game = `\n${text}`),
    // The mines may have been laid by that very move.
    stepping: (text) => void (game = `again\n${text.split("\n")[0]}${watched.replace(/.*/, "")}`),
  };
  return answers;
}

Object.assign(window, {
  unpack() {
    const { link } = /** @type {Element & {link: Link}} */ (frameElement);
    joinLivePage(link);
    return { arrayBuffer: () => link.game };
  },
});
