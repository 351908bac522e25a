// "make dist": empties dist, and writes the static site and the single HTML file there.

import { cpSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { basename } from "node:path";
import { singleFile } from "./single-file.js";

const NOTICES = ["LICENSE", "NOTICES.md"];

rmSync("dist", { recursive: true, force: true });
// The site is the very files that "slopelab serve" sends.
cpSync("web", "dist/site", { recursive: true, filter: (path) => !/\.(go|ts|txt)$/.test(path) });
for (const file of [...NOTICES, "fixture/fixture.schema.json"]) cpSync(file, `dist/site/${basename(file)}`);
writeFileSync("dist/slopelab.html", await singleFile(NOTICES.map((file) => readFileSync(file, "utf8")).join("\n")));
console.log("Wrote dist/site/ and dist/slopelab.html");
