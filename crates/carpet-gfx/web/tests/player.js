/** A player with a browser profile of their own, and what they can see and do in a tab. */

import assert from "node:assert/strict";
import { after, before } from "node:test";

import { Site, launch } from "./site.js";
import { storedFiles } from "./stored.js";
import { LONGEST_WAIT_MS, eventually } from "./waiting.js";
import { nameOf } from "./wins.js";

/** @import { Browser, BrowserContextOptions, Locator, Page } from "playwright-core" */
/** @import { TestContext } from "node:test" */
/** @typedef {{ x: number, y: number }} Point */
/** @typedef {(part: Locator) => Promise<void>} Press */

/** Longer than the two clicks of a double click can lie apart. */
const BETWEEN_CLICKS_MS = 1000;

/** @type {BrowserContextOptions} */
export const LAPTOP = { viewport: { width: 800, height: 600 } };
/** @type {BrowserContextOptions} */
export const PHONE = {
  viewport: { width: 320, height: 568 },
  deviceScaleFactor: 1.5,
  hasTouch: true,
  isMobile: true,
};

/** @type {Browser} */
let browser;
before(async () => void (browser = await launch()));
after(() => browser.close());

/**
 * Presses something as a screen reader does: with a click that no pointer makes.
 * @type {Press}
 */
export function choose(part) {
  return part.dispatchEvent("click");
}

/**
 * The middle of what the picture shows of an element.
 * @param {Locator} part
 * @returns {Promise<Point>}
 */
export async function middleOf(part) {
  const box = await part.boundingBox();
  assert.ok(box && box.width > 16 && box.height > 16, `${part} is not in the picture`);
  return { x: box.x + box.width / 2, y: box.y + box.height / 2 };
}

/**
 * A new player. Their test fails on any error in a page, and on any request beyond the site.
 * @param {TestContext} test
 * @param {BrowserContextOptions} [device]
 */
export async function newPlayer(test, device = LAPTOP) {
  const site = new Site();
  await site.start();
  const context = await browser.newContext({ locale: "en-GB", reducedMotion: "reduce", ...device });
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
    return this.page.evaluate(() => history.state.pages);
  }

  /** The text of each file in the database, by its path. */
  files() {
    return storedFiles(this.page);
  }

  /** Waits until the site is kept for offline play. */
  kept() {
    const isKept = async () => {
      await navigator.serviceWorker.ready;
      const folder = document.querySelector("script[src]")?.getAttribute("src")?.split("/")[0];
      const cacheName = `${location.origin}${location.pathname} ${folder}`;
      return Boolean(await caches.match("./", { cacheName, ignoreVary: true }));
    };
    return eventually(() => this.page.evaluate(isKept), true);
  }

  /** As when the player turns to another tab, and back. */
  setHidden(/** @type {boolean} */ isHidden) {
    return this.page.evaluate((value) => {
      Object.defineProperty(document, "hidden", { value, configurable: true });
      document.dispatchEvent(new Event("visibilitychange"));
    }, isHidden);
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
    const lines = ((await this.files())["carpet/history.txt"] ?? "").split("\n");
    const games = lines
      .filter((line) => /^[0-9a-f]{16} /.test(line))
      .map((line) => line.split(" "));
    return games.map((words) => `${words[2]} ${words[4]}`).sort();
  }

  /**
   * Sets the game's clock forward, and then lets it run at some pace.
   * @param {number} pace
   */
  setClock(pace, jump = 0) {
    return this.page.evaluate(
      ([pace, jump]) => {
        const real = () => Performance.prototype.now.call(performance);
        const [start, realStart] = [performance.now() + jump, real()];
        performance.now = () => start + (real() - realStart) * pace;
        const get = () => performance.now();
        Object.defineProperty(Event.prototype, "timeStamp", { get, configurable: true });
      },
      [pace, jump],
    );
  }

  /** Lets so much time pass that the next press is no second click. */
  pause() {
    return this.setClock(1, BETWEEN_CLICKS_MS);
  }

  /** @param {string | RegExp} name */
  button(name) {
    return this.page.getByRole("button", { name, exact: true }).first();
  }

  /** @param {string} card Such as `QH`. */
  cell(card) {
    return this.page.getByRole("gridcell", { name: nameOf(card) });
  }

  /**
   * Presses buttons as a screen reader does.
   * @param {(string | RegExp)[]} names
   */
  async choose(...names) {
    for (const name of names) await choose(this.button(name));
  }

  async closePages() {
    while (await this.button("Back").isVisible()) await this.choose("Back");
  }

  /** All the text of the screen in view. */
  text() {
    return this.page.locator("#mirror").innerText();
  }

  /** What the live region said last. */
  news() {
    return this.page.getByRole("log").locator("p").last().innerText();
  }

  /** The name of what has the focus, or nothing if the page itself has it. */
  focused() {
    return this.page.evaluate(() => {
      const part = document.activeElement;
      return part === document.body ? "" : (part?.ariaLabel ?? part?.textContent);
    });
  }

  /**
   * Makes moves by pressing the cells that name their cards, and finishes the game when it can.
   * @param {string[]} moves
   * @param {Press} press
   */
  async play(moves, press = choose) {
    const selected = this.page.getByRole("gridcell", { selected: true });
    for (const move of moves) {
      if (await this.button("Finish").isVisible()) return press(this.button("Finish"));
      const [card, onto = card] = move.split(">");
      await press(this.cell(card));
      // A card whose only move is home makes it at the first press.
      if (await selected.isVisible()) await press(this.cell(onto));
    }
  }
}
