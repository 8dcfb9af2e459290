/**
 * Which tab has which game. A game's lock is a Web Lock, which dies with its tab, and the tab that
 * asked for it last has it. A page that is not served securely has no locks.
 */

import { textAt } from "./memory.js";

/** A message on it says that files or locks have changed. */
export const otherTabs = new BroadcastChannel("carpet");

/** The name of a lock that shows which of the browser's clients is this tab. */
const TAB = String(Math.random());
navigator.locks?.request(TAB, () => new Promise(() => {})).catch(() => {});

/** @type {Map<string, { id: number, release?: (value?: unknown) => void }>} By the lock's path. */
const heldHere = new Map();
/** @type {Set<string>} */
let heldElsewhere = new Set();
/** @type {Set<string>} */
const seized = new Set();
let lastId = 0;

/** The game cannot wait for a browser's answer, so other tabs' locks are looked up beforehand. */
export async function lookAtLocks() {
  const { held = [] } = (await navigator.locks?.query().catch(() => null)) ?? {};
  const tab = held.find((lock) => lock.name === TAB)?.clientId;
  const others = held.filter((lock) => lock.clientId !== tab);
  heldElsewhere = new Set(others.map((lock) => String(lock.name)));
}

/** Whether this tab has the game of a save. */
export function isHeld(/** @type {string} */ save) {
  return heldHere.has(save.replace(".game", ".lock"));
}

/** Holds the Web Lock until the game lets go of it, or another tab takes it. */
async function hold(/** @type {string} */ path, /** @type {number} */ id) {
  const lock = heldHere.get(path);
  // The game takes a lock and drops it at once to see whether it is free.
  if (lock?.id !== id) return;
  seized.delete(path);
  const released = new Promise((resolve) => (lock.release = resolve));
  try {
    await navigator.locks?.request(path, { steal: true }, () => {
      otherTabs.postMessage("taken");
      return released;
    });
    otherTabs.postMessage("released");
  } catch (error) {
    const isStolen = error instanceof DOMException && error.name === "AbortError";
    if (!isStolen || heldHere.get(path) !== lock) return;
    heldHere.delete(path);
    heldElsewhere.add(path);
    seized.add(path);
    otherTabs.dispatchEvent(new Event("message"));
  }
}

/** @type {Record<string, (...numbers: number[]) => unknown>} */
export const imports = {
  carpet_lock(name, maySeize) {
    const path = textAt(name);
    if (heldHere.has(path) || (heldElsewhere.has(path) && !maySeize)) return 0;
    const id = (lastId += 1);
    heldHere.set(path, { id });
    queueMicrotask(() => hold(path, id));
    if (maySeize) heldElsewhere.delete(path);
    return id;
  },
  carpet_unlock(id) {
    for (const [path, lock] of heldHere) {
      if (lock.id !== id) continue;
      heldHere.delete(path);
      lock.release?.();
    }
  },
  carpet_was_seized(name) {
    const path = textAt(name);
    return seized.has(path) && !heldHere.has(path);
  },
};
