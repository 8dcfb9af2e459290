/**
 * The service worker, which keeps the site for offline play.
 *
 * The page itself is asked of the network first, so a new version starts at the next visit. All
 * else lies in a folder named for its contents, and never changes.
 */

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));

// scripts/web fills in these two.
const APP = "$app";
const FILES = "$files".split(" ");

/** How long the network may take over the page before the kept one is shown. */
const NETWORK_WAIT_MS = 3000;
/** Other sites of the same origin share the list of caches. */
const CACHE_PREFIX = worker.registration.scope + " ";
const CACHE = CACHE_PREFIX + APP;

async function keepThisVersion() {
  const cache = await caches.open(CACHE);
  const page = new Request("./", { cache: "no-cache" });
  // At the first visit, the page has put its largest file here already.
  const kept = (await cache.keys()).map((request) => request.url);
  const files = FILES.map((file) => worker.registration.scope + APP + "/" + file);
  await cache.addAll([page, ...files.filter((file) => !kept.includes(file))]);
  await worker.skipWaiting();
}

async function dropOtherVersions() {
  for (const name of await caches.keys()) {
    if (name.startsWith(CACHE_PREFIX) && name !== CACHE) await caches.delete(name);
  }
  await worker.clients.claim();
}

/**
 * @param {Request} request
 * @returns {Promise<Response>}
 */
async function newestPage(request) {
  const kept = await caches.match("./", { cacheName: CACHE });
  const asked = fetch(request, { cache: "no-cache" });
  if (!kept) return asked;
  return Promise.race([
    asked.then((fresh) => (fresh.status < 400 ? fresh : kept)).catch(() => kept),
    new Promise((resolve) => setTimeout(resolve, NETWORK_WAIT_MS, kept)),
  ]);
}

/**
 * @param {Request} request
 * @returns {Promise<Response>}
 */
async function keptFile(request) {
  return (await caches.match(request, { cacheName: CACHE })) ?? fetch(request);
}

worker.addEventListener("install", (event) => event.waitUntil(keepThisVersion()));
worker.addEventListener("activate", (event) => event.waitUntil(dropOtherVersions()));
worker.addEventListener("fetch", (event) => {
  const { origin, pathname } = new URL(event.request.url);
  const { scope } = worker.registration;
  const isPage = [scope, scope + "index.html"].includes(origin + pathname);
  event.respondWith(isPage ? newestPage(event.request) : keptFile(event.request));
});
