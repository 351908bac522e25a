// Fails unless the packed wasm in the folder given computes the hashes that native Go does.

import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { runInThisContext } from "node:vm";

/** A room of the sample island, which takes the reader as well as the core. */
const CELL = 0x01b50100;
const LOCATION = `0x0${CELL.toString(16)} [33 -59 0.005] 0.707 0 0 0.707`;

/** @type {any} Go's glue and both modules define their entry points as globals. */
const scope = globalThis;
const folder = process.argv[2];

/** @param {string} name */
const built = (name) => readFileSync(join(folder, name));

/** @param {string} name */
async function start(name) {
  const go = new scope.Go();
  go.run(await WebAssembly.instantiate(await WebAssembly.compile(built(name)), go.importObject));
}

/** @param {{reply?: any, error?: string | {message: string}}} answer */
function replyOf({ reply, error }) {
  if (error) throw new Error(typeof error === "string" ? error : error.message);
  return reply;
}

/** @type {(name: string, request: Record<string, unknown>) => any} */
const call = (name, request) => replyOf(scope.slopelab(name, request, request.bytes));

/** Gives the core a place from the reader, and returns native Go's link to it. */
function addIslandPlace() {
  const files = ["client_cell_1.dat", "client_portal.dat"].map((name) => {
    const data = built(`island-${name}`);
    /** @type {(start: number, length: number) => Uint8Array} */
    const read = (start, length) => data.subarray(start, start + length);
    return { name, size: data.length, read };
  });
  call("addPlace", { ...replyOf(scope.slopelabReader("place", files, CELL)), cell: CELL, island: true });
  const command = ["link", LOCATION, "--game", "testdata/island", "--by-reference"];
  return execFileSync("bin/slopelab", command, { encoding: "utf8", stdio: "pipe" }).trim();
}

/**
 * @param {string} link
 * @param {number} runs an id that is not in use
 */
function computesItsHash(link, runs) {
  const { fixture } = call("open", { bytes: new TextEncoder().encode(link) });
  let reply = call("load", { runs, fixture });
  while (!reply.runs) reply = call("resume", { runs });
  return reply.runs.hash === link.match(/hash=(\w+)/)?.[1];
}

runInThisContext(built("wasm_exec.js").toString());
await start("slopelab.wasm");
await start("reader.wasm");
const published = readFileSync("internal/present/source/testdata/published-links.txt", "utf8").trim().split("\n");
const links = [...published, addIslandPlace()];
const wrong = links.filter((link, index) => !computesItsHash(link, index + 1));
if (wrong.length > 0) {
  console.error(`The wasm in ${folder} must not be published. It computes another hash for:\n${wrong.join("\n")}`);
  process.exit(1);
}
console.log(`The wasm in ${folder} computes all ${links.length} hashes`);
