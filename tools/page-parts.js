// Takes web/index.html apart, for the forms in which the page is published.

import { readFileSync } from "node:fs";
import { transformSync } from "esbuild";

const STYLE_SHEET = / *<link rel="stylesheet" href="(.*?)">\n/g;
const PRELOADED_MODULE = / *<link rel="modulepreload" href="(.*?)">\n/g;
const SCRIPT = / *<script type="module".*\n/g;

/** @param {string} path within web */
export const webFile = (path) => readFileSync(`web/${path}`, "utf8");

/** @param {RegExp} tag */
const namedBy = (tag) => [...webFile("index.html").matchAll(tag)].map(([, path]) => path);

export const preloadedModules = () => namedBy(PRELOADED_MODULE);
export const joinedStyles = () => namedBy(STYLE_SHEET).map(webFile).join("");

/**
 * The page, with these tags in place of its styles and scripts.
 * @param {string[]} tags
 */
export function pageWith(tags) {
  const bare = webFile("index.html").replace(STYLE_SHEET, "").replace(PRELOADED_MODULE, "").replace(SCRIPT, "");
  return bare.replace("</head>", () => `${tags.join("\n")}\n</head>`);
}

/**
 * Stands in for web/core/worker-source.js, so that a Worker starts without a request.
 * @type {import("esbuild").Plugin}
 */
export const inlinedWorkers = {
  name: "inlined-workers",
  setup(bundler) {
    /** @param {string} path */
    const quoted = (path) => JSON.stringify(transformSync(webFile(path), { minify: true }).code);
    const contents = `
      const workers = { core: ${quoted("core/worker.js")}, game: ${quoted("game/worker.js")} };
      export const workerSource = (folder) => ${quoted("built/wasm_exec.js")} + workers[folder];`;
    bundler.onLoad({ filter: /core.worker-source\.js$/ }, () => ({ contents }));
  },
};
