// Runs in the game's own page, before its scripts, when stages.js holds that page in a frame. It
// brings the game from there, and answers what src/window/app/handover.rs asks.

/* global canvas, drawFrame, element, focusBoard, make, services, stopFrames, wasm_exports */

/** Of what the sketch prints, only the end is kept: it may print in every frame. */
const MAX_PRINTED = 20_000;
/** A request to store the unfinished games begins with their key. */
const SAVES_GAMES = /^.*\/games-\d+(\n|$)/;

/** @typedef {Record<string, (text: string) => string | void>} LiveServices */

/** @param {Link} link */
function joinLivePage(link) {
  let isReady = false;
  let inherited = "";
  const becomeReady = () => {
    if (!isReady) queueMicrotask(link.onReady);
    isReady = true;
  };
  new MutationObserver(becomeReady).observe(element("problem"), { childList: true });
  link.focus = focusBoard;
  link.stop = stopFrames;
  document.body.classList.remove("embedded");

  const pageServices = { ...services };
  /** @type {LiveServices} */
  const liveServices = {
    ...addressServices(),
    ...printServices(link),
    ...handoverServices(link, becomeReady),
    ...inspectionServices(link, becomeReady),
    inherited(constants) {
      inherited = link.inherited(constants);
      return inherited;
    },
    // The handover does this job. 0 is no game, and not even one that the address names.
    tabGame: () => (link.startsAfresh ? "0" : ""),
    setTabGame() {},
    save(request) {
      // A move that is made again stores no item or record again.
      const isReplaying = inherited !== "" && !isReady;
      if (!isReplaying || SAVES_GAMES.test(request)) pageServices.save?.(request);
    },
    crash(text) {
      pageServices.crash?.(text);
      const advice = element("problem").lastElementChild;
      if (advice) advice.textContent = "Mend the code and save it, and this game goes on.";
      if (!link.inspectCrash) return;
      const button = make("button", "Step through it");
      button.onclick = link.inspectCrash;
      advice?.before(button);
    },
  };
  Object.assign(services, liveServices);
  // The student has only turned to the editor, so the game does not pause.
  document.addEventListener("visibilitychange", (event) => {
    if (document.hidden && !canvas.hidden) event.stopImmediatePropagation();
  });
}

/**
 * The game's settings are in the address of the page around it.
 * @returns {LiveServices}
 */
function addressServices() {
  return {
    query: () => parent.location.search,
    // Share's link starts with this, and so it has no token.
    address: () => parent.location.origin + parent.location.pathname,
    setQuery(search) {
      const address = new URL(parent.location.href);
      address.search = search;
      parent.history.replaceState(null, "", address);
    },
  };
}

/**
 * @param {Link} link
 * @returns {LiveServices}
 */
function printServices(link) {
  let printed = "";
  let isUpdateQueued = false;
  /** @param {string} text */
  function setPrinted(text) {
    // It is cut only now and then, since that copies it.
    printed = text.length > 2 * MAX_PRINTED ? `…${text.slice(-MAX_PRINTED)}` : text;
    if (isUpdateQueued) return;
    isUpdateQueued = true;
    queueMicrotask(() => {
      isUpdateQueued = false;
      link.onPrint(printed);
    });
  }
  link.game.then(() => setPrinted(""));
  return {
    print: (text) => setPrinted(printed + text),
    forgetPrinted: () => setPrinted(""),
  };
}

/**
 * For a check or a crash that is stepped through. See src/window/inspection.rs.
 * @param {Link} link
 * @param {() => void} onDrawn
 * @returns {LiveServices}
 */
function inspectionServices(link, onDrawn) {
  return {
    // A crash ends in an error here, which `serve` catches.
    catch: (address) => wasm_exports.run_job(Number(address)),
    wantsCrashInspected: () => (link.wantsCrashInspected ? "yes" : ""),
    checkToInspect: () => link.check,
    bookmark: () => link.bookmark,
    inspected(bookmark) {
      link.bookmark = bookmark;
      link.onStepView(true);
      onDrawn();
    },
  };
}

/**
 * Keeps the handover up to date, since after a crash nothing can be asked. Its lines are listed in
 * src/window/app/handover.rs.
 *
 * The game calls these services from src/platform/live_page.rs:
 *
 *   moving     before each move, with the game and that move, in case it crashes
 *   watched    when the step view has recorded that move
 *   drawn      after each frame, with the view; the answer "game" asks for one of the next two
 *   standing   with the game as it stands
 *   stepping   the same, while the step view shows a move
 *
 * @param {Link} link
 * @param {() => void} onDrawn
 * @returns {LiveServices}
 */
function handoverServices(link, onDrawn) {
  // These three make up the handover.
  let view = "";
  let game = "";
  let millis = "0";
  /** That of `game`. Empty if the game is to be asked for in any case. */
  let stamp = "";
  /** The game up to the latest move. */
  let moved = "";
  /** The game up to the latest move that the step view has recorded. */
  let watched = "";

  /** @param {string} text */
  function setGame(text) {
    game = text;
    queueMicrotask(link.onGameChange);
  }
  link.handover = () => (view && game ? [view, game, millis].join("\n") : undefined);
  link.updateHandover = () => {
    stamp = "";
    if (view) drawFrame();
  };
  return {
    moving(text) {
      moved = text;
      stamp = "";
      millis = "0";
      setGame(`again\n${text}`);
    },
    watched() {
      watched = moved;
    },
    drawn(text) {
      const [newStamp = "", newMillis = "", ...viewLines] = text.split("\n");
      const wantsGame = newStamp !== stamp;
      stamp = newStamp;
      millis = newMillis;
      view = viewLines.join("\n");
      link.onStepView(view.includes("StepThrough"));
      onDrawn();
      return wantsGame ? "game" : "";
    },
    standing: (text) => setGame(`\n${text}`),
    stepping(text) {
      // The first line is the latest, since the mines may have been laid by that very move.
      const [firstLine] = text.split("\n");
      const laterLines = watched.split("\n").slice(1);
      setGame(["again", firstLine, ...laterLines].join("\n"));
    },
  };
}

// The page unpacks its game when its services are there. This takes the place of that.
Object.assign(window, {
  unpack() {
    const { link } = /** @type {Element & {link: Link}} */ (frameElement);
    joinLivePage(link);
    return { arrayBuffer: () => link.game };
  },
});
