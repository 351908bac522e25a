// Fetches the core, and the script of the Worker that runs it.

import { siteFile } from "./assets.js";

export const download = { onProgress: (/** @type {number} */ _share) => {} };

export async function compileCore() {
  // A host that compresses tells only the size of what it sends, so the build notes the real one.
  const noted = siteFile("built/core-size.json").then((file) => file.json());
  const [{ body }, size] = await Promise.all([siteFile("built/slopelab.wasm"), noted]);
  let received = 0;
  const counter = new TransformStream({
    transform(piece, onward) {
      received += piece.length;
      download.onProgress(received / size);
      onward.enqueue(piece);
    },
  });
  // Compiling as it arrives needs the right type, which not every static host sends.
  return WebAssembly.compileStreaming(new Response(body?.pipeThrough(counter), { headers: { "Content-Type": "application/wasm" } }));
}

/** A Worker that starts from a blob is bound by the page's Content-Security-Policy. */
export async function workerScript() {
  const parts = await Promise.all(["built/wasm_exec.js", "core/worker.js"].map(async (path) => (await siteFile(path)).text()));
  return URL.createObjectURL(new Blob(parts, { type: "text/javascript" }));
}
