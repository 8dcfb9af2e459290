/**
 * Moves the files that releases before 0.2.0 keep in `localStorage` into the database.
 *
 * An item may come again: `localStorage` reaches the disk late, so a kill can undo its removal, and
 * a tab of an old release may still be writing. So each text that has moved leaves its mark.
 */

import * as files from "./files.js";

const MARKS = "moved.txt";

/** A path, with the length and the FNV-1a hash of its text. */
function markOf(/** @type {string} */ path, /** @type {string} */ text) {
  let hash = 0x811c9dc5;
  for (let at = 0; at < text.length; at += 1) {
    hash = Math.imul(hash ^ text.charCodeAt(at), 0x01000193);
  }
  return `${path} ${text.length} ${hash >>> 0}\n`;
}

function hasMoved(/** @type {string} */ path, /** @type {string} */ text) {
  return files.readText(MARKS).includes(markOf(path, text));
}

function copy(/** @type {string} */ path, /** @type {string} */ text) {
  const encoder = new TextEncoder();
  const there = files.readText(path);
  if (there === "") return files.write(path, encoder.encode(text), true);
  if (path.endsWith(".game")) {
    // If the game has been played on here too, both saves are kept.
    const place = hasMoved(path, there) ? path : path.replace(".game", "-old.game");
    return files.write(place, encoder.encode(text), true);
  }
  // An old tab starts its history and its settings afresh once they have moved.
  const known = new Set(there.split("\n"));
  const lines = text.split("\n").filter((line) => line !== "" && !known.has(line));
  const start = there.endsWith("\n") ? "" : "\n";
  if (lines.length > 0) files.append(path, encoder.encode(`${start}${lines.join("\n")}\n`));
}

/** The files must have been read. It throws where the player has refused storage. */
export async function moveOldFiles() {
  const items = Object.entries(localStorage).filter(([path]) => path.startsWith("carpet/"));
  if (items.length === 0) return;
  for (const [path, text] of items.filter(([path, text]) => !hasMoved(path, text))) {
    copy(path, text);
    files.append(MARKS, new TextEncoder().encode(markOf(path, text)));
  }
  if (!(await files.flush())) return;
  for (const [path, text] of items) {
    if (localStorage.getItem(path) === text) localStorage.removeItem(path);
  }
}
