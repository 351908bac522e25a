// A hosted core comes in two halves, which tools/split-core.js makes. The first has only the
// functions that looking at a link takes, and traps in any other.

import { builtFile } from "./assets.js";
import { patched } from "./patch.js";

/** @type {Promise<ArrayBuffer> | null} */
let fetched = null;

/**
 * The name of the file with the second half, or "" for a core that is whole.
 * @param {WebAssembly.Module} module
 */
export const restOf = (module) => new TextDecoder().decode(WebAssembly.Module.customSections(module, "rest")[0]);

/** @param {string} name */
export function fetchRest(name) {
  fetched ??= builtFile(name).then((blob) => blob.arrayBuffer());
  fetched.catch(() => {
    fetched = null;
  });
  return fetched;
}

/** @param {string} name of the second half */
export async function compileWhole(name) {
  const first = await (await builtFile("slopelab.wasm", "force-cache")).arrayBuffer();
  const ending = new TextDecoder().decode(first.slice(-name.length));
  if (ending !== name) throw new Error("this site has been updated since the page was loaded; reload the page");
  const rest = await fetchRest(name);
  try {
    return await WebAssembly.compile(patched(new Uint8Array(first), rest));
  } catch {
    fetched = null;
    throw new Error(`${name} could not be loaded (it is damaged)`);
  }
}
