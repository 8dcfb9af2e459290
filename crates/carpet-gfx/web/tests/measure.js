/**
 * Measures the built site in Chromium: its start on a slow phone, and how long a key may have to wait
 * for the page's thread. Tasks are timed by the processor's time, so other programs disturb them little.
 */

import { setTimeout as sleep } from "node:timers/promises";

import { Site, launch } from "./site.js";

const SCREENS = {
  "1280x800": { viewport: { width: 1280, height: 800 } },
  "390x844 at 3": { viewport: { width: 390, height: 844 }, deviceScaleFactor: 3, hasTouch: true },
};
const SLOW_NETWORK = {
  offline: false,
  latency: 150,
  downloadThroughput: 1_600_000 / 8,
  uploadThroughput: 750_000 / 8,
};
const SLOW_PROCESSOR = { rate: 4 };
const LONGEST_VISIT_MS = 180_000;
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
  const all = times.reduce((sum, time) => sum + time, 0);
  return (
    `${times.length} tasks, median ${median.toFixed(1)} ms, longest ${longest.toFixed(1)} ms, ` +
    `in all ${all.toFixed(0)} ms`
  );
}

/** In the page: marks the end of the task that takes the cover away, which draws the first cards. */
function markFirstCard() {
  const observer = new MutationObserver(() => {
    if (document.getElementById("cover")?.hidden) performance.mark("first card");
  });
  observer.observe(document, { subtree: true, attributeFilter: ["hidden"] });
}

/**
 * The seconds to the first card, in a new tab with a slow network and a slow processor.
 * @param {import("playwright-core").BrowserContext} context
 */
async function slowVisit(context) {
  const page = await context.newPage();
  const session = await context.newCDPSession(page);
  await session.send("Network.enable");
  await session.send("Network.emulateNetworkConditions", SLOW_NETWORK);
  await session.send("Emulation.setCPUThrottlingRate", SLOW_PROCESSOR);
  await page.addInitScript(markFirstCard);
  await page.goto(site.address, { waitUntil: "commit" });
  const marked = await page.waitForFunction(
    () => performance.getEntriesByName("first card")[0]?.startTime,
    undefined,
    { polling: 500, timeout: LONGEST_VISIT_MS },
  );
  const seconds = (await marked.jsonValue()) / 1000;
  // The next visit finds the site kept.
  await page.evaluate(() => navigator.serviceWorker.ready);
  await page.close();
  return seconds.toFixed(1);
}

const site = new Site();
site.isGzipped = true;
await site.start();
const browser = await launch();
const phone = await browser.newContext(SCREENS["390x844 at 3"]);
console.log(`first visit: first card after ${await slowVisit(phone)} s`);
console.log(`next visit: first card after ${await slowVisit(phone)} s`);
await phone.close();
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
