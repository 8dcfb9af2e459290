/** Measures the built site in Chromium: its start, and the longest that the page keeps a key waiting. */

import { setTimeout as sleep } from "node:timers/promises";

import { Site, launch } from "./site.js";

const SEARCH_MS = 5000;
const SCREENS = {
  "1280x800": { viewport: { width: 1280, height: 800 } },
  "390x844 at 3": { viewport: { width: 390, height: 844 }, deviceScaleFactor: 3, hasTouch: true },
};

/** Runs in the page. It times every entry into the game, by standing in for the game's `frame`. */
function timeFrames() {
  /** @type {number[]} */
  const times = [];
  const game = wasm_exports;
  wasm_exports = {
    ...game,
    frame() {
      const start = performance.now();
      game.frame();
      times.push(performance.now() - start);
    },
  };
  return times;
}

/** @param {number[]} times */
function summary(times) {
  const sorted = [...times].sort((one, other) => one - other);
  const [median, longest] = [sorted[sorted.length >> 1], sorted[sorted.length - 1]];
  return `${times.length} frames, median ${median.toFixed(1)} ms, longest ${longest.toFixed(1)} ms`;
}

const site = new Site();
await site.start();
const browser = await launch();
for (const [name, screen] of Object.entries(SCREENS)) {
  const page = await browser.newPage(screen);
  await page.goto(`${site.address}#hard:1640`);
  await page.locator("#cover").waitFor({ state: "hidden" });
  const start = await page.evaluate(() => performance.now());
  console.log(`${name}: first frame after ${start.toFixed(0)} ms`);
  // The first key brings the key caps, which is not what is measured.
  await page.keyboard.press("ArrowUp");
  const times = await page.evaluateHandle(timeFrames);
  for (const [doing, keys, wait] of /** @type {const} */ ([
    ["searching for a hint", "h", SEARCH_MS],
    ["a move", "1", 1000],
    ["opening the menu", "m", 1000],
  ])) {
    await page.keyboard.type(keys);
    await sleep(wait);
    console.log(`  ${doing}: ${summary(await times.evaluate((all) => all.splice(0)))}`);
  }
  await page.close();
}
await browser.close();
site.stop();
