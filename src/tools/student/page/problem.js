// What stands in for the game when it cannot start or go on.

/* global canvas, element, make, send */
/* exported giveUp, listenToGraphics, showCrash */

/** The headline, the line of code, the panic's message and the hint, as crash.rs has them. */
const CRASH = /^(.*)\n\n(?: {4}(.*)\n\n)?(?:(Rust says: [^]*)\n\n)?(Hint: .*)$/;

/**
 * The first problem is the cause of any later one, so only that is shown.
 * @param {string} headline
 * @param {...HTMLElement} parts
 */
function giveUp(headline, ...parts) {
  if (canvas.hidden) return;
  canvas.hidden = true;
  element("game").hidden = true;
  element("problem").hidden = false;
  element("problem").append(make("h1", headline), ...parts);
}

/** @param {string} text */
function showCrash(text) {
  const [, headline = text, code, message, hint] = CRASH.exec(text) ?? [];
  const advice = make("p", "If this is your game, mend the code and build the page again. ");
  advice.append(Object.assign(make("button", "Reload"), { onclick: () => location.reload() }));
  const parts = [
    make("pre", code),
    make("p", message),
    Object.assign(make("p", hint), { className: "hint" }),
    advice,
  ];
  giveUp(headline, ...parts.filter((part) => part.textContent));
}

/** A tablet takes the graphics from a page in the background. A reload goes on with the game. */
function listenToGraphics() {
  canvas.addEventListener("webglcontextlost", (event) => {
    if (canvas.hidden) return;
    event.preventDefault(); // Or they would never come back.
    send("hidden");
    const reload = () => document.hidden || location.reload();
    const button = Object.assign(make("button", "Reload"), { onclick: reload });
    giveUp("The browser has taken the graphics away.", button);
    canvas.addEventListener("webglcontextrestored", reload);
    document.addEventListener("visibilitychange", reload);
  });
}
