// The service worker. The host's copy is always tried first, so a new version takes over at the next load. Games are
// in the page's own storage, which this never touches.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const CACHE = `granary ${worker.registration.scope}`;
const FILES = ["index.html", "manifest.webmanifest", "icon.svg"];
/** On a connection that hangs, the kept copy is used after this long. */
const PATIENCE_MILLISECONDS = 3000;

/**
 * @param {string} name
 * @returns {Promise<Response>}
 */
async function keep(name) {
  // Some hosts redirect index.html to its folder, and a browser will not show a kept redirect.
  const response = await fetch(name === FILES[0] ? "./" : name, { cache: "no-cache" });
  if (!response.ok) throw new Error(`${name}: ${response.status}`);
  await (await caches.open(CACHE)).put(name, response.clone());
  return response;
}

/**
 * @param {FetchEvent} event
 * @param {string} name
 * @returns {Promise<Response>}
 */
async function answer(event, name) {
  const kept = await (await caches.open(CACHE)).match(name);
  if (!kept) return fetch(event.request);
  const fresh = keep(name).catch(() => kept);
  event.waitUntil(fresh);
  return Promise.race([fresh, new Promise((resolve) => setTimeout(resolve, PATIENCE_MILLISECONDS, kept))]);
}

worker.addEventListener("install", (event) => {
  event.waitUntil(Promise.all(FILES.map(keep)).then(() => worker.skipWaiting()));
});

worker.addEventListener("activate", (event) => event.waitUntil(worker.clients.claim()));

worker.addEventListener("fetch", (event) => {
  const { origin, pathname } = new URL(event.request.url);
  const name = (origin + pathname).replace(worker.registration.scope, "") || FILES[0];
  if (FILES.includes(name)) event.respondWith(answer(event, name));
});
