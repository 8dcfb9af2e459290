/** What the game hands to the player and takes from them: copied text, and files. */

import { element } from "./cover.js";
import { tell } from "./frames.js";
import { isTouch } from "./input.js";
import { bytesAt, textAt } from "./memory.js";

/** How long a download is given to start. */
const DOWNLOAD_MS = 60000;

/** It stays in the document, since WebKit would collect it while its dialog is open. */
const chooser = /** @type {HTMLInputElement} */ (element("chooser"));
let mostBytes = 0;

/** @param {string} text */
function showForSelecting(text) {
  const area = /** @type {HTMLTextAreaElement} */ (element("copy-text"));
  area.value = text;
  /** @type {HTMLDialogElement} */ (element("copy")).showModal();
  area.select();
}

/** @param {string} text */
async function copy(text) {
  // A page that is not served securely has no clipboard.
  const written = navigator.clipboard?.writeText(text) ?? Promise.reject();
  // The player may close the sheet with nothing shared.
  if (isTouch) navigator.share?.({ text }).catch(() => {});
  const [{ status }] = await Promise.allSettled([written]);
  tell(`copied ${status === "fulfilled"}`);
  if (status === "rejected") showForSelecting(text);
}

async function readChosenFile() {
  const [file] = chooser.files ?? [];
  if (!file) return;
  const event = await new Blob(["opened ", file.slice(0, mostBytes)]).arrayBuffer();
  // Otherwise choosing the same file again would be no change.
  chooser.value = "";
  tell(new Uint8Array(event));
}

/** @type {Record<string, (...numbers: number[]) => void>} */
export const imports = {
  carpet_copy: (start, length) => void copy(textAt(start, length)),
  carpet_download(name, nameLength, start, length) {
    const link = document.createElement("a");
    link.download = textAt(name, nameLength);
    link.href = URL.createObjectURL(new Blob([bytesAt(start, length)]));
    link.click();
    setTimeout(() => URL.revokeObjectURL(link.href), DOWNLOAD_MS);
  },
  carpet_choose_file(limit) {
    mostBytes = limit;
    chooser.click();
  },
};

export function listen() {
  chooser.addEventListener("change", readChosenFile);
}
