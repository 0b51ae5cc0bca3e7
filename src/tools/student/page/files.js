// Board files that are dropped on the page, or picked from the menu.

/* global send */
/* exported listenToFiles, pickFile */

/** One byte past the limit shows the game that a file is too large. */
const MAX_FILE_BYTES = 4 * 1024 * 1024 + 1;

/** It is kept, because Safari forgets one that nothing refers to while the player chooses. */
const picker = document.createElement("input");

function listenToFiles() {
  addEventListener("dragover", (event) => event.preventDefault());
  addEventListener("drop", (event) => {
    event.preventDefault();
    sendFile(event.dataTransfer?.files[0]);
  });
  picker.type = "file";
  picker.hidden = true;
  picker.onchange = () => sendFile(picker.files?.[0]);
  document.body.append(picker);
}

function pickFile() {
  picker.value = ""; // Or the same file, edited meanwhile, would be no change.
  picker.click();
}

/** @param {File | undefined} chosen */
async function sendFile(chosen) {
  if (!chosen) return;
  const file = await readFile(chosen.slice(0, MAX_FILE_BYTES)).catch(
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
  await new Promise((resolve, reject) => {
    reader.onload = resolve;
    reader.onerror = reject;
    reader.readAsText(file);
  });
  return { bytes: new Uint8Array(await file.arrayBuffer()), text: String(reader.result) };
}
