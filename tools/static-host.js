// A static host for the browser tests and the benchmark.

import { readFileSync, statSync } from "node:fs";
import { createServer } from "node:http";
import { extname, join, normalize } from "node:path";
import { gzipSync } from "node:zlib";

/** @type {Record<string, string>} */
const TYPES = {
  ".html": "text/html",
  ".css": "text/css",
  ".js": "text/javascript",
  ".mjs": "text/javascript",
  ".wasm": "application/wasm",
};

/**
 * Serves a folder on the loopback address, as a static host would. /blank is an empty page.
 * @param {string} folder
 * @param {{compresses?: boolean}} [options]
 */
export async function serveFolder(folder, { compresses } = {}) {
  /** @type {Set<string>} */
  const served = new Set();
  /** @type {Map<string, Buffer>} */
  const compressed = new Map();
  /** @param {string} file */
  const gzipped = (file) =>
    compressed.get(file) ?? /** @type {Buffer} */ (compressed.set(file, gzipSync(readFileSync(file), { level: 9 })).get(file));
  const server = createServer((request, response) => {
    const path = normalize(new URL(request.url ?? "", "http://localhost").pathname);
    const file = join(folder, path.endsWith("/") ? `${path}index.html` : path);
    if (path === "/blank") {
      response.writeHead(200, { "Content-Type": "text/html" }).end("<!doctype html><link rel=icon href=data:,>");
    } else if (statSync(file, { throwIfNoEntry: false })?.isFile()) {
      served.add(file);
      response.setHeader("Content-Type", TYPES[extname(file)] ?? "text/plain");
      if (compresses) response.setHeader("Content-Encoding", "gzip");
      response.end(compresses ? gzipped(file) : readFileSync(file));
    } else {
      response.writeHead(404).end();
    }
  });
  await new Promise((resolve) => server.listen(0, "127.0.0.1", () => resolve(null)));
  const { port } = /** @type {import("node:net").AddressInfo} */ (server.address());
  return { url: `http://127.0.0.1:${port}/`, served, gzipped, close: () => server.close().closeAllConnections() };
}
