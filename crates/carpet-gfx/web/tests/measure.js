/**
 * Measures the built site in Chromium: its start on a slow phone, and how long a key may have to wait
 * for the page's thread. Tasks are timed by the processor's time, so other programs disturb them little.
 */

import { setTimeout as sleep } from "node:timers/promises";

import { Site, launch } from "./site.js";
import { storeHistory } from "./stored.js";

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
/** A time of a next visit is the median of so many. */
const VISITS = 11;
/** Each is made by a phone of its own, which is then given a history of so many games. */
const FIRST_VISITS = [
  { link: "#hard:2", games: 0 },
  { link: "", games: 0 },
  { link: "", games: 10_000 },
];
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

/** In the page: marks the lesson, and the end of the task that draws the first cards. */
function markSights() {
  const observer = new MutationObserver(() => {
    if (document.getElementById("lesson")?.hidden === false) performance.mark("lesson");
    if (document.getElementById("cover")?.hidden) performance.mark("first card");
  });
  observer.observe(document, { subtree: true, attributeFilter: ["hidden"] });
}

/**
 * The seconds to the lesson and to the first card, in a new tab with a slow network and processor.
 * @param {import("playwright-core").BrowserContext} context
 */
async function slowVisit(context, link = "") {
  const page = await context.newPage();
  const session = await context.newCDPSession(page);
  await session.send("Network.enable");
  await session.send("Network.emulateNetworkConditions", SLOW_NETWORK);
  await session.send("Emulation.setCPUThrottlingRate", SLOW_PROCESSOR);
  await page.addInitScript(markSights);
  await page.goto(site.address + link, { waitUntil: "commit" });
  const waiting = { polling: 500, timeout: LONGEST_VISIT_MS };
  await page.waitForFunction(() => performance.getEntriesByName("first card")[0], null, waiting);
  const [lesson, card] = await page.evaluate(() =>
    ["lesson", "first card"].map((name) => performance.getEntriesByName(name)[0].startTime / 1000),
  );
  // The next visit finds the site kept.
  await page.evaluate(() => navigator.serviceWorker.ready);
  await page.close();
  return { lesson, card };
}

const site = new Site();
site.isGzipped = true;
await site.start();
const browser = await launch();
const phones = [];
for (const { link, games } of FIRST_VISITS) {
  const phone = await browser.newContext(SCREENS["390x844 at 3"]);
  const { lesson, card } = await slowVisit(phone, link);
  const visit = `first visit to ${link || "the bare address"}`;
  console.log(
    `${visit}: lesson after ${lesson.toFixed(1)} s, first card after ${card.toFixed(1)} s`,
  );
  if (games > 0) {
    const page = await phone.newPage();
    await page.goto(site.address + "preview.png");
    await storeHistory(page, games);
    await page.close();
  }
  if (!link) phones.push({ phone, games, times: /** @type {number[]} */ ([]) });
}
// The phones take turns, so that a busy spell of the machine slows them alike.
for (let visit = 0; visit < VISITS; visit += 1) {
  for (const { phone, times } of phones) times.push((await slowVisit(phone)).card);
}
for (const { games, times } of phones) {
  const median = times.sort((one, other) => one - other)[VISITS >> 1];
  console.log(`next visit, with ${games} games: first card after ${median.toFixed(2)} s`);
}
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
