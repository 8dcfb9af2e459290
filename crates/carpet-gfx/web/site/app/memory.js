/** Passes text and bytes between the page and the game's memory. */

const encoder = new TextEncoder();
const decoder = new TextDecoder();

/** @type {Uint8Array[]} The answer to the game's last question, until it has made room for it. */
let offered = [];

/**
 * @typedef {{ memory: WebAssembly.Memory } & Record<Call, () => void>} Game
 * @typedef {"main" | "carpet_frame" | "carpet_forget_picture"} Call
 */
/** @type {Game} What the game exports, once it has come. */
export let game;

/** @param {WebAssembly.Instance} instance */
export function adopt(instance) {
  game = /** @type {Game} */ (instance.exports);
}

/**
 * A view of the bytes that the game lends, which holds only until it runs again.
 * @param {number} lent The place of their address and their length.
 */
export function bytesAt(lent) {
  const [start, length] = new Uint32Array(game.memory.buffer, lent >>> 0, 2);
  return new Uint8Array(game.memory.buffer, start, length);
}

/** @param {number} lent */
export function textAt(lent) {
  return decoder.decode(bytesAt(lent));
}

/** @param {Uint8Array[]} pieces */
export function lengthOf(pieces) {
  return pieces.reduce((sum, piece) => sum + piece.length, 0);
}

/**
 * @param {Uint8Array[]} pieces
 * @param {Uint8Array} whole Where they are copied to.
 */
export function join(pieces, whole = new Uint8Array(lengthOf(pieces))) {
  let at = 0;
  for (const piece of pieces) {
    whole.set(piece, at);
    at += piece.length;
  }
  return whole;
}

/**
 * Keeps an answer for `carpet_take`, and gives its length, or -1 if there is none.
 * @param {string | Uint8Array[] | null | undefined} answer A text, or bytes in pieces.
 */
export function offer(answer) {
  if (answer === null || answer === undefined) return -1;
  offered = typeof answer === "string" ? [encoder.encode(answer)] : answer;
  return lengthOf(offered);
}

export const imports = {
  /** @param {number} start */
  carpet_take(start) {
    join(offered, new Uint8Array(game.memory.buffer, start >>> 0));
    offered = [];
  },
};
