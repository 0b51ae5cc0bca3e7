// What stands in for the game when it cannot start or go on.

/* global canvas, element, make */
/* exported giveUp, makeReloadButton, showCrash, showEmptyWindow, showStop */

/** Its players are visitors, who cannot mend it, and must not read its maker's mistakes. */
const IS_IN_GALLERY = document.getElementById("maker") !== null;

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

function makeReloadButton() {
  const button = make("button", "Reload");
  button.onclick = () => location.reload();
  return button;
}

/** @param {string} message */
function showEmptyWindow(message) {
  element("problem").classList.add("empty");
  giveUp(message);
}

/** @param {unknown} error */
function showStop(error) {
  if (IS_IN_GALLERY) {
    element("problem").classList.add("calm");
    giveUp("This game cannot go on from here.", makeReloadButton());
  } else {
    giveUp("The game has stopped.", make("p", String(error)));
  }
}

/** @param {string} text A line each for the headline, the code and the hint, then the message. */
function showCrash(text) {
  if (IS_IN_GALLERY) return showStop(text);
  const [headline = "", code, hint, ...messageLines] = text.split("\n");
  const message = messageLines.join("\n");
  const parts = [];
  if (code) parts.push(make("pre", code));
  if (message) parts.push(make("p", `Rust says: ${message}`));

  const hintParagraph = make("p", `Hint: ${hint}`);
  hintParagraph.className = "hint";
  const advice = make("p", "If this is your game, mend the code and build the page again. ");
  advice.append(makeReloadButton());
  giveUp(headline, ...parts, hintParagraph, advice);
}
