/** The page around the game: its language, its icons and the clipboard. */

import assert from "node:assert/strict";
import { test } from "node:test";

import { PNG } from "pngjs";

import { LAPTOP, choose, newPlayer } from "./player.js";
import { eventually } from "./waiting.js";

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

test("a link has a title and a picture, and a phone's home screen has its icons", async (t) => {
  const { site, context, open } = await newPlayer(t);
  const { page } = await open();
  const meta = (/** @type {string} */ name) =>
    page.locator(`meta[property="og:${name}"]`).getAttribute("content");
  const picture = async (/** @type {URL} */ address) =>
    PNG.sync.read(await (await context.request.get(address.href)).body());
  assert.equal(await meta("title"), "Carpet");
  const preview = await picture(new URL(String(await meta("image")), site.address));
  assert.deepEqual([preview.width, preview.height], [1200, 630]);

  const { url, data } = await (await context.newCDPSession(page)).send("Page.getAppManifest");
  const icons = [];
  for (const { src, sizes, purpose } of JSON.parse(data ?? "").icons) {
    const { width, height, data } = await picture(new URL(src, url));
    assert.equal(`${width}x${height}`, sizes);
    icons.push(`${purpose} ${width}, its corner ${data[3] === 255 ? "filled" : "clear"}`);
  }
  assert.ok(icons.includes("any 512, its corner clear"));
  assert.ok(icons.includes("maskable 512, its corner filled"));
});
