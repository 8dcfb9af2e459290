/** What is kept: through a reload, between tabs, with no room, and in a file. */

import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import path from "node:path";
import { test } from "node:test";

import { PNG } from "pngjs";

import { newPlayer } from "./player.js";
import { eventually } from "./waiting.js";
import { CARPET_KEYS, FIXTURES } from "./wins.js";

const DESKTOP_HISTORY = path.join(FIXTURES, "format-1/history.txt");

/**
 * Merges a history, from the history's page.
 * @param {import("./player.js").Tab} tab
 * @param {Buffer} buffer
 */
async function merge(tab, buffer) {
  const opened = tab.page.waitForEvent("filechooser");
  await tab.button(/^Add games/).press("Enter");
  await (await opened).setFiles({ name: "history.txt", mimeType: "text/plain", buffer });
}

test("a reload and a closed tab lose nothing, with the link or without", async (t) => {
  const player = await newPlayer(t);
  const tab = await player.open("index.html#classic:1");
  await tab.type("z u");
  await tab.reload();
  await tab.type("y");
  assert.deepEqual(await tab.saved("moves"), ["AS draw"]);
  await tab.page.close();
  const next = await player.open();
  await next.type("5");
  assert.deepEqual(await next.saved("moves"), ["AS draw AC"]);
});

test("a game that is open in another tab is said to be so, and each tab's win counts once", async (t) => {
  const player = await newPlayer(t);
  const one = await player.open("#carpet:1");
  await one.type(CARPET_KEYS.slice(0, 2));
  const other = await player.open("#carpet:1");
  assert.match(await other.text(), /open in another/);
  await other.type(CARPET_KEYS.slice(0, 1));
  await eventually(() => one.saved("moves"), ["AH", "AH AS"]);
  await one.reload();
  await Promise.all([one.type(CARPET_KEYS.slice(2)), other.type(CARPET_KEYS.slice(1))]);
  // The two wins may be written at the same moment.
  await eventually(() => one.results(), ["carpet:1 won", "carpet:1 won"]);
  await eventually(() => one.saved("moves"), []);
});

test("an open page follows a win in another tab", async (t) => {
  const player = await newPlayer(t);
  const watcher = await player.open("#classic:1");
  await watcher.choose("Menu", "Gallery");
  assert.equal(await watcher.page.getByRole("listitem").count(), 0);
  await (await player.open("#carpet:1")).type(CARPET_KEYS);
  await eventually(() => watcher.page.getByRole("listitem").count(), 1);
});

test("a player with a history is told once how to keep it, unless the browser will", async (t) => {
  for (const isKept of [false, true]) {
    const player = await newPlayer(t);
    await player.context.addInitScript((answer) => {
      if (!isSecureContext) return;
      StorageManager.prototype.persist = async () => {
        document.body.dataset.asked = "yes";
        return answer;
      };
    }, isKept);
    const tab = await player.open("#carpet:1");
    const isTold = async () => /home screen/i.test(await tab.text());
    await tab.type(CARPET_KEYS);
    await tab.page.locator("[data-asked]").waitFor({ state: "attached" });
    await tab.page.evaluate(() => (location.hash = "classic:1"));
    await tab.button(/^Waste/).waitFor();
    assert.equal(await isTold(), !isKept);
    await tab.reload();
    await tab.page.locator("[data-asked]").waitFor({ state: "attached" });
    await tab.type(" ");
    assert.equal(await isTold(), false);
  }
});

test("tabs that start together do not resume the same game", async (t) => {
  const player = await newPlayer(t);
  const first = await player.open("#classic:1");
  await first.type("z");
  await first.page.close();
  const tabs = await Promise.all([player.open(), player.open()]);
  const fragments = await Promise.all(tabs.map((tab) => tab.fragment()));
  assert.equal(fragments.filter((fragment) => fragment === "#classic:1").length, 1);
});

test("full storage is called that; the game goes on, and is saved when there is room", async (t) => {
  const tab = await (await newPlayer(t)).open("#classic:1");
  await tab.page.evaluate(() => {
    for (let size = 1 << 23; size >= 1; size >>= 1) {
      try {
        localStorage.filler = (localStorage.filler ?? "") + "x".repeat(size);
      } catch {
        // That much does not fit; half of it may.
      }
    }
  });
  await tab.type("z");
  assert.deepEqual(await tab.saved("moves"), [""]);
  assert.match(await tab.text(), /storage is full/);
  await tab.choose("Menu", "Statistics", "History");
  await merge(tab, await readFile(DESKTOP_HISTORY));
  await eventually(() => tab.text(), /Cannot add.*storage is full/);
  await tab.closePages();
  await tab.page.evaluate(() => localStorage.removeItem("filler"));
  await tab.type("5");
  assert.deepEqual(await tab.saved("moves"), ["AS AC"]);
});

test("with storage refused the game is played to its end", async (t) => {
  const player = await newPlayer(t);
  await player.context.addInitScript(() => {
    const refuse = () => {
      throw new DOMException("Access is denied", "SecurityError");
    };
    Object.defineProperty(window, "localStorage", { get: refuse });
    if (isSecureContext) navigator.locks.request = navigator.locks.query = async () => refuse();
  });
  const tab = await player.open("#carpet:1");
  assert.equal(await tab.fragment(), "#carpet:1");
  await tab.type(CARPET_KEYS);
  // A game that is won has no link.
  await eventually(() => tab.fragment(), "");
});

test("a desktop's history is merged once, however often, and ours is saved as a file", async (t) => {
  const tab = await (await newPlayer(t)).open("#carpet:1");
  await tab.type(CARPET_KEYS);
  await tab.choose("Menu", "Statistics", "History");
  const theirs = await readFile(DESKTOP_HISTORY, "utf8");
  const games = theirs.trim().split("\n").slice(1);
  // The second file has one more game, which shows when it has been read.
  const newGame = games[0].replace(/^0/, "f");
  for (const lines of [games, [...games, newGame]]) {
    await merge(tab, Buffer.from([theirs.split("\n")[0], ...lines, ""].join("\n")));
    await eventually(async () => (await tab.results()).length, 1 + lines.length);
  }
  const [download] = await Promise.all([
    tab.page.waitForEvent("download"),
    tab.choose(/^Save the history/),
  ]);
  const file = await readFile(await download.path(), "utf8");
  assert.equal(file, (await tab.files())["carpet/history.txt"]);
});

test("a carpet of the gallery is saved as a picture", async (t) => {
  const tab = await (await newPlayer(t)).open("#carpet:1");
  await tab.type(CARPET_KEYS);
  await tab.choose("Menu", "Gallery", /^Carpet/);
  const [download] = await Promise.all([
    tab.page.waitForEvent("download"),
    tab.choose("Save as PNG"),
  ]);
  assert.equal(download.suggestedFilename(), "carpet-carpet-1.png");
  assert.ok(PNG.sync.read(await readFile(await download.path())).width > 500);
});
