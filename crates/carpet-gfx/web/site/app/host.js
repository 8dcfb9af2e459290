/** What the game's core asks of its host: the clock, seeds, stored files, and locks on games. */

import { tell, tellSoon } from "./frames.js";
import { offer, textAt } from "./memory.js";

// As `Outcome` in platform/browser/page.rs.
const DONE = 0;
const FULL = 1;
const REFUSED = 2;

/** A Web Lock dies with its tab. Each is named `TAB PATH`, so that a tab can tell its own. */
const TAB = crypto.getRandomValues(new Uint32Array(2)).join("-") + " ";
/** @type {Map<string, (value?: unknown) => void>} What releases each path that this tab holds. */
const heldHere = new Map();
/** @type {Set<string>} */
let heldElsewhere = new Set();

/** The game cannot wait for a browser's answer, so other tabs' locks are looked up beforehand. */
export async function lookAtOtherTabs() {
  // A page that is not served securely has no locks.
  const { held = [] } = (await navigator.locks?.query().catch(() => null)) ?? {};
  const names = held.map((lock) => lock.name ?? "").filter((name) => !name.startsWith(TAB));
  heldElsewhere = new Set(names.map((name) => name.slice(name.indexOf(" ") + 1)));
}

/**
 * Starts the game while no other tab is starting, so that two never resume the same save.
 * @param {() => void} start
 */
export async function takeTurn(start) {
  /** @type {(value?: unknown) => void} */
  let endTurn = () => {};
  await new Promise((begin) => (endTurn = hold("carpet-start", begin)));
  try {
    await lookAtOtherTabs();
    start();
    // Requests are served in order, so the game's locks are held once this is answered.
    await lookAtOtherTabs();
  } finally {
    endTurn();
  }
}

/**
 * Asks for a Web Lock, and gives the function that releases it.
 * @param {string} name
 * @param {(value?: unknown) => void} [begin] Called once it is held, or cannot be had at all.
 */
function hold(name, begin = () => {}) {
  /** @type {(value?: unknown) => void} */
  let release = () => {};
  const released = new Promise((resolve) => (release = resolve));
  const asked = navigator.locks?.request(name, () => {
    begin();
    return released;
  });
  Promise.resolve(asked).then(begin, begin);
  return release;
}

/**
 * Where the player has refused storage, even naming `localStorage` throws.
 * @template T
 * @param {() => T} read
 */
function ifAllowed(read) {
  try {
    return read();
  } catch {
    return null;
  }
}

/** @param {() => void} change */
function outcomeOf(change) {
  try {
    change();
    return DONE;
  } catch (error) {
    return error instanceof DOMException && error.name === "QuotaExceededError" ? FULL : REFUSED;
  }
}

/** @param {string | null} path */
function isHistory(path) {
  return path === "carpet/history.txt";
}

let hasAskedToKeep = false;

/** Firefox puts this question to the player, so it waits until there is a history to lose. */
async function askToKeepStorage() {
  if (hasAskedToKeep) return;
  hasAskedToKeep = true;
  // A page that is not served securely cannot ask.
  const isKept = await navigator.storage?.persist?.().catch(() => false);
  if (!isKept) tellSoon("storage-may-go");
}

/**
 * @param {string} path
 * @param {string} text
 */
function write(path, text) {
  localStorage.setItem(path, text);
  if (isHistory(path)) void askToKeepStorage();
}

/** @param {StorageEvent} event */
async function followOtherTab({ key }) {
  await lookAtOtherTabs();
  if (isHistory(key)) tell("history");
}

export function listen() {
  addEventListener("storage", followOtherTab);
  if (ifAllowed(() => Object.keys(localStorage).some(isHistory))) void askToKeepStorage();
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
  carpet_paths: () => offer(ifAllowed(() => Object.keys(localStorage).join("\n"))),
  carpet_read: (path, length) => offer(ifAllowed(() => localStorage.getItem(textAt(path, length)))),
  carpet_write: (path, pathLength, text, textLength) =>
    outcomeOf(() => write(textAt(path, pathLength), textAt(text, textLength))),
  carpet_remove: (path, length) => outcomeOf(() => localStorage.removeItem(textAt(path, length))),
  carpet_lock(start, length) {
    const path = textAt(start, length);
    if (heldHere.has(path) || heldElsewhere.has(path)) return false;
    heldHere.set(path, hold(TAB + path));
    return true;
  },
  carpet_unlock(start, length) {
    const path = textAt(start, length);
    heldHere.get(path)?.();
    heldHere.delete(path);
  },
};
