/** What is kept: through a reload, with no room, and in a file. */

import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import path from "node:path";
import { test } from "node:test";

import { PNG } from "pngjs";

import { PHONE, newPlayer } from "./player.js";
import { storeHistory } from "./stored.js";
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

test("ending a game writes only its own line of a long history, and waits for the disk", async (t) => {
  const player = await newPlayer(t);
  const page = await player.context.newPage();
  await page.goto(player.site.address + "preview.png");
  await storeHistory(page, 100_000);
  const tab = await player.open("#carpet:1");
  const writes = await tab.page.evaluateHandle(() => {
    /** @type {string[]} */
    const writes = [];
    const { put } = IDBObjectStore.prototype;
    /** @type {(this: IDBObjectStore, text: string, key?: IDBValidKey) => IDBRequest} */
    IDBObjectStore.prototype.put = function (text, key) {
      const lines = text.split("\n").length - 1;
      if (this.name === "history") writes.push(`${lines} line, ${this.transaction.durability}`);
      return put.call(this, text, key);
    };
    return writes;
  });
  await tab.type(CARPET_KEYS);
  assert.deepEqual(new Set(await writes.jsonValue()), new Set(["1 line, strict"]));
});

test("short pieces of the history are joined, with no line lost or moved", async (t) => {
  const tab = await (await newPlayer(t)).open("#carpet:1");
  const lines = Array.from({ length: 300 }, (_, line) => `${line} ${"x".repeat(300)}\n`);
  const pieces = await tab.page.evaluate(
    async ([first, ...rest]) => {
      const start = /** @type {HTMLScriptElement} */ (document.querySelector("script[src]")).src;
      const files = await import(new URL("files.js", start).href);
      files.write(files.HISTORY, new TextEncoder().encode(first), true);
      for (const line of rest) files.append(files.HISTORY, new TextEncoder().encode(line));
      return files.read(files.HISTORY).length;
    },
    ["carpet history 4\n", ...lines],
  );
  assert.ok(pieces < 100, `${pieces} pieces`);
  assert.equal((await tab.files())["carpet/history.txt"], "carpet history 4\n" + lines.join(""));
});

test("a write that fails is told, and is tried again with no further move", async (t) => {
  const tab = await (await newPlayer(t)).open("#carpet:1");
  await tab.type(CARPET_KEYS.slice(0, -1));
  const makeRoom = await tab.page.evaluateHandle(() => {
    const { put } = IDBObjectStore.prototype;
    IDBObjectStore.prototype.put = () => {
      throw new DOMException("No room", "QuotaExceededError");
    };
    return () => void (IDBObjectStore.prototype.put = put);
  });
  await tab.type(CARPET_KEYS.slice(-1));
  await eventually(() => tab.text(), /storage is full/);
  assert.deepEqual(await tab.results(), []);
  assert.equal((await tab.saved("moves")).length, 1);
  await makeRoom.evaluate((makeRoom) => makeRoom());
  await eventually(() => tab.results(), ["carpet:1 won"]);
  assert.deepEqual(await tab.saved("moves"), []);
});

test("with storage refused that is said, and the game is played to its end", async (t) => {
  const player = await newPlayer(t);
  await player.context.addInitScript(() => {
    const refuse = () => {
      throw new DOMException("Access is denied", "SecurityError");
    };
    for (const name of ["localStorage", "indexedDB"]) {
      Object.defineProperty(window, name, { get: refuse });
    }
    if (isSecureContext) navigator.locks.request = navigator.locks.query = async () => refuse();
  });
  const tab = await player.open("#carpet:1");
  await eventually(() => tab.text(), /does not allow it/);
  await tab.type(CARPET_KEYS);
  assert.match(await tab.text(), /You won/);
});

test("Safari's week is told only there, over no lesson, and again when more is at stake", async (t) => {
  for (const vendor of ["Apple Computer, Inc.", "Google Inc."]) {
    const player = await newPlayer(t, PHONE);
    await player.context.addInitScript((value) => {
      Object.defineProperty(navigator, "vendor", { value });
      if (isSecureContext) StorageManager.prototype.persist = async () => false;
    }, vendor);
    const tab = await player.open("#carpet:1");
    await tab.type(CARPET_KEYS);
    /** Whether a new deal comes with the warning, after a reload. */
    const warning = async (/** @type {string} */ deal) => {
      await tab.reload();
      await tab.page.evaluate(() => new Promise(requestAnimationFrame));
      await tab.page.evaluate((deal) => (location.hash = deal), deal);
      await tab.page.getByText(deal).first().waitFor();
      const said = await tab.page.getByRole("log").innerText();
      return /week|short of space/.exec(said)?.[0];
    };
    const isSafari = vendor.startsWith("Apple");
    await tab.page.evaluate(() => (location.hash = "complex:1"));
    await tab.button("Got it").waitFor();
    assert.doesNotMatch(await tab.text(), /clear/);
    await tab.page.evaluate(() => (location.hash = "carpet:2"));
    await tab.page.getByText("carpet:2").first().waitFor();
    assert.equal(/week/.test(await tab.text()), isSafari);
    if (isSafari)
      await Promise.all([tab.page.waitForEvent("download"), tab.choose(/^Save the history/)]);
    assert.equal(await warning("carpet:3"), undefined);
    await storeHistory(tab.page, 100);
    assert.equal(await warning("carpet:4"), isSafari ? "week" : "short of space");
  }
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
  await eventually(() => tab.text(), /among the downloads/);
  assert.doesNotMatch(await tab.text(), /Saved/);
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
  const { width, height, data } = PNG.sync.read(await readFile(await download.path()));
  assert.ok(width > 2000);
  // The corner lies between the threads of the fringe, and the middle is wool.
  const opacity = (/** @type {number} */ x, /** @type {number} */ y) =>
    data[4 * (y * width + x) + 3];
  assert.deepEqual([opacity(0, 0), opacity(width >> 1, height >> 1)], [0, 255]);
});

test("a phone hands a file to the share sheet", async (t) => {
  const tab = await (await newPlayer(t, PHONE)).open("#carpet:1");
  const shared = await tab.page.evaluateHandle(() => {
    /** @type {string[]} */
    const files = [];
    navigator.canShare = () => true;
    navigator.share = async (data) => void files.push(String(await data?.files?.[0].text()));
    return files;
  });
  await tab.type(CARPET_KEYS);
  await tab.choose("Menu", "Statistics", "History", /^Save the history/);
  await eventually(() => shared.jsonValue(), [(await tab.files())["carpet/history.txt"]]);
  assert.doesNotMatch(await tab.text(), /Saved|downloads/);
});
