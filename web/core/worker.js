// Runs the core off the page's thread. It is started from a blob, after Go's wasm_exec.js.

/** @type {any} Go's glue and the core both define their entry points as globals. */
const scope = globalThis;

/** @type {Promise<WebAssembly.Instance>} */
let started;

/** @param {WebAssembly.Module} module */
async function start(module) {
  const go = new scope.Go();
  const instance = await WebAssembly.instantiate(module, go.importObject);
  go.run(instance);
  return instance;
}

// A trap in one of Go's timers leaves the core unsound, which the next call must hear of.
scope.onerror = (/** @type {string} */ message) => {
  started = Promise.reject(new Error(message));
  started.catch(() => {});
  return true;
};

/** @param {MessageEvent} event */
scope.onmessage = async ({ data }) => {
  if (data.module) {
    started = start(data.module);
    return;
  }
  try {
    await started;
    const { reply, error } = scope.slopelab(data.name, data.request, data.request.bytes);
    const bulk = reply?.floats ?? reply?.bytes;
    scope.postMessage({ reply, error }, bulk ? [bulk.buffer] : []);
  } catch (error) {
    // The core recovers from its own panics, so it has run out of memory.
    scope.postMessage({ dead: String(error) });
  }
};
