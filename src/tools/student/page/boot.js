// Unpacks and runs the other scripts. Old browsers must be able to read this one.

/* exported unpack */

/** @param {string} id The element that holds a file, as gzip in base 64. */
function unpack(id) {
  const binary = atob(/** @type {HTMLElement} */ (document.getElementById(id)).textContent);
  const packed = new Uint8Array(binary.length);
  for (let at = 0; at < binary.length; at++) packed[at] = binary.charCodeAt(at);
  return new Response(new Blob([packed]).stream().pipeThrough(new DecompressionStream("gzip")));
}

/** @param {string} text */
function runScript(text) {
  const script = document.createElement("script");
  script.text = text;
  document.body.append(script);
}

if ("DecompressionStream" in window) {
  document.documentElement.className = "able";
  unpack("scripts").text().then(runScript);
} else {
  document.documentElement.className = "old";
}
