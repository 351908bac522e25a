// What a Worker runs. The published forms of the page replace this module by the scripts themselves.

/** @param {"core" | "game"} folder the one whose worker.js is wanted */
export function workerSource(folder) {
  const addresses = ["../built/wasm_exec.js", `../${folder}/worker.js`].map((path) => new URL(path, import.meta.url).href);
  return `importScripts(...${JSON.stringify(addresses)})`;
}
