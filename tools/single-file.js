// The site as one HTML file, since a page that is opened from a disk may load no other.

import { createHash } from "node:crypto";
import { readdirSync, readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { build } from "esbuild";

const STYLE_SHEET = /<link rel="stylesheet" href="(.*?)"/g;
const TAG_THAT_LOADS = / *<(script|link rel="(stylesheet|preload|modulepreload)").*\n/g;

/** @param {string} path */
const siteFile = (path) => readFileSync(`dist/site/${path}`);

/** @param {string} text */
const allowed = (text) => `'sha256-${createHash("sha256").update(text).digest("base64")}'`;

/** Stands in for web/core/assets.js. */
function inlinedAssets() {
  const paths = ["core/worker.js", ...readdirSync("dist/site/built").map((name) => `built/${name}`)];
  const packed = paths.map((path) => [path, gzipSync(siteFile(path), { level: 9 }).toString("base64")]);
  return `
    const packed = ${JSON.stringify(Object.fromEntries(packed))};
    export async function siteFile(path) {
      const bytes = Uint8Array.from(atob(packed[path]), (c) => c.charCodeAt(0));
      return new Response(new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip")));
    }`;
}

/** @param {string} notices the licences, which go into a comment */
export async function singleFile(notices) {
  const bundle = await build({
    entryPoints: ["dist/site/app.js"],
    bundle: true,
    minify: true,
    format: "esm",
    write: false,
    plugins: [
      { name: "inline-assets", setup: (bundler) => bundler.onLoad({ filter: /core.assets\.js$/ }, () => ({ contents: inlinedAssets() })) },
    ],
  });
  const script = bundle.outputFiles[0].text;
  const hosted = siteFile("index.html").toString();
  const style = [...hosted.matchAll(STYLE_SHEET)].map(([, path]) => siteFile(path)).join("");
  const page = hosted
    .replace(TAG_THAT_LOADS, "")
    .replace("script-src 'self'", `script-src ${allowed(script)}`)
    .replace("style-src 'self'; connect-src 'self'", `style-src ${allowed(style)}`)
    .replace("</head>", () => `<style>${style}</style>\n<script type="module">${script}</script>\n</head>`);
  return `${page}<!--\n${notices.replaceAll("--", "‐‐")}-->\n`;
}
