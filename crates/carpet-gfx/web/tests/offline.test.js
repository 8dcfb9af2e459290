/** Offline play, and uploads that are half done. */

import assert from "node:assert/strict";
import { test } from "node:test";

import { newPlayer } from "./player.js";
import { eventually } from "./waiting.js";

/** @import { Tab } from "./player.js" */

/** @param {Tab} tab */
async function runningVersion({ page }) {
  return (await page.locator("script[src]").first().getAttribute("src"))?.split("/")[0];
}

test("it plays offline after one visit, with its coach, whatever the server's Vary", async (t) => {
  for (const vary of ["Origin", "*"]) {
    const { site, open } = await newPlayer(t);
    site.headers.vary = vary;
    const tab = await open("#classic:1");
    await tab.kept();
    site.isOnline = false;
    await tab.page.close();
    const offline = await open("#hard:2");
    await offline.choose("Coach");
    await eventually(() => offline.text(), /coach/);
  }
});

test("an upload in any order leaves a version to play, and the new one comes when it is whole", async (t) => {
  const { site, open } = await newPlayer(t);
  const tab = await open("#classic:1");
  const first = await runningVersion(tab);
  await tab.kept();
  await tab.type("z");
  const versionOffline = async () => {
    site.isOnline = false;
    await tab.reload();
    site.isOnline = true;
    assert.match(await tab.text(), /Moves: 1/);
    return runningVersion(tab);
  };

  // The new page has come, but not all of its folder.
  site.isUpdated = true;
  for (site.missing of [/app-new-/, /app-new-.*wasm/]) {
    await tab.page.reload({ waitUntil: "commit" });
    await eventually(() => tab.text(), /Moves: 1/);
    assert.equal(await runningVersion(tab), first);
    assert.equal(tab.page.url(), site.address + "#classic:1");
  }
  // The new version can start, but cannot be kept whole.
  site.missing = /app-new-.*hard\.bin/;
  await tab.reload();
  const second = await runningVersion(tab);
  assert.notEqual(second, first);
  assert.equal(await versionOffline(), first);

  site.missing = undefined;
  await tab.reload();
  await tab.kept();
  // The server has gone back to the old page, and the kept one is still of one piece.
  site.isUpdated = false;
  assert.equal(await versionOffline(), second);
  assert.equal((await tab.page.evaluate(() => caches.keys())).length, 1);
});
