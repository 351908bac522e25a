// Packs a binary with the single HTML file and the manual: node tools/archive.js NAME BINARY

import { execFileSync } from "node:child_process";
import { cpSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { basename } from "node:path";
import { zipSync } from "fflate";

const [name, binary] = process.argv.slice(2);
const folder = `dist/${name}`;

/** Explorer opens a zip, and older versions of it open nothing else. */
function zip() {
  const paths = readdirSync(folder, { recursive: true, encoding: "utf8" }).map((path) => `${name}/${path}`);
  const files = paths.filter((path) => statSync(`dist/${path}`).isFile());
  writeFileSync(`${folder}.zip`, zipSync(Object.fromEntries(files.map((path) => [path, readFileSync(`dist/${path}`)]))));
  return `${folder}.zip`;
}

function tar() {
  execFileSync("tar", ["-czf", `${name}.tar.gz`, name], { cwd: "dist" });
  return `${folder}.tar.gz`;
}

for (const file of ["LICENSE", "NOTICES.md", "README.md", "docs", "dist/slopelab.html", binary])
  cpSync(file, `${folder}/${basename(file)}`, { recursive: true });
console.log(`Wrote ${binary.endsWith(".exe") ? zip() : tar()}`);
rmSync(folder, { recursive: true });
