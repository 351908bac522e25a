// The one asynchronous door to the Go core.

import { compileCore, workerSource } from "./assets.js";

/** An error from the core. One about a fixture's text has its place. */
export class CoreError extends Error {
  line = 0;
  column = 0;
}

/** Rejects the calls that a restart cut short. */
export class Cancelled extends Error {}

/** Tells of "progress" (a share, or NaN as a call begins), "idle" and "restart". */
export const core = new EventTarget();

const compiled = compileCore();
const script = URL.createObjectURL(new Blob([workerSource], { type: "text/javascript" }));

/** @type {{resolve: (reply: any) => void, reject: (error: Error) => void}[]} Replies come in order. */
let waiting = [];
let worker = start();

async function start() {
  const started = new Worker(script); // its thread starts while the core compiles
  started.onmessage = ({ data }) => receive(data);
  started.onerror = () => {
    worker = Promise.reject(new Error("the engine's worker could not be started"));
    for (const { reject } of waiting.splice(0)) worker.catch(reject);
  };
  started.postMessage({ module: await compiled });
  return started;
}

/** @param {any} message */
function receive({ progress, dead, error, value, bytes }) {
  if (progress !== undefined) {
    core.dispatchEvent(new CustomEvent("progress", { detail: progress }));
  } else if (dead) {
    restart(new Error(`the engine stopped and was restarted (${dead})`));
  } else if (error) {
    waiting.shift()?.reject(Object.assign(new CoreError(error.message), error));
  } else {
    waiting.shift()?.resolve({ ...value, bytes, floats: new Float32Array(bytes.buffer, 0, bytes.length >> 2) });
  }
  if (waiting.length === 0) core.dispatchEvent(new Event("idle"));
}

/**
 * @template {keyof import("./types").Replies} Name
 * @param {Name} name
 * @param {import("./types").Request} [request]
 * @param {Uint8Array} [bytes]
 * @returns {Promise<import("./types").Replies[Name]>}
 */
export function call(name, request = {}, bytes = undefined) {
  return new Promise((resolve, reject) => {
    if (waiting.push({ resolve, reject }) === 1) core.dispatchEvent(new CustomEvent("progress", { detail: Number.NaN }));
    worker.then((running) => running.postMessage({ name, request, bytes }), reject);
  });
}

/**
 * Ends whatever the core is doing, as one tick cannot be interrupted. The new core knows nothing.
 * @param {Error} [reason]
 */
export function restart(reason = new Cancelled("cancelled")) {
  worker.then((running) => {
    running.onmessage = null;
    running.terminate();
  });
  worker = start();
  const cutShort = waiting;
  waiting = [];
  core.dispatchEvent(new Event("restart"));
  core.dispatchEvent(new Event("idle"));
  for (const { reject } of cutShort) reject(reason);
}
