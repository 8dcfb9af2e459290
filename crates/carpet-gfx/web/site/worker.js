/**
 * The service worker, which serves what app/download.js has kept for offline play. It is the same
 * for every version.
 *
 * The page itself is asked of the network first, so a new version starts at the next visit. All
 * else lies in a folder named for its contents, and never changes.
 */

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const { scope } = worker.registration;

/** How long the network may take over the page before the kept one is shown. */
const NETWORK_WAIT_MS = 3000;
/** A file is the same whoever asks for it, whatever its server says. */
const ANY_ASKER = { ignoreVary: true };

/** The page of the latest version that is kept whole. The versions before it are dropped. */
async function keptPage() {
  // Other sites of the same origin share the list of caches, which is in the order of their making.
  const names = (await caches.keys()).filter((name) => name.startsWith(scope + " "));
  for (let cacheName = names.pop(); cacheName; cacheName = names.pop()) {
    const page = await caches.match(scope, { ...ANY_ASKER, cacheName });
    if (!page) continue;
    await Promise.all(names.map((older) => caches.delete(older)));
    return page;
  }
}

/**
 * @param {Request} request
 * @returns {Promise<Response>}
 */
async function newestPage(request) {
  const asked = fetch(request, { cache: "no-cache" }).catch(() => Response.error());
  const kept = await keptPage().catch(() => undefined);
  if (!kept) return asked;
  // index.html asks for this when a file of its own version is missing.
  if (new URL(request.url).search === "?kept") return kept;
  return Promise.race([
    asked.then((fresh) => (fresh.type === "error" || fresh.status >= 400 ? kept : fresh)),
    new Promise((resolve) => setTimeout(resolve, NETWORK_WAIT_MS, kept)),
  ]);
}

/**
 * @param {Request} request
 * @returns {Promise<Response>}
 */
async function keptFile(request) {
  return (await caches.match(request, ANY_ASKER)) ?? fetch(request);
}

worker.addEventListener("install", () => worker.skipWaiting());
worker.addEventListener("activate", (event) => event.waitUntil(worker.clients.claim()));
worker.addEventListener("fetch", (event) => {
  const { origin, pathname } = new URL(event.request.url);
  const isPage = [scope, scope + "index.html"].includes(origin + pathname);
  event.respondWith(isPage ? newestPage(event.request) : keptFile(event.request));
});
