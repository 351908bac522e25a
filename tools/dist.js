// "make dist": writes the static site, the single HTML file and the archive named by the argument.

import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import { cpSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { build } from "esbuild";

const NOTICES = ["LICENSE", "NOTICES.md"];

/** @param {string} path */
const read = (path) => readFileSync(path, "utf8");
/** @param {string} text */
const allowed = (text) => `'sha256-${createHash("sha256").update(text).digest("base64")}'`;

/** From file://, a page may fetch nothing, so this stands in for web/assets.js. */
function inlinedAssets() {
  return `
    export async function compileCore() {
      const packed = Uint8Array.from(atob("${gzipSync(readFileSync("web/built/slopelab.wasm"), { level: 9 }).toString("base64")}"), (c) => c.charCodeAt(0));
      return WebAssembly.compile(await new Response(new Blob([packed]).stream().pipeThrough(new DecompressionStream("gzip"))).arrayBuffer());
    }
    export const workerSource = ${JSON.stringify(["web/built/wasm_exec.js", "web/core/worker.js"].map(read).join("\n;"))};`;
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

const name = process.argv[2];
rmSync("dist", { recursive: true, force: true });
mkdirSync(`dist/${name}`, { recursive: true });
cpSync("web", "dist/site", { recursive: true, filter: (path) => !/\.(go|ts|txt)$/.test(path) });
for (const file of [...NOTICES, "fixture/fixture.schema.json"]) cpSync(file, `dist/site/${file.replace("fixture/", "")}`);
writeFileSync("dist/slopelab.html", await singleFile());
for (const file of [...NOTICES, "README.md", "docs", "bin/slopelab", "dist/slopelab.html"])
  cpSync(file, `dist/${name}/${file.replace(/.*\//, "")}`, { recursive: true });
execFileSync("tar", ["-czf", `${name}.tar.gz`, name], { cwd: "dist" });
rmSync(`dist/${name}`, { recursive: true });
console.log(`Wrote dist/site/, dist/slopelab.html and dist/${name}.tar.gz`);
