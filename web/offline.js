// The service worker. The host's copy is always tried first, so a new version takes over at the next load. Games are
// in the page's own storage, which this never touches.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const CACHE = `granary ${worker.registration.scope}`;
/** Each file, with words that it is sure to have, and that a host's login page or notice has not. */
const MARKS = new Map([
  ["index.html", '<script id="module"'],
  ["manifest.webmanifest", '"start_url"'],
  ["icon.svg", "<svg"],
]);
const FILES = [...MARKS.keys()];
/** On a connection that hangs, the kept copy is used after this long. */
const PATIENCE_MILLISECONDS = 3000;

/**
 * A copy that has forgotten any redirect, since a browser will not show a kept one.
 * @param {string} name
 * @param {Response} response
 * @returns {Promise<Response>}
 */
async function genuine(name, response) {
  const text = await response.text();
  const isPage = /<html/i.test(text);
  if (!response.ok || !text.includes(MARKS.get(name) ?? "") || isPage !== (name === FILES[0])) {
    throw new Error(`the host sent something else for ${name}`);
  }
  return new Response(text, { headers: { "Content-Type": response.headers.get("Content-Type") ?? "" } });
}

/**
 * @param {string} name
 * @returns {Promise<Response>}
 */
async function keep(name) {
  const response = await genuine(name, await fetch(name === FILES[0] ? "./" : name, { cache: "no-cache" }));
  await (await caches.open(CACHE)).put(name, response.clone());
  return response;
}

/**
 * @param {FetchEvent} event
 * @param {string} name
 * @returns {Promise<Response>}
 */
async function answer(event, name) {
  const cached = await (await caches.open(CACHE)).match(name);
  // An earlier version may have kept whatever the host sent.
  const kept = cached && (await genuine(name, cached).catch(() => undefined));
  if (!kept) return keep(name).catch(() => fetch(event.request));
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
