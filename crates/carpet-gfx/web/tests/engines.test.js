/** The game in Firefox, and in Safari's engine. WebKitGTK needs a display. */

import assert from "node:assert/strict";
import path from "node:path";
import { test } from "node:test";

import { PNG } from "pngjs";

import { firefox, webkit } from "./engines.js";
import { Site } from "./site.js";
import { eventually } from "./waiting.js";
import { CARPET_KEYS, FIXTURES } from "./wins.js";

/** @import { Engine } from "./engines.js" */

/** The colour of a card's face. */
const PAPER = Buffer.from([253, 250, 242, 255]);

/**
 * Clicks on the picture where the mirror has an element of this name.
 * @param {Engine} engine
 * @param {string} name
 */
async function click(engine, name) {
  const { x, y, width, height } = await engine.evaluate(
    `[...document.querySelectorAll("#mirror [style]")]
      .find((part) => part.textContent.startsWith(${JSON.stringify(name)}))
      .getBoundingClientRect().toJSON()`,
  );
  await engine.click(x + width / 2, y + height / 2);
}

for (const [name, start] of Object.entries({ Firefox: firefox, WebKit: webkit })) {
  test(`${name} plays to a win through a reload, and merges a history`, async (t) => {
    const site = new Site();
    await site.start();
    t.after(() => site.stop());
    const engine = await start();
    t.after(() => engine.close());
    const text = () => engine.evaluate("document.body.innerText");

    await engine.open(`${site.address}#carpet:1`);
    await eventually(text, /Moves: 0/);
    const picture = async () => PNG.sync.read(Buffer.from(await engine.picture())).data;
    await eventually(async () => (await picture()).includes(PAPER), true);
    await click(engine, "ace of hearts");
    await engine.type(CARPET_KEYS.slice(1, 10));
    await eventually(text, /Moves: 10/);
    await engine.evaluate("navigator.serviceWorker.ready.then(() => true)");
    assert.equal(site.asked.filter((name) => name.endsWith(".wasm")).length, 1);

    await engine.reload();
    await eventually(text, /Moves: 10/);
    await engine.type(CARPET_KEYS.slice(10));
    await eventually(text, /You won/);

    // Neither driver can work a file dialog, so the file goes straight to the page's input.
    await engine.evaluate(`addEventListener("click", (event) => event.preventDefault())`);
    await engine.type("mh");
    await eventually(text, /Add games/);
    await click(engine, "Add games");
    await engine.giveFile(path.join(FIXTURES, "format-1/history.txt"));
    await eventually(text, /added.*4/);
  });
}
