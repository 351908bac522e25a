// Runs the page's wasm modules under Node.

import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { runInThisContext } from "node:vm";

/** A room of the sample island, and a spot in it. */
export const CELL = 0x01b50100;
export const LOCATION = `0x0${CELL.toString(16)} [33 -59 0.005] 0.707 0 0 0.707`;

/** @type {any} Go's glue and both modules define their entry points as globals. */
export const scope = globalThis;

/** @param {Uint8Array<ArrayBuffer>} bytes */
export async function start(bytes) {
  if (!scope.Go) runInThisContext(readFileSync("web/built/wasm_exec.js", "utf8"));
  const go = new scope.Go();
  const instance = await WebAssembly.instantiate(await WebAssembly.compile(bytes), go.importObject);
  go.run(instance);
  return instance;
}

/** @param {{reply?: any, error?: string | {message: string}}} answer */
export function replyOf({ reply, error }) {
  if (error) throw new Error(typeof error === "string" ? error : error.message);
  return reply;
}

/** @type {(name: string, request: Record<string, unknown>) => any} */
export const call = (name, request) => replyOf(scope.slopelab(name, request, request.bytes));

/**
 * Opens a link and computes its runs, as the page does.
 * @param {string} link
 * @param {number} runs an id that is not in use
 */
export function load(link, runs) {
  const { fixture, view, hash } = call("open", { bytes: new TextEncoder().encode(link) });
  let reply = call("load", { runs, fixture, compare: view.compare });
  while (!reply.runs) reply = call("resume", { runs });
  return { view, promisedHash: hash, description: reply.runs };
}

/**
 * Native Go's link to a place on the sample island.
 * @param {string[]} place with any flags
 */
export const islandLink = (...place) =>
  execFileSync("bin/slopelab", ["link", ...place, "--game", "testdata/island"], { encoding: "utf8", stdio: "pipe" }).trim();
