// Writes the static site. Its scripts and styles are joined, as each request delays the first tick.

import { cpSync, readFileSync, writeFileSync } from "node:fs";
import { posix, resolve } from "node:path";
import { build, transform } from "esbuild";
import { inlinedWorkers, joinedStyles, pageWith, preloadedModules } from "./page-parts.js";

/**
 * esbuild puts modules in one file only if the same tools import them. So here every tool imports
 * all that the page preloads.
 * @type {import("esbuild").Plugin}
 */
const preloadedTogether = {
  name: "preloaded-together",
  setup(bundler) {
    const preloaded = preloadedModules().map((path) => resolve("web", path));
    const imports = preloaded.map((path) => `import ${JSON.stringify(path)};`).join("");
    bundler.onLoad({ filter: /web.(panels|scene|game).*\.js$/ }, ({ path }) =>
      preloaded.includes(path) ? undefined : { contents: imports + readFileSync(path, "utf8") },
    );
  },
};

/**
 * Returns the page's tags for them.
 * @param {string} folder
 */
async function writeScripts(folder) {
  const { metafile } = await build({
    entryPoints: ["web/app.js", "web/core/core.js"],
    outdir: `${folder}/code`, // as deep as core/assets.js, which finds the other files
    entryNames: "[name]-[hash]",
    bundle: true,
    splitting: true,
    format: "esm",
    minify: true,
    metafile: true,
    plugins: [inlinedWorkers, preloadedTogether],
  });
  /** @param {string} module */
  const fileWith = (module) => {
    const [path] = Object.entries(metafile.outputs).find(([, { inputs }]) => `web/${module}` in inputs) ?? [];
    if (!path) throw new Error(`${module} is in no file of the site`);
    return posix.relative(folder, path);
  };
  return [
    `<script type="module" async src="${fileWith("core/core.js")}"></script>`,
    `<link rel="modulepreload" href="${fileWith("state/store.js")}">`,
    `<script type="module" src="${fileWith("app.js")}"></script>`,
  ];
}

/** @param {string} folder */
export async function writeSite(folder) {
  cpSync("web/built", `${folder}/built`, { recursive: true, filter: (path) => !/\.(txt|js)$/.test(path) });
  writeFileSync(`${folder}/style.css`, (await transform(joinedStyles(), { loader: "css", minify: true })).code);
  writeFileSync(`${folder}/index.html`, pageWith([...(await writeScripts(folder)), '<link rel="stylesheet" href="style.css">']));
}
