/**
 * Measures the built site in Chromium: its start, and how long a key may have to wait for the
 * page's thread. Tasks are timed by the processor's time, so other programs disturb them little.
 */

import { setTimeout as sleep } from "node:timers/promises";

import { Site, launch } from "./site.js";

const SCREENS = {
  "1280x800": { viewport: { width: 1280, height: 800 } },
  "390x844 at 3": { viewport: { width: 390, height: 844 }, deviceScaleFactor: 3, hasTouch: true },
};
const STEPS = [
  { doing: "searching for a hint", keys: "h", watchMs: 5000 },
  { doing: "a move", keys: "1", watchMs: 1500 },
  { doing: "an undo", keys: "u", watchMs: 1500 },
  { doing: "opening the menu", keys: "m", watchMs: 1500 },
  { doing: "turning to another game", keys: "2", watchMs: 3000 },
];
/** A task that is shorter than this has drawn no frame. */
const LEAST_MS = 0.2;

/** @param {Buffer} trace */
function summary(trace) {
  /** @type {{ name: string, tdur?: number }[]} */
  const events = JSON.parse(String(trace)).traceEvents;
  const times = events
    .filter(({ name }) => name === "FunctionCall")
    .map(({ tdur = 0 }) => tdur / 1000)
    .filter((time) => time > LEAST_MS)
    .sort((one, other) => one - other);
  const [median, longest] = [times[times.length >> 1], times[times.length - 1]];
  return `${times.length} tasks, median ${median.toFixed(1)} ms, longest ${longest.toFixed(1)} ms`;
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
  await page.keyboard.press("Shift+Digit8");
  for (const { doing, keys, watchMs } of STEPS) {
    await browser.startTracing(page, { categories: ["devtools.timeline"] });
    await page.keyboard.type(keys);
    await sleep(watchMs);
    console.log(`  ${doing}: ${summary(await browser.stopTracing())}`);
  }
  await page.close();
}
await browser.close();
site.stop();
