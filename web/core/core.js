// The one asynchronous door to the Go core, which runs in a Worker.

import { compileCore, workerScript } from "./loading.js";

/** @typedef {import("./types").Calls} Calls */
/** @typedef {{name: string, request: unknown, signal?: AbortSignal, resolve: (reply: any) => void, reject: (error: Error) => void}} Sent */
/** @typedef {{cell: number, island: boolean, islandWouldDo: boolean, islandLacksIt: boolean}} MissingPlace */

/** An error from the core. One about a fixture's text has its place. */
export class CoreError extends Error {
  line = 0;
  column = 0;
  /** The request named something that the core does not hold. */
  gone = false;
  /** @type {MissingPlace | null} A place that the core needs before it can answer. */
  missing = null;
  /** The game's files do not have the landblock that was to be read. */
  noLandblock = false;
}

/** The game's files are needed, and the user has chosen none. */
export class FilesDeclined extends CoreError {}

/** @param {unknown} error */
export const isGone = (error) => error instanceof CoreError && error.gone;

let lastId = 0;
/** An id for the core to hold something under. */
export const newId = () => ++lastId;

/** How long, in ms, a call that nobody wants any more may keep others waiting. */
const PATIENCE = 1000;

const compiled = compileCore();
const script = workerScript();

/** @type {Sent[]} Replies come in order. */
let unanswered = [];
let worker = start();
let impatience = 0;
/** @type {Promise<unknown>} */
let lastCall = Promise.resolve();

/** Until the core has answered once, it is still downloading. */
export let hasAnswered = false;

async function start() {
  const started = new Worker(await script); // its thread starts while the core compiles
  started.onmessage = ({ data }) => receive(data);
  started.onerror = () => {
    worker = Promise.reject(new Error("the engine's worker could not be started"));
    for (const { reject } of unanswered.splice(0)) worker.catch(reject);
  };
  started.postMessage({ module: await compiled });
  return started;
}

/** @param {Sent} sent */
function post(sent) {
  unanswered.push(sent);
  worker.then((running) => running.postMessage({ name: sent.name, request: sent.request }), sent.reject);
}

/** @param {{reply?: unknown, error?: {message: string}, dead?: string}} message */
function receive({ reply, error, dead }) {
  hasAnswered = true;
  if (dead) {
    unanswered.shift()?.reject(new Error(`the engine stopped and was restarted (${dead})`));
    restart();
  } else if (error) unanswered.shift()?.reject(Object.assign(new CoreError(error.message), error));
  else unanswered.shift()?.resolve(reply);
  clearTimeout(impatience);
  impatience = 0;
  watchForBlockage();
}

/** @param {Sent} sent */
const isAwaited = ({ signal }) => signal !== undefined && !signal.aborted;

/** One tick cannot be interrupted, so the only way past a very slow one is a new core. */
function watchForBlockage() {
  const isBlocked = () => hasAnswered && unanswered[0]?.signal?.aborted && unanswered.some(isAwaited);
  if (impatience || !isBlocked()) return;
  impatience = window.setTimeout(() => {
    impatience = 0;
    if (isBlocked()) restart();
  }, PATIENCE);
}

/** The new core holds nothing. It gets the calls that are still wanted. */
function restart() {
  worker.then((running) => {
    running.onmessage = null;
    running.terminate();
  });
  worker = start();
  const wanted = unanswered.filter(({ signal }) => !signal?.aborted);
  unanswered = [];
  for (const sent of wanted) post(sent);
}

/**
 * @template {keyof Calls} Name
 * @param {Name} name
 * @param {Calls[Name]["request"]} request
 * @param {AbortSignal} [signal] rejects the call at once, whatever the core is doing
 * @returns {Promise<Calls[Name]["reply"]>}
 */
export function call(name, request, signal) {
  signal?.throwIfAborted();
  let abandon = () => {};
  const reply = new Promise((resolve, reject) => {
    abandon = () => {
      reject(signal?.reason);
      watchForBlockage();
    };
    post({ name, request, signal, resolve, reject });
  });
  signal?.addEventListener("abort", abandon);
  watchForBlockage();
  lastCall = reply.catch(() => {}).then(() => signal?.removeEventListener("abort", abandon));
  return reply;
}

/** Resolves when the calls made so far have been answered. */
export const whenAnswered = () => lastCall;
