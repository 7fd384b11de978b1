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

/** @param {WebAssembly.Module} module */
function offerWorkers(module) {
  const start = `addEventListener("message", (event) => wasm_bindgen.initSync({ module: event.data }), { once: true });`;
  const script = URL.createObjectURL(new Blob([textOf("glue"), start], { type: "text/javascript" }));
  globalThis.granaryWorker = () => {
    const worker = new Worker(script);
    worker.postMessage(module);
    return worker;
  };
}

function offerInstallation() {
  document.head.append(Object.assign(document.createElement("link"), { rel: "manifest", href: "manifest.webmanifest" }));
  // A host may serve the page alone, and then it works only online.
  navigator.serviceWorker?.register("offline.js").catch(() => {});
}

try {
  const module = await compile();
  offerWorkers(module);
  await wasm_bindgen({ module_or_path: module });
  if (location.protocol.startsWith("http")) offerInstallation();
} catch (error) {
  const waiting = document.getElementById("waiting");
  if (waiting) waiting.textContent = `Granary cannot run here; it needs a browser from mid-2024 or later. (${error})`;
}
