/** The site's database, as a test reads and fills it from a page of the same origin. */

import { winOf } from "./wins.js";

/** @import { Page } from "playwright-core" */

/**
 * The text of each file, by its path.
 * @param {Page} page
 * @returns {Promise<Record<string, string>>}
 */
export function storedFiles(page) {
  return page.evaluate(async () => {
    /** @type {(request: IDBRequest) => Promise<any>} */
    const resultOf = (request) =>
      new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
    const database = await resultOf(indexedDB.open("carpet"));
    const transaction = database.transaction(["files", "history"]);
    const [files, history] = ["files", "history"].map((name) => transaction.objectStore(name));
    const requests = [files.getAllKeys(), files.getAll(), history.getAll()];
    /** @type {string[][]} */
    const [paths, texts, pieces] = await Promise.all(requests.map(resultOf));
    database.close();
    const all = Object.fromEntries(paths.map((path, index) => [path, texts[index]]));
    return pieces.length > 0 ? { ...all, "carpet/history.txt": pieces.join("") } : all;
  });
}

/**
 * Puts so many wins of last year into the history, in pieces as long as play leaves them.
 * @param {Page} page
 * @param {number} games
 */
export function storeHistory(page, games) {
  const moves = winOf("hard:2");
  return page.evaluate(
    async ({ games, rest }) => {
      const request = indexedDB.open("carpet", 1);
      request.onupgradeneeded = () =>
        ["files", "history"].forEach((name) => request.result.createObjectStore(name));
      await new Promise((resolve) => (request.onsuccess = resolve));
      const transaction = request.result.transaction("history", "readwrite");
      const history = transaction.objectStore("history");
      history.put("carpet history 4\n", 0);
      const line = (/** @type {number} */ id) => `${id.toString(16).padStart(16, "0")} ${rest}\n`;
      for (let first = 1; first <= games; first += 100) {
        const length = Math.min(100, games - first + 1);
        history.put(Array.from({ length }, (_, index) => line(first + index)).join(""), first);
      }
      await new Promise((resolve) => (transaction.oncomplete = resolve));
      request.result.close();
    },
    { games, rest: `2025-06-01 hard:2 - won 90000 0 0 0 ${moves.length} ${moves.join(" ")} .` },
  );
}
