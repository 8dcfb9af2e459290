/** The page around the game: its address, Back, its language, and loading with no network. */

import assert from "node:assert/strict";
import { test } from "node:test";

import { LAPTOP, PHONE, eventually, newPlayer } from "./player.js";

/** @import { Tab } from "./player.js" */

/**
 * The folder of each version that is kept for offline play.
 * @param {Tab} tab
 */
function keptVersions({ page }) {
  return page.evaluate(async () => (await caches.keys()).map((name) => name.split(" ")[1]));
}

/** @param {Tab} tab */
async function runningVersion({ page }) {
  return (await page.locator("script[type=module]").getAttribute("src"))?.split("/")[0];
}

test("what is copied links to this deal at the page's own address", async (t) => {
  const permissions = ["clipboard-read", "clipboard-write"];
  const player = await newPlayer(t, { ...LAPTOP, permissions });
  const tab = await player.open("index.html#hard:2");
  await tab.type("p");
  const copied = () => tab.page.evaluate(() => navigator.clipboard.readText());
  const link = `${player.site.address}index.html#hard:2`;
  await eventually(async () => (await copied()).split(/\s/).includes(link), true);

  const friend = await player.open("#classic:1");
  await friend.type("mi");
  await friend.page.keyboard.press("Control+v");
  await friend.page.keyboard.press("Enter");
  await eventually(() => friend.fragment(), "#hard:2");
});

test("a daily's link names its date, and leads to that day's deal", async (t) => {
  const player = await newPlayer(t);
  const tab = await player.open("#classic:1");
  await tab.type("md\n");
  const today = await tab.page.evaluate(() => new Date().toLocaleDateString("sv"));
  await eventually(async () => (await tab.fragment()).includes(today), true);
  const friend = await (await newPlayer(t)).open(await tab.fragment());
  await eventually(() => friend.fragment(), await tab.fragment());
  await friend.type(" ");
  assert.deepEqual(await friend.saved("daily"), [today]);
});

test("a bad fragment is answered on the table, stays text, and leaves the game", async (t) => {
  const tab = await (await newPlayer(t)).open("#classic:1");
  const elements = () => tab.page.locator("*").count();
  const [picture, count] = [await tab.picture(), await elements()];
  for (const bad of ["<img src=x onerror=alert(1)>", "%E0%A4%A", "hard:" + "9".repeat(5000)]) {
    await tab.page.evaluate((fragment) => (location.hash = fragment), bad);
    await eventually(() => tab.fragment(), "#classic:1");
    assert.ok(!picture.equals(await tab.picture()), "nothing is said");
  }
  assert.equal(await elements(), count);
});

test("Back closes one page at a time, and a page closed by hand leaves no step", async (t) => {
  const player = await newPlayer(t, PHONE);
  const tab = await player.open("#classic:1");
  await tab.type("ms");
  assert.equal(await tab.openPages(), 2);
  for (const left of [1, 0]) {
    await tab.page.goBack();
    await eventually(() => tab.openPages(), left);
  }
  await tab.type("zm");
  assert.deepEqual(await tab.saved("moves"), ["AS"]);
  await tab.page.keyboard.press("Escape");
  await eventually(() => tab.openPages(), 0);
  await tab.page.goBack();
  assert.equal(tab.page.url(), "about:blank");
});

test("the page, the game and the manifest speak the browser's language", async (t) => {
  const tab = await (await newPlayer(t, { ...LAPTOP, locale: "ru-RU" })).open();
  assert.equal(await tab.page.title(), "Ковёр");
  const tools = await tab.page.context().newCDPSession(tab.page);
  const { errors, data } = await tools.send("Page.getAppManifest");
  assert.deepEqual([errors, JSON.parse(data ?? "").name], [[], "Ковёр"]);
});

test("it plays offline after one visit, and takes a new version at the next", async (t) => {
  const { site, open } = await newPlayer(t);
  const tab = await open("#classic:1");
  const first = await runningVersion(tab);
  await tab.page.evaluate(() => navigator.serviceWorker.ready);
  site.isOnline = false;
  await tab.reload();
  await tab.type("z");
  assert.deepEqual(await tab.saved("moves"), ["AS"]);

  site.isOnline = site.isUpdated = true;
  await tab.reload();
  const second = await runningVersion(tab);
  assert.notEqual(second, first);
  await eventually(() => keptVersions(tab), [second]);
  site.isOnline = false;
  await tab.reload();
  assert.equal(await runningVersion(tab), second);
  await tab.type("5");
  assert.deepEqual(await tab.saved("moves"), ["AS AC"]);
});

test("a sentence shows while the game loads, and another if it cannot", async (t) => {
  const { site, context, faults } = await newPlayer(t);
  const page = await context.newPage();
  /** @type {Promise<import("playwright-core").Route>} */
  const download = new Promise((resolve) => page.route("**/*.wasm", resolve));
  await page.goto(site.address, { waitUntil: "commit" });
  await page.getByText("Shuffling the cards").waitFor();
  await page.route("**/*.wasm", (again) => again.abort());
  await (await download).abort();
  await page.getByText("could not be loaded").waitFor();
  await eventually(() => faults.length, 1);
  faults.pop();
});

test("a browser without WebGL gets a sentence", async (t) => {
  const { site, context } = await newPlayer(t);
  await context.addInitScript(() => (HTMLCanvasElement.prototype.getContext = () => null));
  const page = await context.newPage();
  await page.goto(site.address);
  await page.getByText("needs WebGL").waitFor();
});
