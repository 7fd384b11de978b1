export {};

declare global {
  /** From the glue that web/bundle puts into the page. */
  function wasm_bindgen(options: { module_or_path: WebAssembly.Module }): Promise<unknown>;
  /** Called by src/front/web/advisor.rs. */
  var granaryWorker: (record: string, key: string) => Worker;
}
