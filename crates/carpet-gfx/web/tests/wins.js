/** Wins, and the names by which a player finds their cards. */

import { readFileSync } from "node:fs";
import path from "node:path";

import { ROOT } from "./site.js";

export const FIXTURES = path.join(ROOT, "crates/carpet-core/tests/fixtures");

/** The keys that win `carpet:1`, in which nothing is built. */
export const CARPET_KEYS = "wf44cda2cq444edcsb2x111vbxbrr555ve1t5wafs2bzrx3cq4gd";

/** @type {Record<string, string>} */
const RANKS = { A: "ace", J: "jack", Q: "queen", K: "king" };
/** @type {Record<string, string>} */
const SUITS = { C: "clubs", D: "diamonds", H: "hearts", S: "spades" };

/**
 * The moves that win a deal, such as `AS` and `7H>8C`.
 * @param {string} deal
 */
export function winOf(deal) {
  const lines = readFileSync(path.join(FIXTURES, "solutions.txt"), "utf8").split("\n");
  return (lines.find((line) => line.startsWith(`${deal} `)) ?? "").split(" ").slice(2);
}

/** @param {string} card Such as `QH`. */
export function nameOf(card) {
  const [rank, suit] = [card.slice(0, -1), card.slice(-1)];
  return `${RANKS[rank] ?? rank} of ${SUITS[suit]}`;
}
