// The page as one HTML file, with everything in it.

import { createHash } from "node:crypto";
import { readdirSync, readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { build } from "esbuild";
import { inlinedWorkers, joinedStyles, pageWith } from "./page-parts.js";

/** @param {string} text */
const allowed = (text) => `'sha256-${createHash("sha256").update(text).digest("base64")}'`;

/** From file://, a page may fetch nothing, so this stands in for web/core/assets.js. */
function inlinedAssets() {
  const names = readdirSync("web/built").filter((name) => /\.(wasm|dat)$/.test(name));
  const packed = names.map((name) => [name, gzipSync(readFileSync(`web/built/${name}`), { level: 9 }).toString("base64")]);
  return `
    const packed = ${JSON.stringify(Object.fromEntries(packed))};
    function unpack(name) {
      const bytes = Uint8Array.from(atob(packed[name]), (c) => c.charCodeAt(0));
      return new Response(new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip")));
    }
    export const builtFile = (name) => unpack(name).blob();
    export const compile = async (name) => WebAssembly.compile(await unpack(name).arrayBuffer());`;
}

/** @param {string} notices the licences, which go into a comment */
export async function singleFile(notices) {
  const bundle = await build({
    entryPoints: ["web/app.js"],
    bundle: true,
    minify: true,
    format: "esm",
    write: false,
    plugins: [
      inlinedWorkers,
      { name: "inline-assets", setup: (bundler) => bundler.onLoad({ filter: /core.assets\.js$/ }, () => ({ contents: inlinedAssets() })) },
    ],
  });
  const script = bundle.outputFiles[0].text;
  const style = joinedStyles();
  const page = pageWith([`<style>${style}</style>`, `<script type="module">${script}</script>`])
    .replace(/ *<link rel="preload".*\n/, "")
    .replace("script-src 'self'", `script-src ${allowed(script)}`)
    .replace("style-src 'self'; connect-src 'self'", `style-src ${allowed(style)}`);
  return `${page}<!--\n${notices.replaceAll("--", "‐‐")}-->\n`;
}
