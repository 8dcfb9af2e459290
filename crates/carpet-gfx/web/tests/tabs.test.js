/** Several tabs of one browser. On a phone, every link opens a new one. */

import assert from "node:assert/strict";
import { test } from "node:test";

import { newPlayer } from "./player.js";
import { storeHistory } from "./stored.js";
import { eventually } from "./waiting.js";
import { CARPET_KEYS, untie, winOf } from "./wins.js";

test("a link takes its game over, and the old tab says so and can take it back", async (t) => {
  const player = await newPlayer(t);
  const old = await player.open("#carpet:1");
  await old.type(CARPET_KEYS.slice(0, 2));
  await old.setHidden(true);
  const other = await player.open("#carpet:1");
  await other.type(CARPET_KEYS.slice(2, 3));
  assert.deepEqual(await other.saved("moves"), ["AH AS 2H"]);

  await old.setHidden(false);
  await eventually(() => old.text(), /another tab/);
  await old.choose(/^Take .*back|^Play .*here/);
  await old.type(CARPET_KEYS.slice(3, 4));
  assert.deepEqual(await old.saved("moves"), ["AH AS 2H AC"]);
  await eventually(() => other.text(), /another tab/);
});

test("a link to another game leaves a tab its own, and Back to your game fetches that", async (t) => {
  const player = await newPlayer(t);
  const old = await player.open("#classic:1");
  await old.type("z");
  // A newcomer would be led on to the course instead.
  await storeHistory(old.page, 20);
  const other = await player.open("#knot:2026-01-05");
  await untie(other);
  assert.doesNotMatch(await old.text(), /another tab/);
  await other.page.keyboard.press("Backspace");
  await eventually(() => other.fragment(), "#classic:1");
  assert.match(await other.text(), /Moves: 1/);
});

test("a knot keeps its help in a new tab", async (t) => {
  const player = await newPlayer(t);
  const old = await player.open("#knot:2026-01-05");
  await old.choose("Coach");
  await eventually(() => old.saved("knot"), /helped/);
  const ids = await old.saved("id");
  const other = await player.open("#knot:2026-01-05");
  await eventually(() => old.text(), /another tab/);
  assert.deepEqual(await other.saved("id"), ids);
  assert.match(String(await other.saved("knot")), /helped/);
});

test("two tabs that end games at once, and are closed, lose neither", async (t) => {
  const player = await newPlayer(t);
  const tabs = [await player.open("#carpet:1"), await player.open("#hard:2")];
  await tabs[0].type(CARPET_KEYS.slice(0, -1));
  await tabs[1].play(winOf("hard:2"), (part) =>
    /Finish/.test(String(part)) ? Promise.resolve() : part.dispatchEvent("click"),
  );
  // A tab that is out of view hears nothing of the other, so each writes a first history.
  for (const tab of tabs) await tab.setHidden(true);
  await Promise.all(tabs.map((tab) => tab.choose("Finish")));
  await Promise.all(tabs.map((tab) => tab.page.close()));
  const next = await player.open("#classic:1");
  assert.deepEqual(await next.results(), ["carpet:1 won", "hard:2 won"]);
  await next.choose("Menu", "Gallery");
  assert.equal(await next.page.getByRole("listitem").count(), 2);
});

test("an open page follows a win in another tab", async (t) => {
  const player = await newPlayer(t);
  const watcher = await player.open("#classic:1");
  await watcher.choose("Menu", "Gallery");
  assert.equal(await watcher.page.getByRole("listitem").count(), 0);
  await (await player.open("#carpet:1")).type(CARPET_KEYS);
  await eventually(() => watcher.page.getByRole("listitem").count(), 1);
});

test("of tabs that start together on one game, only one has it", async (t) => {
  const player = await newPlayer(t);
  const first = await player.open("#classic:1");
  await first.type("z");
  await first.page.close();
  const tabs = await Promise.all([player.open(), player.open()]);
  const hasIt = async () => {
    const texts = await Promise.all(tabs.map((tab) => tab.text()));
    return texts.filter((text) => /Moves: 1/.test(text) && !/another tab/.test(text)).length;
  };
  await eventually(hasIt, 1);
});
