// The door to the reader of the game's files. Each task has a Worker of its own, so Cancel is immediate.

import { compile } from "../core/assets.js";
import { CoreError } from "../core/core.js";
import { workerSource } from "../core/worker-source.js";

/** @typedef {import("./types").Tasks} Tasks */

const LABEL = "Reading the game's files…";

const script = URL.createObjectURL(new Blob([workerSource("game")], { type: "text/javascript" }));

/** @type {Promise<WebAssembly.Module> | null} */
let compiled = null;

function compileReader() {
  compiled ??= compile("reader.wasm").catch((error) => {
    compiled = null; // the connection may come back
    throw error;
  });
  return compiled;
}

/**
 * @template {keyof Tasks} Task
 * @param {import("../state/jobs.js").Job} job
 * @param {Task} task
 * @param {import("./types").GameFile[]} files
 * @param {number} [id] of the cell or the model
 * @returns {Promise<Tasks[Task]>}
 */
export async function read(job, task, files, id = 0) {
  const { label } = job;
  job.progress(Number.NaN, LABEL);
  const worker = new Worker(script); // its thread starts while the reader compiles
  const answer = new Promise((resolve, reject) => {
    worker.onerror = () => reject(new Error("the reader of the game's files could not be started"));
    worker.onmessage = ({ data }) => {
      if (data.error) reject(new CoreError(data.error));
      else if (data.reply) resolve(data.reply);
      else if (data.bytesRead) job.progress(Number.NaN, `${LABEL} ${(data.bytesRead / 1e6).toFixed(1)} MB`);
    };
    compileReader().then((module) => worker.postMessage({ module, task, files, id }), reject);
  });
  try {
    return await job.wait(answer);
  } finally {
    worker.terminate();
    job.progress(Number.NaN, label);
  }
}
