// Splits the core in the folder given into the halves that web/core/halves.js joins. It tries the
// core as a reader of links would, and keeps in the first half the functions that this calls.

import { createHash } from "node:crypto";
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { patched } from "../web/core/patch.js";
import { number, piecesWith, readNumber, sized, takeApart } from "./wasm-bodies.js";
import { call, islandLink, LOCATION, load, scope, start } from "./wasm-host.js";

const OP = { unreachable: 0x00, end: 0x0b, load8: 0x2d, store8: 0x3a, const: 0x41, or: 0x72 };
const TRAP = Buffer.from([0, OP.unreachable, OP.end]); // with no locals
/** Go leaves the first page of memory unused, so it can hold a bit for each function. */
const UNUSED_BYTES = 4096;

/**
 * Makes a function set its bit whenever it is called.
 * @param {Buffer} body
 * @param {number} index
 */
function reporting(body, index) {
  let [groups, code] = readNumber(body, 0);
  while (groups-- > 0) code = readNumber(body, code)[1] + 1; // past a count of locals and their type
  const place = [0, ...number(index >> 3)];
  const bit = 1 << (index & 7);
  const mask = [(bit & 0x7f) | 0x80, bit >> 7]; // in two bytes, so that it has no sign
  const report = [OP.const, 0, OP.const, 0, OP.load8, ...place, OP.const, ...mask, OP.or, OP.store8, ...place];
  return Buffer.concat([body.subarray(0, code), Buffer.from(report), body.subarray(code)]);
}

/**
 * @param {string} link
 * @param {number} runs
 */
function lookAt(link, runs) {
  const { view, promisedHash, description } = load(link, runs);
  call("moment", { runs, view, promisedHash });
  for (let tick = 0; tick <= description.last; tick += 1 + Math.floor(tick / 3)) {
    const picture = { view: ["orbit", "top", "side"][tick % 3], frame: ["body", "path", "body", "world"][tick % 4] };
    call("moment", { runs, view: { ...view, ...picture, tick } });
    call("steps", { runs, tick, unfolding: { selected: -1 } });
  }
  call("pick", { runs, view, from: [96, 96, 500], along: [0, 0, -1] });
  call("release", { id: runs });
}

/** Links to cut-outs of the island: of every fourth case, and of a location as users paste it. */
function cutOuts() {
  const folder = "testdata/island/cases/retail";
  const cases = readdirSync(folder).filter((name) => name.endsWith(".json"));
  const places = [...cases.filter((_, index) => index % 4 === 0).map((name) => join(folder, name)), LOCATION];
  return places.map((place) => islandLink(place));
}

function lookAround() {
  /** @type {import("../web/core/types").Calls["catalogue"]["reply"]} */
  const { presets } = call("catalogue", {});
  const links = [...presets.map(({ name }) => `#preset=${name}`), "#preset=glide-45&compare=ace", ...cutOuts()];
  for (const [index, link] of links.entries()) lookAt(link, index + 1);
  scope.slopelab("moment", { runs: 1 }); // a restarted core must be able to say that the runs are gone
}

/** @param {ReturnType<typeof takeApart>} module */
async function calledFunctions(module) {
  if (module.bodies.length > 8 * UNUSED_BYTES) throw new Error("the core has too many functions to follow");
  const { exports } = await start(Buffer.concat(piecesWith(module, module.bodies.map(reporting))));
  lookAround();
  await new Promise((resolve) => setTimeout(resolve, 100)); // for the runtime's timers
  const bits = new Uint8Array(/** @type {WebAssembly.Memory} */ (exports.mem).buffer);
  return module.bodies.map((_, index) => Boolean(bits[index >> 3] & (1 << (index & 7))));
}

/**
 * @param {Buffer[]} from
 * @param {Buffer[]} to as many pieces
 */
function patchBetween(from, to) {
  const steps = to.map((piece, i) => (piece.equals(from[i]) ? [piece.length, 0, 0] : [0, from[i].length, piece.length]));
  const numbers = Uint32Array.from([Buffer.concat(to).length, steps.length, ...steps.flat()]);
  return Buffer.concat([new Uint8Array(numbers.buffer), ...to.filter((piece, i) => !piece.equals(from[i]))]);
}

const path = join(process.argv[2], "slopelab.wasm");
const whole = readFileSync(path);
const module = takeApart(whole);
const isCalled = await calledFunctions(module);
const pieces = piecesWith(
  module,
  module.bodies.map((body, index) => (isCalled[index] ? body : TRAP)),
);
const rest = patchBetween(pieces, piecesWith(module, module.bodies));
const restName = `rest-${createHash("sha256").update(rest).digest("hex").slice(0, 12)}.wasm`;
const pointer = sized(Buffer.concat([sized(Buffer.from("rest")), Buffer.from(restName)]));
const first = Buffer.concat([...pieces, Buffer.from([0]), pointer]); // a custom section

if (whole.equals(patched(first, Uint8Array.from(rest).buffer))) {
  writeFileSync(path, first);
  writeFileSync(join(process.argv[2], restName), rest);
  console.log(`The first half of ${path} has ${isCalled.filter(Boolean).length} of ${isCalled.length} functions`);
} else {
  console.warn(`${path} is left whole, as its halves would not join to the same bytes`);
}
process.exit(0); // Go's timers would keep it running
