/** What the game hands to the player and takes from them: copied text, and files. */

import { element } from "./cover.js";
import { tell } from "./frames.js";
import { isTouch } from "./input.js";
import { bytesAt, offer, textAt } from "./memory.js";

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

/**
 * The browsers inside messengers drop a download without a word, so a phone gets its share sheet.
 * @param {File} file
 */
async function save(file) {
  if (isTouch && navigator.canShare?.({ files: [file] })) {
    try {
      return await navigator.share({ files: [file] });
    } catch (error) {
      // The player has closed the sheet.
      if (error instanceof DOMException && error.name === "AbortError") return;
    }
  }
  const link = document.createElement("a");
  link.download = file.name;
  link.href = URL.createObjectURL(file);
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), DOWNLOAD_MS);
  tell(`downloading ${file.name}`);
}

function readChosenFile() {
  const [file] = chooser.files ?? [];
  if (!file) return;
  // Unlike `File.text`, it honours the byte-order mark of UTF-16.
  const reader = new FileReader();
  reader.onloadend = () => tell(`opened ${reader.result ?? ""}`);
  reader.readAsText(file.slice(0, mostBytes));
  // Otherwise choosing the same file again would be no change.
  chooser.value = "";
}

/** @type {Record<string, (...numbers: number[]) => unknown>} */
export const imports = {
  carpet_copy: (text) => void copy(textAt(text)),
  carpet_save(name, bytes) {
    const fileName = textAt(name);
    const type = fileName.endsWith(".png") ? "image/png" : "text/plain";
    void save(new File([bytesAt(bytes)], fileName, { type }));
  },
  carpet_png(bytes, width, height) {
    const canvas = Object.assign(document.createElement("canvas"), { width, height });
    const pixels = new Uint8ClampedArray(bytesAt(bytes));
    canvas.getContext("2d")?.putImageData(new ImageData(pixels, width), 0, 0);
    // `toBlob` would answer after the tap, when a phone allows no share sheet.
    const png = atob(canvas.toDataURL().split(",")[1]);
    return offer(png ? [Uint8Array.from(png, (byte) => byte.charCodeAt(0))] : null);
  },
  carpet_choose_file(limit) {
    mostBytes = limit;
    chooser.click();
  },
};

export function listen() {
  chooser.addEventListener("change", readChosenFile);
}
