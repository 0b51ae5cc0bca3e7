// Asks the server, with the token that ../access.rs describes.

/* exported addressOf, askServer, whyDisconnected */

/** A proxy's path may lack its last slash. */
const SERVER = location.origin + location.pathname.replace(/\/?$/, "/");
const TOKEN_KEY = `minesweeper/live-token ${SERVER}`;

/** The server has put it into this page, if the address had it. */
const givenToken = document.body.dataset.token ?? "";

/** The server, or a proxy before it, has refused. The message is the cure. */
class Refusal extends Error {}

/** Moves the token out of the address, which gets copied and shown on projectors. */
function storeToken() {
  const address = new URL(location.href);
  // As text, since `searchParams` would write the game's settings anew.
  const pairs = address.search.slice(1).split("&");
  const kept = pairs.filter((pair) => pair && !pair.startsWith("token="));
  try {
    if (givenToken) localStorage.setItem(TOKEN_KEY, givenToken);
  } catch {
    // Without storage, only the address can bring it through a reload.
    kept.push(`token=${givenToken}`);
  }
  address.search = kept.join("&");
  history.replaceState(null, "", address);
}

/** The stored one comes first, since another tab may have brought a newer one. */
function currentToken() {
  try {
    return localStorage.getItem(TOKEN_KEY) ?? givenToken;
  } catch {
    return givenToken;
  }
}

/**
 * @param {"check" | "frame" | "game" | "news"} path
 * @param {Record<string, string>} [parameters]
 */
function addressOf(path, parameters = {}) {
  return `${SERVER}${path}?${new URLSearchParams({ ...parameters, token: currentToken() })}`;
}

/** @param {string} address */
async function askServer(address) {
  const response = await fetch(address, { redirect: "manual" });
  // A hosted editor sends us to its sign-in page. Codespaces does so every three hours.
  if (response.type === "opaqueredirect" || response.status === 401) {
    throw new Refusal("Your sign-in has run out. Reload this page.");
  }
  if (response.status === 403) throw new Refusal("Open the address that cargo live has printed.");
  if (!response.ok) throw new Error(response.statusText);
  return response;
}

/** @param {unknown} error What `askServer` has thrown. */
function whyDisconnected(error) {
  if (error instanceof Refusal) return error.message;
  return "cargo live does not answer. Start it again, or reload this page if it is running.";
}

storeToken();
