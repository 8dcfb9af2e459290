/** The start: the download, and all that can keep the game from running. */

import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import path from "node:path";
import { test } from "node:test";

import { LAPTOP, Tab, newPlayer } from "./player.js";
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

  const large = () => site.asked.filter((name) => /\.(wasm|bin|ftl)$/.test(name)).sort();
  await eventually(large, ["carpet.wasm", "en.ftl"]);
  sendTheRest();
  await (await new Tab(page).started()).kept();
  assert.ok(large().includes("hard.bin"));
  assert.deepEqual(large(), [...new Set(large())]);
});

test("the loading screen teaches the game of its link, in a picture and two sentences", async (t) => {
  const { site, context } = await newPlayer(t);
  site.delay = new Promise(() => {});
  for (const [link, sentence, cards] of /** @type {const} */ ([
    ["", /stock fills/, /3♥.*2♥/s],
    ["#classic:1", /waste/, /3♥.*2♥/s],
    ["#hard:2", /foundations.*neighbour/, /6♥.*7♣/s],
    ["#knot", /knot.*neighbour/, /6♥.*7♣/s],
  ])) {
    const page = await context.newPage();
    await page.goto(site.address + link, { waitUntil: "commit" });
    await page.getByText(sentence).waitFor();
    assert.match(String(await page.locator("svg text:visible").allTextContents()), cards);
    await page.close();
  }
});

test("a part that is needed before it has come is brought at once", async (t) => {
  const { context, open } = await newPlayer(t, { ...LAPTOP, serviceWorkers: "block" });
  await context.route("**/*.bin", (route) =>
    route.request().resourceType() === "xhr" ? route.continue() : undefined,
  );
  const advice = async (/** @type {Tab} */ tab) => {
    await tab.page.evaluate(() => (location.hash = "hard:2"));
    await tab.cell("10S").waitFor();
    await tab.choose("Coach");
    await eventually(() => tab.text(), /coach/);
    return tab.page.locator("#mirror section").innerText();
  };
  const usual = await (await newPlayer(t)).open("#hard:1");
  assert.equal(await advice(await open("#carpet:1")), await advice(usual));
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

test("a file that is missing, or is something else, is not blamed on the browser", async (t) => {
  const { site, context, faults } = await newPlayer(t);
  const page = await context.newPage();
  const login = { body: "<p>Please log in", contentType: "text/html" };
  const cut = { body: "export function (", contentType: "text/javascript" };
  for (const [file, answer] of /** @type {const} */ ([
    ["carpet.wasm", null],
    ["carpet.wasm", { status: 404 }],
    ["carpet.wasm", { body: "<p>Please log in" }],
    ["en.ftl", login],
    ["cover.js", { status: 404 }],
    ["files.js", null],
    ["files.js", cut],
  ])) {
    await page.unrouteAll();
    await page.route(`**/${file}`, (route) => (answer ? route.fulfill(answer) : route.abort()));
    await page.goto(site.address);
    await page.getByText("could not be loaded").waitFor();
  }
  await page.close();
  // The browser reports the failed download itself.
  faults.splice(
    0,
    Infinity,
    ...faults.filter((fault) => !/Failed to fetch|SyntaxError/.test(fault)),
  );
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
