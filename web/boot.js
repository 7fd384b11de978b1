// Unpacks and starts the Rust program, and gives it a way to run a copy of itself in a worker.

/**
 * @param {string} id
 * @returns {string}
 */
function textOf(id) {
  return document.getElementById(id)?.textContent ?? "";
}

/** @returns {Promise<WebAssembly.Module>} */
async function compile() {
  const text = atob(textOf("module"));
  const packed = new Uint8Array(text.length);
  for (let place = 0; place < text.length; place++) packed[place] = text.charCodeAt(place);
  const unpacked = new Blob([packed]).stream().pipeThrough(new DecompressionStream("deflate"));
  return WebAssembly.compile(await new Response(unpacked).arrayBuffer());
}

const WORTH_KEEPING_MILLISECONDS = 1000;
const MOST_TABLES_KEPT = 4;

/**
 * @template T
 * @param {IDBRequest<T>} request
 * @returns {Promise<T>}
 */
function resultOf(request) {
  return new Promise((resolve, reject) => Object.assign(request, { onsuccess: () => resolve(request.result), onerror: reject }));
}

/** The advisor's tables, which can always be worked out again. */
async function tableStore() {
  const opening = indexedDB.open("granary-tables", 1);
  opening.onupgradeneeded = () => opening.result.createObjectStore("tables").createIndex("age", "kept");
  return (await resultOf(opening)).transaction("tables", "readwrite").objectStore("tables");
}

/** @param {string} key */
async function keptTables(key) {
  try {
    const entry = await resultOf((await tableStore()).get(key));
    return entry && new Uint8Array(await entry.tables.arrayBuffer());
  } catch {
    return undefined;
  }
}

/**
 * @param {string} key
 * @param {Uint8Array} tables
 */
async function keepTables(key, tables) {
  try {
    const store = await tableStore();
    store.put({ kept: Date.now(), tables: new Blob([tables.slice()]) }, key);
    for (const old of (await resultOf(store.index("age").getAllKeys())).slice(0, -MOST_TABLES_KEPT)) store.delete(old);
  } catch {
    // The next visit works them out again.
  }
}

/** @param {WebAssembly.Module} module */
function offerWorkers(module) {
  const start = `addEventListener("message", (event) => wasm_bindgen.initSync({ module: event.data }), { once: true });`;
  const script = URL.createObjectURL(new Blob([textOf("glue"), start], { type: "text/javascript" }));
  globalThis.granaryWorker = (record, key) => {
    const [worker, started] = [new Worker(script), performance.now()];
    keptTables(key).then((tables) => {
      if (tables) return worker.dispatchEvent(new MessageEvent("message", { data: tables }));
      worker.addEventListener("message", ({ data }) => {
        if (data instanceof Uint8Array && performance.now() - started > WORTH_KEEPING_MILLISECONDS) keepTables(key, data);
      });
      for (const message of [module, record]) worker.postMessage(message);
    });
    return worker;
  };
}

function offerInstallation() {
  document.head.append(Object.assign(document.createElement("link"), { rel: "manifest", href: "manifest.webmanifest" }));
  // A host may serve the page alone, and then it works only online.
  navigator.serviceWorker?.register("offline.js").catch(() => {});
}

/** The second tap of a double tap was meant for the screen that the first has just taken away. */
function ignoreTapsThatFallThrough() {
  const [MILLISECONDS, PIXELS] = [350, 24];
  // The day in a heading changes within one screen, where a quick second Undo is meant.
  const heading = () => document.getElementById("heading")?.textContent?.replace(/\d+/g, "");
  // Joining a hand-in to a student brings the next one under the finger.
  const shown = () => [heading(), document.querySelector("dialog[open] h2")?.textContent, document.querySelectorAll(".stray").length].join();
  // A card comes up where the day was ended, and nobody chooses one so soon.
  const AFTER_A_DAY = 600;
  let last = { time: -Infinity, x: 0, y: 0, screen: "", endedTheDay: false };
  const watch = (/** @type {MouseEvent} */ event) => {
    // A key, or a label's own second event, has no place.
    if (event.detail === 0) return;
    const isOn = (/** @type {string} */ selector) => event.target instanceof Element && event.target.closest(selector) !== null;
    const isNear = Math.hypot(event.clientX - last.x, event.clientY - last.y) < PIXELS;
    const patience = last.endedTheDay && isOn(".card") ? AFTER_A_DAY : shown() === last.screen ? 0 : MILLISECONDS;
    if (isNear && event.timeStamp - last.time < patience) {
      event.preventDefault();
      event.stopPropagation();
    } else {
      last = { time: event.timeStamp, x: event.clientX, y: event.clientY, screen: shown(), endedTheDay: isOn("#submit") };
    }
  };
  addEventListener("click", watch, { capture: true });
}

function letTheNightBeSkipped() {
  const skip = () => document.getAnimations().forEach((animation) => animation.finish());
  for (const event of ["pointerdown", "keydown"]) addEventListener(event, skip, { capture: true });
}

async function start() {
  ignoreTapsThatFallThrough();
  letTheNightBeSkipped();
  const module = await compile();
  offerWorkers(module);
  await wasm_bindgen({ module_or_path: module });
  if (location.protocol.startsWith("http")) offerInstallation();
}

try {
  // A class's report has a tab of its own, and only that tab's storage holds it.
  const report = location.hash.endsWith("&report") && sessionStorage.getItem("granary/1/report");
  if (report) document.documentElement.innerHTML = report;
  else await start();
} catch (error) {
  const waiting = document.getElementById("waiting");
  if (waiting) waiting.textContent = `Granary cannot run here; it needs a browser from mid-2024 or later. (${error})`;
}
