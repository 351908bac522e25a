// Fails unless the packed wasm in the folder given computes the hashes that native Go does.

import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { runInThisContext } from "node:vm";

/** A room of the sample island, and a spot in it. */
const CELL = 0x01b50100;
const LOCATION = `0x0${CELL.toString(16)} [33 -59 0.005] 0.707 0 0 0.707`;

const folder = process.argv[2];
/** @type {any} Go's glue and the core both define their entry points as globals. */
const scope = globalThis;

/** @param {string} name */
const built = (name) => readFileSync(join(folder, name));

async function startCore() {
  runInThisContext(built("wasm_exec.js").toString());
  const go = new scope.Go();
  go.run(await WebAssembly.instantiate(await WebAssembly.compile(built("slopelab.wasm")), go.importObject));
}

/** @type {(name: string, request: Record<string, unknown>) => any} */
function call(name, request) {
  const { reply, error } = scope.slopelab(name, request, request.bytes);
  if (error) throw new Error(error.message);
  return reply;
}

/** Has the core read a place, and returns native Go's link to it. */
function readIslandPlace() {
  const names = ["client_cell_1.dat", "client_portal.dat"];
  const data = names.map((name) => built(`island-${name}`));
  const files = names.map((name, i) => ({ name, size: data[i].length }));
  let { wanted } = call("readGame", { reading: 0, files, island: true, cell: CELL });
  while (wanted) {
    const bytes = data[wanted.file].subarray(wanted.start, wanted.start + wanted.length);
    wanted = call("giveBlock", { reading: 0, bytes }).wanted;
  }
  const flags = ["--by-reference", "--game", "testdata/island"];
  return execFileSync("bin/slopelab", ["link", LOCATION, ...flags], { encoding: "utf8", stdio: "pipe" }).trim();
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

await startCore();
const published = readFileSync("internal/present/source/testdata/published-links.txt", "utf8").trim().split("\n");
const links = [...published, readIslandPlace()];
const wrong = links.filter((link, index) => !computesItsHash(link, index + 1));
if (wrong.length > 0) {
  console.error(`The wasm in ${folder} must not be published. It computes another hash for:\n${wrong.join("\n")}`);
  process.exit(1);
}
console.log(`The wasm in ${folder} computes all ${links.length} hashes`);
