// Where the built files come from. The single-file build replaces this module.

/** @param {string} path */
const address = (path) => new URL(path, import.meta.url).href;

/**
 * @param {string} name of a file in the folder built
 * @returns {Promise<Blob>}
 */
export async function builtFile(name) {
  const response = await fetch(address(`../built/${name}`)).catch(() => null);
  if (!response?.ok) throw new Error(`${name} could not be loaded (${response ? `HTTP ${response.status}` : "no connection"})`);
  return response.blob();
}

/**
 * @param {string} name
 * @returns {Promise<WebAssembly.Module>}
 */
export function compile(name) {
  // Compiling as it arrives needs the right type, which not every static host sends.
  const streamed = WebAssembly.compileStreaming(fetch(address(`../built/${name}`)));
  return streamed.catch(async () => WebAssembly.compile(await (await builtFile(name)).arrayBuffer()));
}
