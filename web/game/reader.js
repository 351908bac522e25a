// Hands the core the blocks of the game's files that it asks for. To cancel is to hand it no more.

import { messageOf } from "../base/notices.js";
import { call, isGone, newId } from "../core/core.js";

/** @typedef {import("../state/jobs.js").Job} Job */
/** @typedef {import("../core/types").Block} Block */
/** @typedef {import("./types").GameFile} GameFile */
/** @typedef {{cell?: number, model?: number, island?: boolean}} Task with neither a cell nor a model, the files are only checked */

const LABEL = "Reading the game's files…";

/**
 * @param {GameFile} file
 * @param {Block} block
 */
async function bytesOf(file, { start, length }) {
  if ("blob" in file) {
    const slice = file.blob.slice(start, start + length);
    return slice.arrayBuffer().catch(() => {
      throw new Error("it has been changed or moved since it was chosen; choose it again under Open, Game files");
    });
  }
  const response = await fetch(file.url, { headers: { Range: `bytes=${start}-${start + length - 1}` } }).catch(() => null);
  if (!response) throw new Error("the server does not answer; is slopelab serve still running?");
  if (response.status !== 206) throw new Error(`the server no longer offers it (HTTP ${response.status})`);
  return response.arrayBuffer();
}

/**
 * @param {GameFile} file
 * @param {Block} block
 */
async function readBlock(file, block) {
  try {
    const bytes = new Uint8Array(await bytesOf(file, block));
    if (bytes.length < block.length) throw new Error("it has become shorter");
    return bytes;
  } catch (error) {
    throw new Error(`cannot read ${file.name}: ${messageOf(error)}`);
  }
}

/**
 * @param {Job} job
 * @param {GameFile[]} files
 * @param {Task} task
 */
async function readOnce(job, files, { cell, model, island = false }) {
  const reading = newId();
  const { label } = job;
  const named = files.map(({ name, size }) => ({ name, size }));
  let bytesRead = 0;
  try {
    job.progress(Number.NaN, LABEL);
    let reply = await job.call("readGame", { reading, files: named, island, cell: cell ?? null, model: model ?? null });
    while (reply.wanted) {
      const bytes = await job.wait(readBlock(files[reply.wanted.file], reply.wanted));
      bytesRead += bytes.length;
      job.progress(Number.NaN, `${LABEL} ${(bytesRead / 1e6).toFixed(1)} MB`);
      reply = await job.call("giveBlock", { reading, bytes });
    }
    return reply;
  } finally {
    call("release", { id: reading });
    job.progress(Number.NaN, label);
  }
}

/**
 * Starts again if the core drops the reading, as it does when other files are chosen.
 * @param {Job} job
 * @param {() => GameFile[] | Promise<GameFile[]>} getFiles
 * @param {Task} task
 * @returns {Promise<import("../core/types").GameReply>}
 */
export async function read(job, getFiles, task) {
  try {
    return await readOnce(job, await getFiles(), task);
  } catch (error) {
    if (!isGone(error)) throw error;
    return read(job, getFiles, task);
  }
}
