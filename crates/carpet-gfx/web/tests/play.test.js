/** Playing: the mouse and the keys, sound, and resting. */

import assert from "node:assert/strict";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";

import { LAPTOP, PHONE, middleOf, newPlayer } from "./player.js";
import { eventually } from "./waiting.js";
import { winOf } from "./wins.js";

/** @import { Point, Tab } from "./player.js" */

/**
 * Presses at the first point, and lifts at the last.
 * @param {Tab} tab
 * @param {Point[]} way
 */
async function mouse(tab, [first, ...rest]) {
  const { mouse } = tab.page;
  await tab.pause();
  await mouse.move(first.x, first.y);
  await mouse.down();
  for (const { x, y } of rest) await mouse.move(x, y, { steps: 3 });
  await mouse.up();
}

/**
 * The loudness of each sound that starts from now on.
 * @param {Tab} tab
 */
function listen({ page }) {
  return page.evaluateHandle(() => {
    /** @type {number[]} */
    const heard = [];
    const { start } = AudioBufferSourceNode.prototype;
    AudioBufferSourceNode.prototype.start = function () {
      heard.push(this.buffer?.getChannelData(0).reduce((most, one) => Math.max(most, one)) ?? 0);
      start.call(this);
    };
    return heard;
  });
}

test("a game is won by mouse, and the coach counts its mistakes", async (t) => {
  const player = await newPlayer(t, { ...LAPTOP, reducedMotion: "no-preference" });
  const tab = await player.open("#complex:1");
  await tab.play(winOf("complex:1"), async (part) => mouse(tab, [await middleOf(part)]));
  assert.deepEqual(await tab.results(), ["complex:1 won"]);
  await eventually(async () => "carpet/mistakes.txt" in (await tab.files()), true);
});

test("a drag that leaves the page and comes back lands", async (t) => {
  const tab = await (await newPlayer(t)).open("#complex:1");
  const [from, to] = [await middleOf(tab.cell("JH")), await middleOf(tab.cell("QS"))];
  await mouse(tab, [from, { x: -50, y: 300 }, to]);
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

test("the canvas has the screen's own pixels, upright and sideways", async (t) => {
  const { page } = await (await newPlayer(t, { ...PHONE, deviceScaleFactor: 2.625 })).open();
  const size = () =>
    page.locator("canvas").evaluate((/** @type {HTMLCanvasElement} */ it) => [it.width, it.height]);
  assert.deepEqual(await size(), [840, 1491]);
  await page.setViewportSize({ width: 568, height: 320 });
  await eventually(size, [1491, 840]);
});

test("a move is heard, unless sound is off", async (t) => {
  const tab = await (await newPlayer(t)).open("#classic:1");
  const heard = await listen(tab);
  await tab.type("z");
  await eventually(async () => (await heard.jsonValue()).length, 1);
  await tab.type("9 ");
  assert.deepEqual(await tab.saved("moves"), ["AS draw"]);
  const [first, ...others] = await heard.jsonValue();
  assert.ok(first > 0.01 && first <= 1);
  assert.deepEqual(others, []);
});

test("drags made while audio is locked are not heard when a tap unlocks it", async (t) => {
  const tab = await (await newPlayer(t)).open("#complex:1");
  const heard = await listen(tab);
  const unlock = await tab.page.evaluateHandle(() => {
    /** @type {(value?: any) => void} */
    let unlock = () => {};
    const unlocked = new Promise((resolve) => (unlock = resolve));
    Object.defineProperty(AudioContext.prototype, "state", { value: "suspended" });
    AudioContext.prototype.resume = () => unlocked;
    return unlock;
  });
  for (const cards of [
    ["JH", "QS"],
    ["10C", "JH"],
  ]) {
    await mouse(tab, await Promise.all(cards.map((card) => middleOf(tab.cell(card)))));
  }
  await mouse(tab, [await middleOf(tab.cell("AS"))]);
  await unlock.evaluate((unlock) => unlock());
  assert.deepEqual(await tab.saved("moves"), ["JH>QS 10C>JH AS"]);
  assert.equal((await heard.jsonValue()).length, 1);
});

test("a hint comes with no threads, and keys are answered during a long search", async (t) => {
  const tab = await (await newPlayer(t)).open("#hard:2");
  await tab.type("23h");
  await eventually(() => tab.text(), /Hint, with a peek/);
  await tab.page.evaluate(() => (location.hash = "hard:1640"));
  await eventually(() => tab.fragment(), "#hard:1640");
  await tab.type("h1");
  assert.ok((await tab.saved("moves")).includes("AD"));
});

test("a hidden tab's clock stands, and an idle tab runs no frame", async (t) => {
  const tab = await (await newPlayer(t)).open("#classic:1");
  await tab.type("z");
  await tab.setHidden(true);
  const timeWhenHidden = await tab.saved("time");
  // The frame that hiding asked for is let pass.
  await tab.page.evaluate(() => new Promise(requestAnimationFrame));
  const drawn = await tab.page.evaluateHandle(() => {
    const count = { frames: 0 };
    const { requestAnimationFrame: request } = window;
    window.requestAnimationFrame = (frame) => {
      count.frames += 1;
      return request(frame);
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

test("a tab that comes back into view paints its picture whole", async (t) => {
  const tab = await (await newPlayer(t)).open("#classic:1");
  const canvas = tab.page.locator("canvas");
  const picture = () => canvas.evaluate((/** @type {HTMLCanvasElement} */ it) => it.toDataURL());
  await tab.type("m");
  const whole = await picture();
  await tab.setHidden(true);
  await canvas.evaluate((/** @type {HTMLCanvasElement} */ it) => {
    it.getContext("2d")?.clearRect(0, 0, it.width, it.height);
  });
  assert.ok((await picture()) !== whole);
  await tab.setHidden(false);
  await eventually(async () => (await picture()) === whole, true);
});

test("the screen stays awake while the clock runs, until the player has gone", async (t) => {
  const player = await newPlayer(t, PHONE);
  await player.context.clock.install();
  await player.context.addInitScript(() => {
    if (!isSecureContext) return;
    navigator.wakeLock.request = async () => {
      document.body.dataset.awake = "";
      const release = async () => void delete document.body.dataset.awake;
      return /** @type {WakeLockSentinel} */ ({ release });
    };
  });
  const tab = await player.open("#classic:1");
  const isAwake = () => tab.page.evaluate(() => "awake" in document.body.dataset);
  assert.equal(await isAwake(), false);
  for (const [keys, expected] of /** @type {const} */ ([
    ["z", true],
    ["m", false],
    ["m", true],
  ])) {
    await tab.type(keys);
    await eventually(isAwake, expected);
  }
  await player.context.clock.fastForward("03:00");
  assert.equal(await isAwake(), true);
  await player.context.clock.fastForward("02:00");
  await eventually(isAwake, false);
});
