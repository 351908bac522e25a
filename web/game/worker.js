// Runs the reader for one task. It is started from a blob, after Go's wasm_exec.js.

/** @typedef {import("./types").GameFile} GameFile */

/** @type {any} Go's glue and the reader both define their entry points as globals. */
const scope = globalThis;

const PROGRESS_EVERY = 1 << 18; // bytes

let bytesRead = 0;

/**
 * @param {Blob} blob
 * @param {number} start
 * @param {number} length
 * @returns {ArrayBuffer}
 */
function readBlob(blob, start, length) {
  try {
    return new scope.FileReaderSync().readAsArrayBuffer(blob.slice(start, start + length));
  } catch {
    throw new Error("it has been changed or moved since it was chosen; choose it again under Open, Game files");
  }
}

/**
 * @param {string} url
 * @param {number} start
 * @param {number} length
 * @returns {ArrayBuffer}
 */
function readServed(url, start, length) {
  const request = new XMLHttpRequest();
  request.open("GET", url, false);
  request.responseType = "arraybuffer";
  request.setRequestHeader("Range", `bytes=${start}-${start + length - 1}`);
  try {
    request.send();
  } catch {
    throw new Error("the server does not answer; is slopelab serve still running?");
  }
  if (request.status !== 206) throw new Error(`the server no longer offers it (HTTP ${request.status})`);
  return request.response;
}

/** @param {GameFile} file */
function forGo(file) {
  /** @type {(start: number, length: number) => Uint8Array | string} A fault comes as text, since Go would panic at a throw. */
  const read = (start, length) => {
    if (bytesRead % PROGRESS_EVERY < length) scope.postMessage({ bytesRead });
    bytesRead += length;
    try {
      return new Uint8Array("blob" in file ? readBlob(file.blob, start, length) : readServed(file.url, start, length));
    } catch (error) {
      return /** @type {Error} */ (error).message;
    }
  };
  return { name: file.name, size: file.size, read };
}

/** @param {MessageEvent<{module: WebAssembly.Module, task: string, files: GameFile[], id: number}>} event */
scope.onmessage = async ({ data }) => {
  try {
    const go = new scope.Go();
    go.env.GOGC = "1000"; // the Worker ends with its task, so its garbage is seldom worth collecting
    go.run(await WebAssembly.instantiate(data.module, go.importObject));
    const { reply, error } = scope.slopelabReader(data.task, data.files.map(forGo), data.id);
    scope.postMessage({ reply, error }, reply?.bytes ? [reply.bytes.buffer] : []);
  } catch (error) {
    scope.postMessage({ error: `the reader of the game's files stopped; please report this (${error})` });
  }
};
