// "make dist": empties dist, and writes the static site and the single HTML file there.

import { createHash } from "node:crypto";
import { cpSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { build } from "esbuild";

const NOTICES = ["LICENSE", "NOTICES.md"];

/** @param {string} path */
const read = (path) => readFileSync(path, "utf8");
/** @param {string} text */
const allowed = (text) => `'sha256-${createHash("sha256").update(text).digest("base64")}'`;

/** From file://, a page may fetch nothing, so this stands in for web/core/assets.js. */
function inlinedAssets() {
  const names = readdirSync("web/built").filter((name) => /\.(wasm|dat)$/.test(name));
  const packed = names.map((name) => [name, gzipSync(readFileSync(`web/built/${name}`), { level: 9 }).toString("base64")]);
  const workers = ["core", "game"].map((folder) => [folder, read(`web/${folder}/worker.js`)]);
  return `
    const packed = ${JSON.stringify(Object.fromEntries(packed))};
    const workers = ${JSON.stringify(Object.fromEntries(workers))};
    function unpack(name) {
      const bytes = Uint8Array.from(atob(packed[name]), (c) => c.charCodeAt(0));
      return new Response(new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip")));
    }
    export const builtFile = (name) => unpack(name).blob();
    export const compile = async (name) => WebAssembly.compile(await unpack(name).arrayBuffer());
    export const workerSource = (folder) => ${JSON.stringify(`${read("web/built/wasm_exec.js")}\n;`)} + workers[folder];`;
}

async function singleFile() {
  const bundle = await build({
    entryPoints: ["web/app.js"],
    bundle: true,
    minify: true,
    format: "esm",
    write: false,
    plugins: [
      { name: "inline-assets", setup: (bundler) => bundler.onLoad({ filter: /core.assets\.js$/ }, () => ({ contents: inlinedAssets() })) },
    ],
  });
  const script = bundle.outputFiles[0].text;
  const html = read("web/index.html");
  const style = [...html.matchAll(/<link rel="stylesheet" href="(.*?)">/g)].map(([, name]) => read(`web/${name}`)).join("");
  const notices = NOTICES.map(read).join("\n").replaceAll("--", "‐‐");
  return html
    .replace(/ *<(link rel="(stylesheet|preload|modulepreload)"|script type="module" async).*\n/g, "")
    .replace("script-src 'self'", `script-src ${allowed(script)}`)
    .replace("style-src 'self'; connect-src 'self'", `style-src ${allowed(style)}`)
    .replace(/<script.*<\/script>/, () => `<style>${style}</style><script type="module">${script}</script>`)
    .concat(`<!--\n${notices}-->\n`);
}

/** @param {string} folder */
function minify(folder) {
  const files = readdirSync(folder, { recursive: true, encoding: "utf8" });
  const ownFiles = files.filter((file) => /\.(js|css)$/.test(file) && !/\.min\.|^built/.test(file));
  const entryPoints = ownFiles.map((file) => `${folder}/${file}`);
  return build({ entryPoints, outdir: folder, outbase: folder, allowOverwrite: true, minify: true });
}

rmSync("dist", { recursive: true, force: true });
cpSync("web", "dist/site", { recursive: true, filter: (path) => !/\.(go|ts|txt)$/.test(path) });
for (const file of [...NOTICES, "fixture/fixture.schema.json"]) cpSync(file, `dist/site/${file.replace("fixture/", "")}`);
await minify("dist/site");
writeFileSync("dist/slopelab.html", await singleFile());
console.log("Wrote dist/site/ and dist/slopelab.html");
