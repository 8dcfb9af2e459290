/**
 * The game's files. The game cannot wait for the database, so they are all kept in memory, and each
 * change is written behind it.
 *
 * A tab adds pieces to the history, and removes only those that it has read. So tabs that write at
 * the same moment lose nothing: at worst a line stands twice, and counts once.
 */

import * as database from "./database.js";
import { tell } from "./frames.js";
import { join, lengthOf } from "./memory.js";
import { isHeld, otherTabs } from "./tabs.js";

/** @import { Key } from "./database.js" */

export const HISTORY = "carpet/history.txt";
/** Short pieces at the history's end are joined when they have this many bytes together. */
const PIECE_BYTES = 32_000;
const RETRY_MS = 3000;
/** The numbers that a millisecond has for pieces. Each tab takes one of them at random. */
const NUMBERS_A_MS = 4096;

/** @type {Map<Key, Uint8Array>} */
const kept = new Map();
/** @type {Map<Key, Uint8Array | null>} The changes that the database has not confirmed. */
const unwritten = new Map();
let needsDisk = false;
let isFailing = false;
let isFlushDue = false;
let retry = 0;

/** The keys of a file's pieces, in order. Only the history has more than one. */
function keysOf(/** @type {string} */ path) {
  if (path !== HISTORY) return kept.has(path) ? [path] : [];
  return [...kept.keys()].filter((key) => typeof key === "number").sort((a, b) => a - b);
}

function bytesOf(/** @type {Key} */ key) {
  return /** @type {Uint8Array} */ (kept.get(key));
}

/** A number above those of all pieces, even if the clock was set back. */
function nextNumber() {
  const last = Number(keysOf(HISTORY).at(-1) ?? 0);
  return Math.max(Date.now() * NUMBERS_A_MS, last + 1) + Math.floor(Math.random() * NUMBERS_A_MS);
}

/**
 * All that a frame changes is written together, once the frame is over.
 * @param {Key} key
 * @param {Uint8Array | null} bytes
 */
function change(key, bytes) {
  if (bytes) kept.set(key, bytes);
  else kept.delete(key);
  unwritten.set(key, bytes);
  isFlushDue = true;
  queueMicrotask(() => isFlushDue && flush());
}

/** Writes all that is unwritten, and says whether it could. If not, it tries again by itself. */
export async function flush() {
  isFlushDue = false;
  clearTimeout(retry);
  const changes = new Map(unwritten);
  try {
    await database.commit(changes, needsDisk);
  } catch (error) {
    const isFull = error instanceof DOMException && error.name === "QuotaExceededError";
    if (!isFailing) tell(isFull ? "storage-full" : "storage-refused");
    isFailing = true;
    retry = setTimeout(flush, RETRY_MS);
    return false;
  }
  for (const [key, bytes] of changes) if (unwritten.get(key) === bytes) unwritten.delete(key);
  needsDisk &&= unwritten.size > 0;
  isFailing = false;
  otherTabs.postMessage("written");
  return true;
}

/** Takes in what other tabs have written, except to the games that this tab holds. */
export async function reread() {
  const stored = await database.load((piece) => kept.has(piece));
  for (const key of new Set([...kept.keys(), ...stored.keys()])) {
    if (unwritten.has(key) || isHeld(String(key))) continue;
    const text = stored.get(key);
    if (text !== undefined) kept.set(key, new TextEncoder().encode(text));
    else if (!stored.has(key)) kept.delete(key);
  }
}

export function paths() {
  return [...new Set([...kept.keys()].map((key) => (typeof key === "number" ? HISTORY : key)))];
}

/** A file's bytes, in pieces. A file that is not there has none. */
export function read(/** @type {string} */ path) {
  return keysOf(path).map(bytesOf);
}

export function readText(/** @type {string} */ path) {
  return new TextDecoder().decode(join(read(path)));
}

export function remove(/** @type {string} */ path) {
  for (const key of keysOf(path)) change(key, null);
}

/**
 * @param {string} path
 * @param {Uint8Array} bytes
 * @param {boolean} isDurable
 */
export function write(path, bytes, isDurable) {
  // A whole history goes before any piece that another tab is adding.
  const key = path === HISTORY ? -nextNumber() : path;
  remove(path);
  change(key, bytes);
  needsDisk ||= isDurable;
}

/**
 * @param {string} path
 * @param {Uint8Array} bytes
 */
export function append(path, bytes) {
  if (path !== HISTORY) return write(path, join([...read(path), bytes]), true);
  // Thousands of pieces would be slow to load. The first stays, since it holds the header.
  const keys = keysOf(path).slice(1);
  const short = [];
  while (keys.length > 0 && bytesOf(keys[keys.length - 1]).length < PIECE_BYTES) {
    short.unshift(...keys.splice(-1));
  }
  const tail = [...short.map(bytesOf), bytes];
  const isJoined = lengthOf(tail) >= PIECE_BYTES;
  change(nextNumber(), isJoined ? join(tail) : bytes);
  if (isJoined) for (const key of short) change(key, null);
  needsDisk = true;
}
