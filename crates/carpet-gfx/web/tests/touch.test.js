/** Fingers on a small phone. */

import assert from "node:assert/strict";
import { test } from "node:test";

import { PHONE, middleOf, newPlayer } from "./player.js";
import { eventually } from "./waiting.js";
import { winOf } from "./wins.js";

/** @import { Locator } from "playwright-core" */
/** @import { TestContext } from "node:test" */
/** @import { Point } from "./player.js" */

/** The pace of the game's clock during a double tap, so that a slow machine cannot part the taps. */
const SLOW = 0.01;

/**
 * A phone with a deal on it, and the ways to touch it.
 * @param {TestContext} t
 * @param {string} deal
 */
async function phone(t, deal) {
  const player = await newPlayer(t, {
    ...PHONE,
    permissions: ["clipboard-read", "clipboard-write"],
  });
  const tab = await player.open(`#${deal}`);
  const screen = await player.context.newCDPSession(tab.page);
  /** @param {Point[][]} steps Where the fingers go down, and where they then move to. */
  const touch = async ([first, ...rest]) => {
    await screen.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: first });
    for (const touchPoints of rest) {
      await screen.send("Input.dispatchTouchEvent", { type: "touchMove", touchPoints });
    }
    await screen.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  };
  /** @param {Locator} part */
  const tap = async (part) => {
    await tab.pause();
    await touch([[await middleOf(part)]]);
  };
  /** @param {Locator} part */
  const doubleTap = async (part) => {
    const point = await middleOf(part);
    await tab.pause();
    await tab.setClock(SLOW);
    await touch([[point]]);
    await touch([[point]]);
    await tab.pause();
  };
  return { tab, touch, tap, doubleTap };
}

test("a game is won by touch, and no second tap lands on what the first one opened", async (t) => {
  const { tab, tap, doubleTap } = await phone(t, "hard:2");
  await tab.play(winOf("hard:2"), (part) => (/Finish/.test(String(part)) ? doubleTap : tap)(part));
  assert.match(await tab.text(), /You won/);
  await doubleTap(tab.button("Analysis"));
  await tab.page.getByRole("list", { name: "Chance to win" }).waitFor();
  assert.deepEqual(await tab.saved("moves"), []);
  const view = await tab.page.evaluate(() => [scrollX, scrollY, visualViewport?.scale]);
  assert.deepEqual(view, [0, 0, 1]);
});

test("a double tap makes the obvious move, and only that", async (t) => {
  for (const [deal, card, move] of [
    ["complex:5", "JC", /^JC>Q.$/],
    ["carpet:1", "AH", /^AH$/],
  ]) {
    const { tab, doubleTap } = await phone(t, String(deal));
    await doubleTap(tab.cell(String(card)));
    await eventually(() => tab.saved("moves"), move);
    assert.doesNotMatch(await tab.news(), /first/);
  }
});

test("a finger drags a card, and one that slips on a button presses it", async (t) => {
  const { tab, touch } = await phone(t, "complex:1");
  await touch([[await middleOf(tab.cell("JH"))], [await middleOf(tab.cell("QS"))]]);
  assert.deepEqual(await tab.saved("moves"), ["JH>QS"]);
  const { x, y } = await middleOf(tab.button("Undo"));
  await tab.pause();
  await touch([[{ x: x - 10, y }], [{ x: x + 10, y }]]);
  assert.deepEqual(await tab.saved("moves"), [""]);
});

test("a tap on the stock explains it, and is no refused move", async (t) => {
  const { tab, tap } = await phone(t, "complex:1");
  await tap(tab.button(/^Stock/));
  assert.match(await tab.news(), /comes next/);
  await tab.play(["JH>QS"], tap);
  assert.match(String(await tab.saved("refused")), /^0?$/);
});

test("a pinch zooms and makes no move, and a tap then lands where it points", async (t) => {
  const { tab, touch } = await phone(t, "carpet:1");
  const { x, y } = await middleOf(tab.cell("AH"));
  await touch(
    [40, 60, 80, 100, 120, 140, 160, 180].map((reach) => [
      { x, y: y - reach },
      { x, y: y + reach },
    ]),
  );
  await eventually(() => tab.page.evaluate(() => Number(visualViewport?.scale) > 1.5), true);
  assert.deepEqual(await tab.saved("moves"), [""]);
  await touch([[await middleOf(tab.cell("AH"))]]);
  assert.deepEqual(await tab.saved("moves"), ["AH"]);
});

test("Copy offers the system's share sheet", async (t) => {
  const { tab } = await phone(t, "hard:2");
  const shared = await tab.page.evaluateHandle(() => {
    /** @type {unknown[]} */
    const texts = [];
    navigator.share = async (data) => void texts.push(data?.text);
    return texts;
  });
  await tab.type("p");
  await eventually(() => tab.text(), /Copied/);
  const copied = await tab.page.evaluate(() => navigator.clipboard.readText());
  assert.deepEqual(await shared.jsonValue(), [copied]);
});

test("a deal's id is typed, or pasted into a real field that lies under the finger", async (t) => {
  const { tab, tap } = await phone(t, "classic:1");
  await tap(tab.button("Menu"));
  await tab.choose("More games", "Deal by id");
  const field = tab.page.getByRole("textbox");
  assert.match(String(await tab.focused()), /^Type a number/);
  // As on Android, the field changes and no key is named.
  await tab.page.keyboard.insertText("hard:27");
  await tab.page.evaluate(() => document.execCommand("delete"));
  await tab.page.keyboard.press("Enter");
  await eventually(() => tab.fragment(), "#hard:2");
  assert.equal(await field.count(), 0);

  await tab.choose("Menu", "More games", "Deal by id");
  // A long press brings the system's own menu, which pastes into what is touched.
  const isMenuAllowed = await tab.page.evaluate(
    async ({ x, y }) => {
      await navigator.clipboard.writeText("complex:5");
      const touched = document.elementFromPoint(x, y);
      const menu = new Event("contextmenu", { bubbles: true, cancelable: true });
      return touched instanceof HTMLInputElement && touched.dispatchEvent(menu);
    },
    await middleOf(field),
  );
  assert.ok(isMenuAllowed);
  await field.press("Control+v");
  assert.equal(await field.inputValue(), "complex:5");
  await tap(tab.button("Deal"));
  await eventually(() => tab.fragment(), "#complex:5");
});
