/** A browser that is killed, and what earlier releases left in `localStorage`. */

import assert from "node:assert/strict";
import { mkdtemp, readFile, readdir, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import path from "node:path";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";

import { chromium } from "playwright-core";

import { LAPTOP, Tab, newPlayer } from "./player.js";
import { Site, launchOptions } from "./site.js";
import { LONGEST_WAIT_MS, eventually } from "./waiting.js";
import { CARPET_KEYS, FIXTURES } from "./wins.js";

const HISTORY = "carpet/history.txt";
const SETTINGS = "carpet/settings.toml";

test("a move outlasts a kill one second later, and so does a win", async (t) => {
  const site = new Site();
  await site.start();
  const profile = await mkdtemp(path.join(tmpdir(), "carpet-"));
  t.after(async () => {
    site.stop();
    await rm(profile, { recursive: true, maxRetries: 10 });
  });
  /** A driver's `close` would write everything out, so the browser's process group is killed. */
  const playAndKill = async (/** @type {(tab: Tab) => Promise<unknown>} */ play) => {
    const options = { ...launchOptions(), ...LAPTOP, locale: "en-GB" };
    const context = await chromium.launchPersistentContext(profile, options);
    context.setDefaultTimeout(LONGEST_WAIT_MS);
    const session = await context.browser()?.newBrowserCDPSession();
    const processes = (await session?.send("SystemInfo.getProcessInfo"))?.processInfo;
    const browser = processes?.find(({ type }) => type === "browser");
    assert.ok(browser);
    try {
      const tab = new Tab(context.pages()[0]);
      await tab.page.goto(site.address + "#carpet:1");
      await play(await tab.started());
    } finally {
      const closed = context.waitForEvent("close");
      process.kill(-browser.id, "SIGKILL");
      await closed;
    }
  };
  await playAndKill(async (tab) => {
    await tab.type(CARPET_KEYS.slice(0, 20));
    await sleep(1000);
  });
  await playAndKill(async (tab) => {
    assert.match(await tab.text(), /Moves: 20/);
    await tab.type(CARPET_KEYS.slice(20));
    await sleep(1000);
  });
  await playAndKill(async (tab) => assert.deepEqual(await tab.results(), ["carpet:1 won"]));
});

/**
 * A player with a tab that stands for an old release's, and the files of a format in its storage.
 * @param {import("node:test").TestContext} t
 * @param {number} format
 */
async function oldPlayer(t, format) {
  const player = await newPlayer(t);
  const folder = path.join(FIXTURES, `format-${format}`);
  const saves = (await readdir(path.join(folder, "games"))).map((name) => `games/${name}`);
  /** @type {Record<string, string>} */
  const items = {};
  for (const name of ["history.txt", "settings.toml", ...saves]) {
    items[`carpet/${name}`] = await readFile(path.join(folder, name), "utf8");
  }
  const page = await player.context.newPage();
  await page.goto(player.site.address + "preview.png");
  const write = (/** @type {Record<string, string>} */ items) =>
    page.evaluate((items) => void Object.assign(localStorage, items), items);
  const left = () =>
    page.evaluate(() => Object.keys(localStorage).filter((key) => key.startsWith("carpet/")));
  await write(items);
  return { ...player, items, write, left };
}

test("the files of every release move over whole", async (t) => {
  for (const format of [1, 2, 3]) {
    const { open, items, left } = await oldPlayer(t, format);
    const tab = await open("#classic:7");
    const files = await tab.files();
    for (const [name, text] of Object.entries(items)) assert.equal(files[name], text, name);
    await eventually(left, []);
  }
});

test("nothing is removed before its copy is committed, and nothing is copied twice", async (t) => {
  const { site, context, open, items, write, left } = await oldPlayer(t, 3);
  const dying = await context.newPage();
  await dying.addInitScript(
    () => (IDBTransaction.prototype.commit = IDBTransaction.prototype.abort),
  );
  await dying.goto(site.address + "#classic:7");
  await new Tab(dying).started();
  await dying.close();
  assert.equal((await left()).length, Object.keys(items).length);

  const tab = await open("#classic:7");
  await tab.type("9");
  const moved = await tab.files();
  assert.equal(moved[HISTORY], items[HISTORY]);
  // A kill can undo the removals.
  await write(items);
  await eventually(left, []);
  assert.deepEqual(await tab.files(), moved);
});

test("what an old tab writes afterwards is added", async (t) => {
  const { open, items, write, left } = await oldPlayer(t, 3);
  const tab = await open("#classic:7");
  await eventually(left, []);
  const results = await tab.results();
  const save = "carpet/games/538454127b096493.game";
  const playedOn = items[save].replace("2C\n", "2C 2S\n");
  await write({
    [HISTORY]: "carpet history 3\n00000000000000aa 2026-12-25 classic:9 - lost 9 0 0 0 1 draw .\n",
    [SETTINGS]: "format = 1\nfour-colours = true\n",
    [save]: playedOn,
  });
  await eventually(() => tab.results(), [...results, "classic:9 lost"].sort());
  await eventually(async () => (await tab.files())[save], playedOn);
  await eventually(
    async () => (await tab.files())[SETTINGS],
    /text-size = 150\nfour-colours = true/,
  );
});
