// What the browser tests and the benchmark share.

import { existsSync, readFileSync, statSync } from "node:fs";
import { createServer } from "node:http";
import { delimiter, extname, join, normalize } from "node:path";
import { gzipSync } from "node:zlib";

const NAMES = { chromium: ["chromium", "chromium-browser", "google-chrome"], firefox: ["firefox-esr", "firefox"] };

/**
 * The browser named by $CHROMIUM or $FIREFOX, or else the one on the PATH.
 * @param {keyof typeof NAMES} kind
 */
export function findBrowser(kind) {
  const folders = (process.env.PATH ?? "").split(delimiter);
  return process.env[kind.toUpperCase()] || NAMES[kind].flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);
}

// This list replaces Playwright's own, so it has those of that list that matter here.
const FEATURES_OFF = [
  // Each new window would load pages of the browser's own, which take as long as slopelab does.
  "WebUIOmniboxPopup",
  "WebUIOmniboxAimPopup",
  "SpareRendererForSitePerProcess",
  // These go to the network.
  "AimEnabled",
  "HttpsUpgrades",
  "MediaRouter",
  "NetworkTimeServiceQuerying",
  "OptimizationHints",
  "PreconnectToSearch",
  "Translate",
  // These get in the way of driving a page.
  "AvoidUnnecessaryBeforeUnloadCheckSync",
  "DestroyProfileOnBrowserClose",
  "PaintHolding",
];

/** How to launch Chromium, with WebGL in software. */
export const chromiumOptions = () => ({
  executablePath: findBrowser("chromium"),
  args: ["--enable-unsafe-swiftshader", `--disable-features=${FEATURES_OFF.join()}`],
});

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
 * @param {{onPost?: (body: string) => void, compresses?: boolean}} [options]
 */
export async function serveFolder(folder, { onPost, compresses } = {}) {
  /** @type {Set<string>} */
  const served = new Set();
  /** @type {Map<string, Buffer>} */
  const compressed = new Map();
  /** @param {string} file */
  const gzipped = (file) =>
    compressed.get(file) ?? /** @type {Buffer} */ (compressed.set(file, gzipSync(readFileSync(file), { level: 9 })).get(file));
  const server = createServer(async (request, response) => {
    const path = normalize(new URL(request.url ?? "", "http://localhost").pathname);
    const file = join(folder, path.endsWith("/") ? `${path}index.html` : path);
    if (request.method === "POST") {
      onPost?.((await request.toArray()).join(""));
      response.end();
    } else if (path === "/blank") {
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
