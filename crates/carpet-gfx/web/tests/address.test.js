/** The address: links, bookmarks, reloads and Back. */

import assert from "node:assert/strict";
import { test } from "node:test";

import { LAPTOP, PHONE, newPlayer } from "./player.js";
import { eventually } from "./waiting.js";
import { CARPET_KEYS, untie } from "./wins.js";

test("what is copied links to this deal at the page's own address, with no query", async (t) => {
  const permissions = ["clipboard-read", "clipboard-write"];
  const player = await newPlayer(t, { ...LAPTOP, permissions });
  const tab = await player.open("index.html?fbclid=visitor#hard:2");
  await tab.type("p");
  await eventually(() => tab.text(), /Copied/);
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
  await tab.type("md1");
  const today = await tab.page.evaluate(() => new Date().toLocaleDateString("sv"));
  await eventually(async () => (await tab.fragment()).includes(today), true);
  const friend = await (await newPlayer(t)).open(await tab.fragment());
  await eventually(() => friend.fragment(), await tab.fragment());
  assert.deepEqual(await friend.saved("daily"), [today]);
});

test("a bad fragment is answered on the table, stays text, and leaves the game", async (t) => {
  const tab = await (await newPlayer(t)).open("#classic:1");
  for (const bad of ["<img src=x onerror=alert(1)>", "%E0%A4%A", "hard:" + "9".repeat(5000)]) {
    await tab.page.evaluate((fragment) => (location.hash = fragment), bad);
    await eventually(async () => (await tab.text()).includes(bad.slice(5, 8)), true);
    await eventually(() => tab.fragment(), "#classic:1");
    assert.equal(await tab.page.locator("#mirror img, #news img").count(), 0);
  }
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

test("Back cancels a question, and stays on the site", async (t) => {
  const tab = await (await newPlayer(t, PHONE)).open("#classic:1");
  await tab.type("zn");
  assert.match(await tab.text(), /Give up this game/);
  await tab.page.goBack();
  await eventually(async () => /Give up this game/.test(await tab.text()), false);
  assert.equal(await tab.fragment(), "#classic:1");
  assert.deepEqual(await tab.results(), []);
});

test("a link opens with punctuation stuck to its end, in the address and in the form", async (t) => {
  const tab = await (await newPlayer(t)).open("#hard:2)");
  assert.equal(await tab.fragment(), "#hard:2");
  await tab.type("mi");
  await tab.page.keyboard.insertText("(https://example.org/#complex:5).");
  await tab.page.keyboard.press("Enter");
  await eventually(() => tab.fragment(), "#complex:5");
});

test("the bare address stays bare, and a reload comes back to a side game", async (t) => {
  const player = await newPlayer(t);
  const first = await player.open("#hard:2");
  await first.play(["10S>JC"]);
  await first.page.close();
  const tab = await player.open();
  await tab.cell("10S").getByText("on jack of clubs").waitFor();
  await tab.type("mi");
  await tab.page.keyboard.insertText("carpet:1");
  await tab.page.keyboard.press("Enter");
  await tab.type(CARPET_KEYS);
  await tab.choose("Menu", "Gallery", /^Carpet/, /^Watch|^Analysis/, /^Try from here/);
  const table = () => tab.page.getByRole("grid").innerText();
  const side = await table();
  await tab.reload();
  assert.equal(await table(), side);
  await tab.button("Back to your game").waitFor();
  assert.equal(tab.page.url(), player.site.address);
});

test("#knot stays as it is, a reload shows it solved, and the next day offers the next", async (t) => {
  const player = await newPlayer(t);
  await player.context.clock.install({ time: "2026-01-05T23:00:00" });
  const tab = await player.open("#knot");
  await untie(tab);
  await tab.reload();
  assert.equal(await tab.fragment(), "#knot");
  assert.match(await tab.text(), /untied|solved/i);

  await player.context.clock.fastForward("02:00:00");
  const first = tab.page.locator("#mirror section button").first();
  await eventually(() => first.innerText(), /Today’s knot/);
  await first.dispatchEvent("click");
  const link = () => tab.page.evaluate(() => history.state.link);
  await eventually(link, "knot:2026-01-06");
  assert.equal(await tab.fragment(), "#knot");
});
