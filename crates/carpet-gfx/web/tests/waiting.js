/** Waiting for what a page will do, however slow the machine is. */

import assert from "node:assert/strict";
import { setTimeout as sleep } from "node:timers/promises";

/** It only ends a test that has failed. */
export const LONGEST_WAIT_MS = Number(process.env.LONGEST_WAIT_MS ?? 90000);

/**
 * Waits until `look` gives what is expected, or a text that matches it.
 * @param {() => unknown} look
 * @param {unknown} expected
 */
export async function eventually(look, expected) {
  const deadline = Date.now() + LONGEST_WAIT_MS;
  for (;;) {
    try {
      const seen = await look();
      if (expected instanceof RegExp) return assert.match(String(seen), expected);
      return assert.deepEqual(seen, expected);
    } catch (error) {
      if (Date.now() > deadline) throw error;
    }
    await sleep(25);
  }
}
