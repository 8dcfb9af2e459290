/** A player with a browser profile of their own, and what they can see and do in a tab. */

import assert from "node:assert/strict";
import { after, before } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";

import { PNG } from "pngjs";

import { gridIn } from "./sight.js";
import { Site, launch } from "./site.js";

/** @import { Browser, BrowserContextOptions, Page } from "playwright-core" */
/** @import { TestContext } from "node:test" */
/** @import { Point } from "./sight.js" */

/** It only ends a test that has failed. */
const LONGEST_WAIT_MS = 60000;

/** @type {BrowserContextOptions} */
export const LAPTOP = { viewport: { width: 800, height: 600 } };
/** @type {BrowserContextOptions} */
export const PHONE = {
  viewport: { width: 390, height: 844 },
  deviceScaleFactor: 1.5,
  hasTouch: true,
  isMobile: true,
};

/** @type {Browser} */
let browser;
before(async () => void (browser = await launch()));
after(() => browser.close());

/**
 * Waits until `look` gives what is expected.
 * @template T
 * @param {() => Promise<T> | T} look
 * @param {T} expected
 */
export async function eventually(look, expected) {
  const deadline = Date.now() + LONGEST_WAIT_MS;
  for (;;) {
    const seen = await look();
    try {
      return assert.deepEqual(seen, expected);
    } catch (error) {
      if (Date.now() > deadline) throw error;
    }
    await sleep(25);
  }
}

/**
 * A new player. Their test fails on any error in a page, and on any request beyond the site.
 * @param {TestContext} test
 * @param {BrowserContextOptions} [device]
 */
export async function newPlayer(test, device = LAPTOP) {
  const site = new Site();
  await site.start();
  const context = await browser.newContext({ locale: "en-GB", ...device });
  context.setDefaultTimeout(LONGEST_WAIT_MS);
  /** @type {string[]} */
  const faults = [];
  context.on("weberror", (error) => faults.push(String(error.error())));
  context.on("request", (request) => {
    if (!request.url().startsWith(site.address)) faults.push(`asked for ${request.url()}`);
  });
  test.after(async () => {
    await context.close();
    site.stop();
    assert.deepEqual(faults, []);
  });
  /** @param {string} [rest] What follows the site's address. */
  const open = async (rest = "") => {
    const tab = new Tab(await context.newPage());
    await tab.page.goto(site.address + rest);
    return tab.started();
  };
  return { site, context, faults, open };
}

export class Tab {
  /** @param {Page} page */
  constructor(page) {
    this.page = page;
  }

  async started() {
    await this.page.locator("#cover").waitFor({ state: "hidden" });
    return this;
  }

  async reload() {
    await this.page.reload();
    await this.started();
  }

  /** @param {string} keys */
  type(keys) {
    return this.page.keyboard.type(keys);
  }

  fragment() {
    return this.page.evaluate(() => location.hash);
  }

  /** How many of the game's pages lie over the table. */
  openPages() {
    return this.page.evaluate(() => Number(history.state));
  }

  /** @returns {Promise<Record<string, string>>} */
  files() {
    return this.page.evaluate(() => ({ ...localStorage }));
  }

  /**
   * A field of each saved game, sorted.
   * @param {string} field
   */
  async saved(field) {
    const saves = Object.entries(await this.files()).filter(([path]) => path.endsWith(".game"));
    const pattern = new RegExp(`^${field} ?(.*)$`, "m");
    return saves.map(([, text]) => pattern.exec(text)?.[1] ?? "").sort();
  }

  /** The deal and the outcome of each game in the history, sorted. */
  async results() {
    const lines = ((await this.files())["carpet/history.txt"] ?? "").split("\n").slice(1);
    const games = lines.filter(Boolean).map((line) => line.split(" "));
    return games.map((words) => `${words[2]} ${words[4]}`).sort();
  }

  /** The picture on the screen, once it has stopped changing. */
  async picture() {
    let last = await this.page.screenshot();
    for (;;) {
      await sleep(150);
      const next = await this.page.screenshot();
      if (next.equals(last)) return next;
      last = next;
    }
  }

  /**
   * The middles of the cards of a grid just dealt, by their keys.
   * @returns {Promise<Record<string, Point>>}
   */
  async grid() {
    const picture = PNG.sync.read(await this.picture());
    const ratio = await this.page.evaluate(() => devicePixelRatio);
    const { columns, rows } = gridIn(picture);
    assert.equal(rows.length, 4);
    const keys = ["12345", "qwert", "asdfg", "zxcvb"];
    const named = rows.flatMap((y, row) =>
      columns.map((x, column) => [keys[row][column], { x: x / ratio, y: y / ratio }]),
    );
    return Object.fromEntries(named);
  }
}
