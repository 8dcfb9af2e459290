/** Playing: the mouse, fingers and keys, sound, and resting. */

import assert from "node:assert/strict";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";

import { PHONE, eventually, newPlayer } from "./player.js";
import { WINS } from "./wins.js";

/** @import { Tab } from "./player.js" */
/** @import { Point } from "./sight.js" */
/** @typedef {(way: Point[]) => Promise<void>} Hand Presses at the first point, and lifts at the last. */

/** Longer than the two clicks of a double click can lie apart. */
const BETWEEN_CLICKS_MS = 550;

/**
 * @param {Tab} tab
 * @returns {Hand}
 */
function mouse({ page }) {
  return async ([first, ...rest]) => {
    await page.mouse.move(first.x, first.y);
    await page.mouse.down();
    for (const { x, y } of rest) await page.mouse.move(x, y, { steps: 3 });
    await page.mouse.up();
  };
}

/**
 * @param {Tab} tab
 * @returns {Promise<Hand>}
 */
async function finger({ page }) {
  const screen = await page.context().newCDPSession(page);
  return async ([first, ...rest]) => {
    await screen.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [first] });
    for (const point of rest) {
      await screen.send("Input.dispatchTouchEvent", { type: "touchMove", touchPoints: [point] });
    }
    await screen.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  };
}

/**
 * Plays a win. Its first move is a drag, and the others are clicks or taps.
 * @param {Tab} tab
 * @param {Hand} hand
 * @param {"complex:1" | "hard:2"} deal
 */
async function win(tab, hand, deal) {
  const grid = await tab.grid();
  const [first, ...rest] = WINS[deal].split(" ");
  await hand([...first].map((key) => grid[key]));
  let lastKey = "";
  for (const keys of rest) {
    const before = await tab.saved("moves");
    if (keys[0] === lastKey) await sleep(BETWEEN_CLICKS_MS);
    lastKey = keys.slice(-1);
    await hand([grid[keys[0]]]);
    // A card with only one move makes it at the first press.
    if (String(await tab.saved("moves")) === String(before)) await hand([grid[lastKey]]);
    if ((await tab.results()).length > 0) break;
    assert.notDeepEqual(await tab.saved("moves"), before, `${keys} makes no move`);
  }
  assert.deepEqual(await tab.results(), [`${deal} won`]);
}

test("a game is won by mouse, and the coach counts its mistakes", async (t) => {
  const tab = await (await newPlayer(t)).open("#complex:1");
  await win(tab, mouse(tab), "complex:1");
  await eventually(async () => "carpet/mistakes.txt" in (await tab.files()), true);
});

test("a game is won by touch, and the page neither scrolls nor zooms", async (t) => {
  const tab = await (await newPlayer(t, PHONE)).open("#hard:2");
  await win(tab, await finger(tab), "hard:2");
  const view = await tab.page.evaluate(() => [scrollX, scrollY, visualViewport?.scale]);
  assert.deepEqual(view, [0, 0, 1]);
});

test("a drag that leaves the page and comes back lands", async (t) => {
  const tab = await (await newPlayer(t)).open("#complex:1");
  const grid = await tab.grid();
  await mouse(tab)([grid.r, { x: -50, y: 300 }, grid.e]);
  assert.deepEqual(await tab.saved("moves"), ["JH>QS"]);
});

test("a held key draws one card, and Ctrl+Z and Ctrl+Shift+Z undo and redo", async (t) => {
  const tab = await (await newPlayer(t)).open("#classic:1");
  for (let repeat = 0; repeat < 5; repeat += 1) await tab.page.keyboard.down("Space");
  await tab.page.keyboard.up("Space");
  await tab.type("z");
  await tab.page.keyboard.press("Control+z");
  assert.deepEqual(await tab.saved("moves"), ["draw"]);
  await tab.page.keyboard.press("Control+Shift+Z");
  assert.deepEqual(await tab.saved("moves"), ["draw AS"]);
});

test("a phone's keyboard rises for a deal's id, types it, and goes", async (t) => {
  const tab = await (await newPlayer(t, PHONE)).open("#classic:1");
  const focused = () => tab.page.evaluate(() => document.activeElement?.id);
  await tab.type("mi");
  assert.equal(await focused(), "field");
  // As on Android, the field changes and no key is named.
  await tab.page.keyboard.insertText("hard:27");
  await tab.page.evaluate(() => document.execCommand("delete"));
  await tab.page.keyboard.press("Enter");
  await eventually(() => tab.fragment(), "#hard:2");
  assert.equal(await focused(), "");
});

test("the canvas has the screen's own pixels, upright and sideways", async (t) => {
  const { page } = await (await newPlayer(t, { ...PHONE, deviceScaleFactor: 2.625 })).open();
  const size = () => page.evaluate(() => [canvas.width, canvas.height]);
  assert.deepEqual(await size(), [1024, 2216]);
  await page.setViewportSize({ width: 844, height: 390 });
  await eventually(size, [2216, 1024]);
});

test("a move is heard, unless sound is off", async (t) => {
  const tab = await (await newPlayer(t)).open("#classic:1");
  const loudness = await tab.page.evaluateHandle(() => {
    /** @type {number[]} */
    const heard = [];
    const { start } = AudioBufferSourceNode.prototype;
    AudioBufferSourceNode.prototype.start = function () {
      heard.push(this.buffer?.getChannelData(0).reduce((most, one) => Math.max(most, one)) ?? 0);
      start.call(this);
    };
    return heard;
  });
  await tab.type("z9 ");
  assert.deepEqual(await tab.saved("moves"), ["AS draw"]);
  const [first, ...others] = await loudness.jsonValue();
  assert.ok(first > 0.01 && first <= 1);
  assert.deepEqual(others, []);
});

test("a hint comes with no threads, and keys are answered during a long search", async (t) => {
  const tab = await (await newPlayer(t)).open("#hard:2");
  await tab.type("23h");
  await eventually(() => tab.saved("hints"), ["1"]);
  await tab.page.evaluate(() => (location.hash = "hard:1640"));
  await eventually(() => tab.fragment(), "#hard:1640");
  await tab.type("h1");
  assert.ok((await tab.saved("moves")).includes("AD"));
});

test("a hidden tab's clock stands, and an idle tab draws nothing", async (t) => {
  const tab = await (await newPlayer(t)).open("#classic:1");
  /** @param {boolean} isHidden */
  const hide = (isHidden) =>
    tab.page.evaluate((value) => {
      Object.defineProperty(document, "hidden", { value, configurable: true });
      document.dispatchEvent(new Event("visibilitychange"));
    }, isHidden);
  await tab.type("z");
  await hide(true);
  const timeWhenHidden = await tab.saved("time");
  await tab.picture();
  const drawn = await tab.page.evaluateHandle(() => {
    const count = { frames: 0 };
    const { clear } = WebGLRenderingContext.prototype;
    WebGLRenderingContext.prototype.clear = function (/** @type {number} */ mask) {
      count.frames += 1;
      clear.call(this, mask);
    };
    return count;
  });
  await sleep(2500);
  assert.deepEqual(await drawn.jsonValue(), { frames: 0 });
  // A move is saved with the time played.
  await tab.type("5");
  assert.deepEqual(await tab.saved("moves"), ["AS AC"]);
  assert.deepEqual(await tab.saved("time"), timeWhenHidden);
  assert.notDeepEqual(await drawn.jsonValue(), { frames: 0 });
});
