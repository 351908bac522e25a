// Fails unless the packed wasm in the folder given computes the hashes that native Go does.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { CELL, call, islandLink, LOCATION, load, replyOf, scope, start } from "./wasm-host.js";

const folder = process.argv[2];

/** @param {string} name */
const built = (name) => readFileSync(join(folder, name));

/** Gives the core a place from the reader, and returns native Go's link to it. */
function addIslandPlace() {
  const files = ["client_cell_1.dat", "client_portal.dat"].map((name) => {
    const data = built(`island-${name}`);
    /** @type {(start: number, length: number) => Uint8Array} */
    const read = (start, length) => data.subarray(start, start + length);
    return { name, size: data.length, read };
  });
  call("addPlace", { ...replyOf(scope.slopelabReader("place", files, CELL)), cell: CELL, island: true });
  return islandLink(LOCATION, "--by-reference");
}

/** @type {(link: string, runs: number) => boolean} */
const computesItsHash = (link, runs) => load(link, runs).description.hash === link.match(/hash=(\w+)/)?.[1];

await start(built("slopelab.wasm"));
await start(built("reader.wasm"));
const published = readFileSync("internal/present/source/testdata/published-links.txt", "utf8").trim().split("\n");
const links = [...published, addIslandPlace()];
const wrong = links.filter((link, index) => !computesItsHash(link, index + 1));
if (wrong.length > 0) {
  console.error(`The wasm in ${folder} must not be published. It computes another hash for:\n${wrong.join("\n")}`);
  process.exit(1);
}
console.log(`The wasm in ${folder} computes all ${links.length} hashes`);
