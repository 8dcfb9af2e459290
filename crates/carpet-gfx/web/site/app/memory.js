/** Passes text and bytes between the page and the game's memory. */

const encoder = new TextEncoder();
const decoder = new TextDecoder();

/** The answer to the game's last question, until the game has made room for it. */
let offered = new Uint8Array();

/** @typedef {{ memory: WebAssembly.Memory, main(): void, carpet_frame(): void }} Game */
/** @type {Game} What the game exports, once it has come. */
export let game;

/** @param {WebAssembly.Instance} instance */
export function adopt(instance) {
  game = /** @type {Game} */ (instance.exports);
}

/**
 * A view of the game's memory, which holds only until the game runs again.
 * @param {number} start
 * @param {number} length
 */
export function bytesAt(start, length) {
  return new Uint8Array(game.memory.buffer, start >>> 0, length);
}

/**
 * @param {number} start
 * @param {number} length
 */
export function textAt(start, length) {
  return decoder.decode(bytesAt(start, length));
}

/**
 * Keeps an answer for `carpet_take`, and gives its length, or -1 if there is none.
 * @param {string | Uint8Array<ArrayBuffer> | null | undefined} answer
 */
export function offer(answer) {
  if (answer === null || answer === undefined) return -1;
  offered = typeof answer === "string" ? encoder.encode(answer) : answer;
  return offered.length;
}

export const imports = {
  /** @param {number} start */
  carpet_take(start) {
    bytesAt(start, offered.length).set(offered);
    offered = new Uint8Array();
  },
};
