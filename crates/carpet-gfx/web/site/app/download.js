/** Brings the game's WebAssembly, which index.html has asked for, and keeps it for offline play. */

import { appFolder, element } from "./cover.js";

const WASM = "application/wasm";

const progress = /** @type {HTMLProgressElement} */ (element("progress"));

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
  const response = await download;
  if (!response.ok) throw new Error(`${response.url}: ${response.status}`);
  let game = response.clone();
  // Only this type is compiled as it comes. Only a response as it came has its machine code cached.
  if (game.headers.get("content-type") !== WASM) {
    game = new Response(game.body, { headers: { "content-type": WASM } });
  }
  const counted = showProgress(response.clone());
  const compiled = WebAssembly.instantiateStreaming(game, imports);
  await Promise.allSettled([counted, compiled]);
  return (await compiled).instance;
}

/** Hands the download to the service worker's cache, which would otherwise fetch it again. */
export async function keepForOffline() {
  // A page that is not served securely has no service worker, and plays only online.
  if (!navigator.serviceWorker) return;
  if (!navigator.serviceWorker.controller) {
    // As `CACHE` in worker.js: the site's address, a space, and the version's folder.
    const cache = await caches.open(appFolder.replace(/([^/]+)\/$/, " $1"));
    await cache.put(`${appFolder}carpet.wasm`, await download);
  }
  await navigator.serviceWorker.register("worker.js");
}
