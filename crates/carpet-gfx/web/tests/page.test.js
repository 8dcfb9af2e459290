/** The page around the game: its address, Back, its language, the clipboard, and offline play. */

import assert from "node:assert/strict";
import { test } from "node:test";

import { LAPTOP, PHONE, choose, newPlayer } from "./player.js";
import { eventually } from "./waiting.js";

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
  return (await page.locator("script[src]").first().getAttribute("src"))?.split("/")[0];
}

test("what is copied links to this deal at the page's own address", async (t) => {
  const permissions = ["clipboard-read", "clipboard-write"];
  const player = await newPlayer(t, { ...LAPTOP, permissions });
  const tab = await player.open("index.html#hard:2");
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

test("a text that cannot be copied is shown for selecting, and is not called copied", async (t) => {
  const tab = await (await newPlayer(t)).open("#hard:2");
  await tab.page.evaluate(() => void (navigator.clipboard.writeText = () => Promise.reject()));
  await tab.type("p");
  const text = tab.page.getByRole("textbox", { name: "Select this text" });
  assert.match(await text.inputValue(), /#hard:2$/);
  assert.equal(await tab.page.evaluate(() => String(getSelection())), await text.inputValue());
  assert.doesNotMatch(await tab.text(), /Copied/);
  await tab.page.keyboard.press("Escape");
  await text.waitFor({ state: "hidden" });
  assert.equal(await tab.openPages(), 0);
});

test("a daily's link names its date, and leads to that day's deal", async (t) => {
  const player = await newPlayer(t);
  const tab = await player.open("#classic:1");
  await tab.choose("Menu", /^Today/, /^Classic/);
  const today = await tab.page.evaluate(() => new Date().toLocaleDateString("sv"));
  await eventually(async () => (await tab.fragment()).includes(today), true);
  const friend = await (await newPlayer(t)).open(await tab.fragment());
  await eventually(() => friend.fragment(), await tab.fragment());
  await friend.type(" ");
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

test("the page's language, title and manifest follow the browser, and then the setting", async (t) => {
  const { site, context, open } = await newPlayer(t, { ...LAPTOP, locale: "ru-RU" });
  const tab = await open();
  const tools = await context.newCDPSession(tab.page);
  const spoken = async () => {
    const { errors, data } = await tools.send("Page.getAppManifest");
    const lang = await tab.page.locator("html").getAttribute("lang");
    return [...errors, lang, await tab.page.title(), JSON.parse(data ?? "").name];
  };
  assert.deepEqual(await spoken(), ["ru", "Ковёр", "Ковёр"]);
  await tab.choose("Меню", "Настройки", /^Язык/);
  await eventually(spoken, ["en", "Carpet", "Carpet"]);

  await context.addInitScript(
    () => (WebAssembly.instantiateStreaming = () => new Promise(() => {})),
  );
  await tab.page.goto(site.address + "index.html");
  await tab.page.getByText("Shuffling the cards").waitFor();
  assert.deepEqual(await spoken(), ["en", "Carpet", "Carpet"]);
});

test("motion and contrast follow the system until the player chooses", async (t) => {
  const tab = await (await newPlayer(t)).open();
  await tab.choose("Menu", "Settings");
  const [motion, contrast] = ["Reduced motion", "High contrast"].map((name) =>
    tab.page.getByRole("switch", { name }),
  );
  const states = () => Promise.all([motion.isChecked(), contrast.isChecked()]);
  assert.deepEqual(await states(), [true, false]);
  await tab.page.emulateMedia({ reducedMotion: "no-preference", contrast: "more" });
  await eventually(states, [false, true]);
  await choose(motion);
  await tab.page.emulateMedia({ contrast: "no-preference" });
  await eventually(states, [true, false]);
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
