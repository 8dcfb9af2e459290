/** The start: the download, and all that can keep the game from running. */

import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import path from "node:path";
import { test } from "node:test";

import { Tab, newPlayer } from "./player.js";
import { ROOT } from "./site.js";
import { eventually } from "./waiting.js";

test("the download shows its progress and the version, and is made once", async (t) => {
  const { site, context } = await newPlayer(t);
  /** @type {(value?: unknown) => void} */
  let sendTheRest = () => {};
  site.delay = new Promise((resolve) => (sendTheRest = resolve));
  const page = await context.newPage();
  await page.goto(site.address, { waitUntil: "commit" });
  const bar = page.getByRole("progressbar", { name: "Shuffling the cards" });
  const share = () => bar.evaluate((/** @type {HTMLProgressElement} */ bar) => bar.position);
  await eventually(async () => Math.round((await share()) * 10), 5);
  const manifest = await readFile(path.join(ROOT, "Cargo.toml"), "utf8");
  assert.equal(await page.locator("small").innerText(), /^version = "(.*)"/m.exec(manifest)?.[1]);

  sendTheRest();
  await new Tab(page).started();
  await page.evaluate(() => navigator.serviceWorker.ready);
  assert.deepEqual(
    site.asked.filter((name) => name.endsWith(".wasm")),
    ["carpet.wasm"],
  );
});

test("it starts from a server that does not know the wasm's type", async (t) => {
  const { site, open } = await newPlayer(t);
  site.types[".wasm"] = "application/octet-stream";
  site.isGzipped = true;
  const tab = await open("#classic:1");
  await tab.type("z");
  assert.deepEqual(await tab.saved("moves"), ["AS"]);
});

/** @type {[string, string, () => unknown][]} */
const LACKS = [
  ["WebAssembly", "too old", () => Reflect.deleteProperty(window, "WebAssembly")],
  ["vector instructions", "too old", () => (WebAssembly.validate = () => false)],
  [
    "another instruction of the game's",
    "too old",
    () => (WebAssembly.instantiateStreaming = () => Promise.reject(new WebAssembly.CompileError())),
  ],
];
for (const [lack, sentence, cause] of LACKS) {
  test(`a browser without ${lack} is told why it cannot play`, async (t) => {
    const { site, context } = await newPlayer(t);
    await context.addInitScript(cause);
    const page = await context.newPage();
    await page.goto(site.address);
    await page.getByText(sentence).waitFor();
  });
}

test("a download that fails, or brings something else, is not blamed on the browser", async (t) => {
  const { site, context, faults } = await newPlayer(t);
  const page = await context.newPage();
  for (const answer of [null, { status: 404 }, { body: "<p>Please log in" }]) {
    await page.route("**/*.wasm", (route) => (answer ? route.fulfill(answer) : route.abort()));
    await page.goto(site.address);
    await page.getByText("could not be loaded").waitFor();
  }
  await page.close();
  // The browser reports the failed download itself.
  faults.splice(0, Infinity, ...faults.filter((fault) => !fault.includes("Failed to fetch")));
});

test("a lost picture takes no move, and comes back by itself with the game", async (t) => {
  const tab = await (await newPlayer(t)).open("#classic:1");
  await tab.type("z");
  const reloaded = tab.page.waitForEvent("load");
  const message = await tab.page.locator("canvas").evaluate((canvas) => {
    canvas.dispatchEvent(new Event("contextlost"));
    dispatchEvent(new KeyboardEvent("keydown", { key: " " }));
    return document.querySelector("[role=status]")?.textContent;
  });
  assert.match(String(message), /lost the picture/);
  await reloaded;
  await tab.started();
  await tab.type("5");
  assert.deepEqual(await tab.saved("moves"), ["AS AC"]);
});
