/** What is kept: through a reload, between tabs, with no room, and in a file. */

import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import path from "node:path";
import { test } from "node:test";

import { PNG } from "pngjs";

import { eventually, newPlayer } from "./player.js";
import { ROOT } from "./site.js";
import { CARPET_KEYS } from "./wins.js";

const DESKTOP_HISTORY = path.join(ROOT, "crates/carpet-core/tests/fixtures/format-1/history.txt");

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

test("two tabs never play one game, and each of their wins counts once", async (t) => {
  const player = await newPlayer(t);
  const one = await player.open("#carpet:1");
  await one.type(CARPET_KEYS.slice(0, 2));
  const other = await player.open("#carpet:1");
  await other.type(CARPET_KEYS.slice(0, 1));
  await eventually(() => one.saved("moves"), ["AH", "AH AS"]);
  await one.reload();
  await Promise.all([one.type(CARPET_KEYS.slice(2)), other.type(CARPET_KEYS.slice(1))]);
  // The two wins may be written at the same moment.
  await eventually(() => one.results(), ["carpet:1 won", "carpet:1 won"]);
  await eventually(() => one.saved("moves"), []);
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

test("with storage full the game goes on, and is saved when there is room", async (t) => {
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
  /** @param {number} item Of the history's page: 0 saves the history, and 1 merges one. */
  const choose = async (item) => {
    while ((await tab.openPages()) > 0) await tab.page.goBack();
    await tab.type("mh");
    for (const key of ["Home", ...Array(item).fill("ArrowDown"), "Enter"]) {
      await tab.page.keyboard.press(key);
    }
  };
  const theirs = await readFile(DESKTOP_HISTORY, "utf8");
  const games = theirs.trim().split("\n").slice(1);
  const asText = { name: "history.txt", mimeType: "text/plain" };
  // The second file has one more game, which shows when it has been read.
  const newGame = games[0].replace(/^0/, "f");
  for (const lines of [games, [...games, newGame]]) {
    const [chooser] = await Promise.all([tab.page.waitForEvent("filechooser"), choose(1)]);
    const buffer = Buffer.from([theirs.split("\n")[0], ...lines, ""].join("\n"));
    await chooser.setFiles({ ...asText, buffer });
    await eventually(async () => (await tab.results()).length, 1 + lines.length);
  }
  const [download] = await Promise.all([tab.page.waitForEvent("download"), choose(0)]);
  const file = await readFile(await download.path(), "utf8");
  assert.equal(file, (await tab.files())["carpet/history.txt"]);
});

test("a carpet of the gallery is saved as a picture", async (t) => {
  const tab = await (await newPlayer(t)).open("#carpet:1");
  await tab.type(CARPET_KEYS);
  const [download] = await Promise.all([tab.page.waitForEvent("download"), tab.type("mg\ns")]);
  assert.equal(download.suggestedFilename(), "carpet-carpet-1.png");
  assert.ok(PNG.sync.read(await readFile(await download.path())).width > 500);
});
