// Where the core's files come from. The single-file build replaces this module.

/** @param {string} path */
async function get(path) {
  const response = await fetch(new URL(path, import.meta.url));
  if (!response.ok) throw new Error(`${path} could not be loaded (HTTP ${response.status})`);
  return response;
}

/** @returns {Promise<WebAssembly.Module>} */
export async function compileCore() {
  const response = await get("built/slopelab.wasm");
  // Compiling as it arrives needs the right type, which not every static host sends.
  if (response.headers.get("Content-Type") === "application/wasm") return WebAssembly.compileStreaming(response);
  return WebAssembly.compile(await response.arrayBuffer());
}

/** @returns {Promise<string[]>} */
export function workerSources() {
  return Promise.all(["built/wasm_exec.js", "worker.js"].map(async (path) => (await get(path)).text()));
}
