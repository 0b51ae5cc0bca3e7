// Unpacks and runs the other scripts. Old browsers must be able to read this one.

/* exported unpack */

/** @param {string} id The element that holds it, as gzip in base 85: see build/page.rs. */
function unpack(id) {
  const text = /** @type {HTMLElement} */ (document.getElementById(id)).textContent;
  const packed = new Uint8Array(text.length - Math.ceil(text.length / 5));
  for (let start = 0, at = 0; start < text.length; start += 5) {
    let number = 0;
    for (let digit = Math.min(start + 5, text.length) - 1; digit >= start; digit--) {
      const code = text.charCodeAt(digit);
      number = 85 * number + code - (code > 60 ? 36 : 35);
    }
    for (let shift = 0; shift < 32; shift += 8) packed[at++] = number >>> shift;
  }
  return new Response(new Blob([packed]).stream().pipeThrough(new DecompressionStream("gzip")));
}

document.documentElement.className = "DecompressionStream" in window ? "able" : "old";
if ("DecompressionStream" in window) {
  const run = (/** @type {string} */ text) => {
    document.body.append(Object.assign(document.createElement("script"), { text }));
  };
  unpack("scripts").text().then(run);
}
