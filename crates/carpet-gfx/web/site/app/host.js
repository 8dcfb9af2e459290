/** What the game's core asks of its host: the clock, seeds and stored files. */

import * as files from "./files.js";
import { tell, tellSoon } from "./frames.js";
import { bytesAt, lengthOf, offer, textAt } from "./memory.js";
import { moveOldFiles } from "./moving.js";
import { lookAtLocks, otherTabs } from "./tabs.js";

/** Safari, and so every browser of an iPhone, clears a site that is not on the home screen. */
const IS_CLEARED_WEEKLY =
  navigator.vendor.startsWith("Apple") && !matchMedia("(display-mode: standalone)").matches;

/** Learns what other tabs have written, and which games they have. */
export async function lookAtOtherTabs() {
  // Where storage is refused, the first write tells the player.
  const read = files.reread().then(moveOldFiles);
  await Promise.allSettled([read, lookAtLocks()]);
}

/** The same, once the game runs. A tab that is out of view catches up when it comes back. */
export async function followOtherTabs() {
  if (document.hidden) return;
  await lookAtOtherTabs();
  tell("elsewhere");
}

/** @type {Promise<boolean | undefined> | undefined} */
let promiseToKeep;

/** Firefox puts this question to the player, so it waits until there is a history to lose. */
async function askToKeepStorage() {
  const bytes = lengthOf(files.read(files.HISTORY));
  if (bytes === 0) return;
  // A page that is not served securely cannot ask.
  if (await (promiseToKeep ??= navigator.storage?.persist?.().catch(() => false))) return;
  tellSoon(`${IS_CLEARED_WEEKLY ? "cleared-weekly" : "cleared-for-space"} ${bytes}`);
}

export function listen() {
  otherTabs.addEventListener("message", followOtherTabs);
  addEventListener("storage", followOtherTabs);
  void askToKeepStorage();
}

/**
 * The bytes of a file from `start` up to `end`, with none copied.
 * @param {Uint8Array[]} pieces
 * @param {number} start
 * @param {number} end
 */
function rangeOf(pieces, start, end) {
  let at = 0;
  return pieces.map((piece) => {
    const part = piece.subarray(Math.max(start - at, 0), Math.max(end - at, 0));
    at += piece.length;
    return part;
  });
}

/** @type {Record<string, (...numbers: number[]) => unknown>} */
export const imports = {
  carpet_steady_ms: () => performance.now(),
  carpet_ms_since_1970: () => Date.now(),
  carpet_today() {
    const now = new Date();
    return now.getFullYear() * 10000 + (now.getMonth() + 1) * 100 + now.getDate();
  },
  carpet_ms_until_midnight: () => new Date().setHours(24, 0, 0, 0) - Date.now(),
  carpet_seed: () => crypto.getRandomValues(new BigUint64Array(1))[0],
  carpet_paths: () => offer(files.paths().join("\n")),
  carpet_read(path, start, end) {
    const pieces = files.read(textAt(path));
    return offer(pieces.length > 0 ? rangeOf(pieces, start, end) : null);
  },
  carpet_write(name, bytes, isDurable) {
    const path = textAt(name);
    files.write(path, bytesAt(bytes).slice(), Boolean(isDurable));
    if (path === files.HISTORY) void askToKeepStorage();
  },
  carpet_append(name, bytes) {
    const path = textAt(name);
    files.append(path, bytesAt(bytes).slice());
    if (path === files.HISTORY) void askToKeepStorage();
  },
  carpet_remove: (path) => files.remove(textAt(path)),
};
