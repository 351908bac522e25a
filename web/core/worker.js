// Runs the core off the page's thread. It is started from a blob, after Go's wasm_exec.js.

/** @type {any} Go's glue and the core both define their entry points as globals. */
const scope = globalThis;

/** @type {Promise<WebAssembly.Instance>} */
let started;
let lastProgress = 0;

/** @param {number} share */
scope.slopelabProgress = (share) => {
  if (performance.now() - lastProgress < 100) return;
  lastProgress = performance.now();
  scope.postMessage({ progress: share });
};

/** @param {WebAssembly.Module} module */
async function start(module) {
  const go = new scope.Go();
  const instance = await WebAssembly.instantiate(module, go.importObject);
  go.run(instance);
  return instance;
}

/** @param {MessageEvent} event */
scope.onmessage = async ({ data }) => {
  if (data.module) {
    started = start(data.module);
    return;
  }
  try {
    await started;
    lastProgress = performance.now();
    const reply = scope.slopelab(data.name, data.request, data.bytes);
    scope.postMessage({ error: reply.error, value: reply.value, bytes: reply.bytes }, reply.bytes ? [reply.bytes.buffer] : []);
  } catch (error) {
    // The core recovers from its own panics, so this is worse: most likely it ran out of memory.
    scope.postMessage({ dead: String(error) });
  }
};
