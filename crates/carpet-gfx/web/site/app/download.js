/**
 * Brings the game, and keeps it for offline play.
 *
 * The game is its WebAssembly, which index.html has asked for, and its parts: the languages and the
 * coach's weights. A first visit waits only for the parts that it is likely to start with.
 */

import { appFolder, element, likelyParts, site } from "./cover.js";
import { offer, textAt } from "./memory.js";

const WASM = "application/wasm";
/** As worker.js looks for it: the site's address, a space, and the version's folder. */
const CACHE = appFolder.replace(/([^/]+)\/$/, " $1");

/** Whether this version has been here before. Its files then need neither copying nor counting. */
const isKept = Promise.resolve(navigator.serviceWorker?.controller && caches.has(CACHE));

const progress = /** @type {HTMLProgressElement} */ (element("progress"));
const downloads = new Map([["carpet.wasm", download]]);
/** @type {Map<string, Uint8Array>} */
const parts = new Map();

/** A file of this version. Each is asked for once. */
async function file(/** @type {string} */ name) {
  const asked = downloads.get(name) ?? fetch(appFolder + name);
  downloads.set(name, asked);
  const response = await asked;
  // Some servers answer for a missing file with their front page.
  const isPage = response.headers.get("content-type")?.startsWith("text/html");
  if (!response.ok || (isPage && name !== "page.html")) throw new Error(`${name} is missing`);
  if (!(await isKept)) return response.clone();
  downloads.delete(name);
  return response;
}

async function bringParts(/** @type {string[]} */ names) {
  const bring = async (/** @type {string} */ name) =>
    parts.set(name, new Uint8Array(await (await file(name)).arrayBuffer()));
  await Promise.all(names.filter((name) => !parts.has(name)).map(bring));
}

export async function bringFirstParts() {
  await bringParts((await isKept) ? site.parts : likelyParts);
}

/** The game cannot wait for a promise, so the page stands still for a part that has yet to come. */
function bringAtOnce(/** @type {string} */ name) {
  const request = new XMLHttpRequest();
  request.open("GET", appFolder + name, false);
  // Such a request gives only text. In this charset, a letter's low byte is the file's own.
  request.overrideMimeType("text/plain; charset=x-user-defined");
  request.send();
  if (request.status !== 200) throw new Error(`${name} is missing`);
  return Uint8Array.from(request.responseText, (letter) => letter.charCodeAt(0));
}

/** @param {Response} response */
async function showProgress(response) {
  const reader = /** @type {ReadableStream<Uint8Array>} */ (response.body).getReader();
  for (let part = await reader.read(); !part.done; part = await reader.read()) {
    progress.value += part.value.length;
  }
}

/** Whether all of the game has come. If it then does not compile, the browser is at fault. */
export function isWhole() {
  return progress.value === progress.max;
}

/**
 * Compiles the game while it comes.
 * @param {WebAssembly.Imports} imports
 */
export async function instantiate(imports) {
  let game = await file("carpet.wasm");
  const counted = (await isKept) || showProgress(game.clone());
  // Only this type is compiled as it comes. Only a response as it came has its machine code cached.
  if (game.headers.get("content-type") !== WASM) {
    game = new Response(game.body, { headers: { "content-type": WASM } });
  }
  const compiled = WebAssembly.instantiateStreaming(game, imports);
  await Promise.allSettled([counted, compiled]);
  return (await compiled).instance;
}

/** A cache takes nothing with `Vary: *`, and a page that was redirected to cannot be opened. */
function fitToKeep(/** @type {Response} */ response) {
  if (!response.redirected && !response.headers.get("vary")?.includes("*")) return response;
  const headers = { "content-type": String(response.headers.get("content-type")) };
  return new Response(response.body, { headers });
}

/**
 * Brings the rest of this version, and keeps it. All of it comes from the version's own folder, the
 * page too, so the order of an upload does not matter. The page goes last, and shows it to be whole.
 */
export async function keepForOffline() {
  await bringParts(site.parts);
  // A page that is not served securely has no service worker, and plays only online.
  if (!navigator.serviceWorker) return;
  const cache = await caches.open(CACHE);
  const keep = async (/** @type {string} */ name, address = appFolder + name) => {
    if (await cache.match(address, { ignoreVary: true })) return;
    await cache.put(address, fitToKeep(await file(name)));
  };
  await Promise.all(site.files.map((name) => keep(name)));
  await keep("page.html", "./");
  downloads.clear();
  await navigator.serviceWorker.register("worker.js");
}

/** @type {Record<string, (...numbers: number[]) => unknown>} */
export const imports = {
  carpet_part: (name) => offer([parts.get(textAt(name)) ?? bringAtOnce(textAt(name))]),
};
