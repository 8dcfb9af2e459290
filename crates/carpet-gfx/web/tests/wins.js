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
  const lines = readFileSync(new URL("wins.txt", import.meta.url), "utf8").split("\n");
  return (lines.find((line) => line.startsWith(`${deal} `)) ?? "").split(" ").slice(1);
}

/** @param {string} card Such as `QH`. */
export function nameOf(card) {
  const [rank, suit] = [card.slice(0, -1), card.slice(-1)];
  return `${RANKS[rank] ?? rank} of ${SUITS[suit]}`;
}

/**
 * Unties the knot on the table by roles and names, along the moves that the coach points out.
 * @param {import("./player.js").Tab} tab
 */
export async function untie(tab) {
  const pointed = tab.page.getByRole("list", { name: "Moves pointed out" }).getByText(/^Coach/);
  const selected = tab.page.getByRole("gridcell", { selected: true });
  const untied = tab.page.getByRole("heading", { name: "The knot is untied" });
  await tab.page.getByRole("heading", { name: /^Empty \d+ cells/ }).waitFor();
  while (!(await untied.isVisible())) {
    // Help comes in steps: the idea, the card, and then the move.
    while (!(await pointed.filter({ hasText: ", to " }).isVisible())) await tab.choose("Coach");
    const places = (await pointed.first().innerText()).matchAll(/row (\d), column (\d)/g);
    const [from, to = from] = [...places].map(([, row, column]) =>
      tab.page
        .getByRole("row")
        .nth(+row - 1)
        .getByRole("gridcell")
        .nth(+column - 1),
    );
    await from.dispatchEvent("click");
    if (await selected.isVisible()) await to.dispatchEvent("click");
  }
}
