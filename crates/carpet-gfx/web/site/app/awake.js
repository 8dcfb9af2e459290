/** Keeps the screen on while a clock runs, since a player may think for longer than a phone waits. */

/** A player who has not touched the game for so long has put it down. */
const PATIENCE_MS = 4 * 60_000;

let isClockRunning = false;
let isPlayerThere = true;
let patience = 0;
/** @type {Promise<WakeLockSentinel | null> | undefined} */
let lock;

function follow() {
  if (isClockRunning && isPlayerThere && !document.hidden) {
    // A phone that is saving its battery refuses, and an older browser has no such lock.
    lock ??= navigator.wakeLock?.request("screen").catch(() => null);
  } else {
    void lock?.then((held) => held?.release());
    lock = undefined;
  }
}

function notePlayer(isThere = true) {
  isPlayerThere = isThere;
  clearTimeout(patience);
  if (isThere) patience = setTimeout(() => notePlayer(false), PATIENCE_MS);
  follow();
}

/** @type {Record<string, (...numbers: number[]) => void>} */
export const imports = {
  carpet_show_clock(isRunning) {
    isClockRunning = Boolean(isRunning);
    follow();
  },
};

export function listen() {
  for (const type of ["pointerup", "click", "keydown", "visibilitychange"]) {
    document.addEventListener(type, () => notePlayer());
  }
  notePlayer();
}
