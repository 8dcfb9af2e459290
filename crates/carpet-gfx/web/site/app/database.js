/**
 * The site's IndexedDB. The store `files` holds each file's text under its path. The history is too
 * long to write at every game, so the store `history` holds it in pieces, under rising numbers.
 */

/** @typedef {string | number} Key A file's path, or the number of a piece of the history. */

const STORES = ["files", "history"];

/** @type {Promise<IDBDatabase> | undefined} */
let connection;

/**
 * @template T
 * @param {IDBRequest<T>} request
 * @returns {Promise<T>}
 */
function resultOf(request) {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

async function connect() {
  const request = indexedDB.open("carpet", 1);
  request.onupgradeneeded = () => STORES.forEach((name) => request.result.createObjectStore(name));
  const database = await resultOf(request);
  database.onversionchange = () => database.close();
  return database;
}

/**
 * @param {IDBTransactionMode} mode
 * @param {IDBTransactionOptions} [options]
 */
async function begin(mode, options) {
  try {
    return (await (connection ??= connect())).transaction(STORES, mode, options);
  } catch {
    // A browser may close the connection, as Safari does in a tab that has been out of view.
    return (await (connection = connect())).transaction(STORES, mode, options);
  }
}

/**
 * Makes all of some changes, or none. It asks nothing of the database first, so it goes through even
 * if the tab is being closed.
 * @param {Map<Key, Uint8Array | null>} changes What to put under each key; null removes it.
 * @param {boolean} isDurable Whether the changes must outlast a power cut.
 */
export async function commit(changes, isDurable) {
  const transaction = await begin("readwrite", { durability: isDurable ? "strict" : "relaxed" });
  try {
    for (const [key, bytes] of changes) {
      const store = transaction.objectStore(typeof key === "number" ? "history" : "files");
      if (bytes) store.put(new TextDecoder().decode(bytes), key);
      else store.delete(key);
    }
  } catch (error) {
    transaction.abort();
    throw error;
  }
  transaction.commit();
  await new Promise((resolve, reject) => {
    transaction.oncomplete = resolve;
    transaction.onabort = () => reject(transaction.error);
  });
}

/**
 * Every key with its text. A piece never changes, so the known ones at the start come without it.
 * @param {(piece: number) => boolean} isKnown
 * @returns {Promise<Map<Key, string | undefined>>}
 */
export async function load(isKnown) {
  const transaction = await begin("readonly");
  const [files, history] = STORES.map((name) => transaction.objectStore(name));
  const requests = [files.getAllKeys(), files.getAll(), history.getAllKeys()];
  const [paths, texts, numbers] = await Promise.all(requests.map(resultOf));
  const first = numbers.findIndex((number) => !isKnown(number));
  const pieces =
    first < 0 ? [] : await resultOf(history.getAll(IDBKeyRange.lowerBound(numbers[first])));
  const stored = new Map(paths.map((path, index) => [path, texts[index]]));
  numbers.forEach((number, index) => stored.set(number, pieces[index - first]));
  return stored;
}
