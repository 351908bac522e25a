// Where the core's files come from. The single-file build replaces this module.

/** @param {string} path */
const address = (path) => new URL(path, import.meta.url).href;

/** @returns {Promise<WebAssembly.Module>} */
export function compileCore() {
  const core = address("../built/slopelab.wasm");
  // Compiling as it arrives needs the right type, which not every static host sends.
  return WebAssembly.compileStreaming(fetch(core)).catch(async () => {
    const response = await fetch(core);
    if (!response.ok) throw new Error(`the core could not be loaded (HTTP ${response.status})`);
    return WebAssembly.compile(await response.arrayBuffer());
  });
}

export const workerSource = `importScripts(...${JSON.stringify(["../built/wasm_exec.js", "worker.js"].map(address))})`;
