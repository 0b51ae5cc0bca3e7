// Board files that are dropped on the page, or picked from the menu.

/* global make, send */
/* exported listenToFiles, pickFile */

/** @typedef {{bytes: Uint8Array, text: string}} Contents */

/** One byte past the limit shows the game that a file is too large. */
const MOST_FILE_BYTES = 4 * 1024 * 1024 + 1;

/** It is kept, because Safari forgets one that nothing refers to while the player chooses. */
const picker = Object.assign(/** @type {HTMLInputElement} */ (make("input")), { type: "file" });

function listenToFiles() {
  addEventListener("dragover", (event) => event.preventDefault());
  addEventListener("drop", (event) => {
    event.preventDefault();
    sendFile(event.dataTransfer?.files[0]);
  });
  document.body.append(Object.assign(picker, { hidden: true }));
  picker.onchange = () => sendFile(picker.files?.[0]);
}

function pickFile() {
  picker.value = ""; // Or the same file, edited meanwhile, would be no change.
  picker.click();
}

/** @param {File | undefined} chosen */
async function sendFile(chosen) {
  if (!chosen) return;
  const file = await readFile(chosen.slice(0, MOST_FILE_BYTES)).catch(
    () => new Error("the browser could not open it"),
  );
  send("drop", { text: chosen.name, file });
}

/**
 * @param {Blob} file
 * @returns {Promise<Contents>}
 */
async function readFile(file) {
  // Unlike `file.text()`, this reader heeds a byte order mark.
  const reader = new FileReader();
  await new Promise((onload, onerror) =>
    Object.assign(reader, { onload, onerror }).readAsText(file),
  );
  return { bytes: new Uint8Array(await file.arrayBuffer()), text: String(reader.result) };
}
