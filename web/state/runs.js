// Having the core compute runs and hold them. Whatever it has lost is sent again.

import { call, isGone, newId } from "../core/core.js";

/** @typedef {import("./jobs.js").Job} Job */
/** @typedef {import("./types").Runs} Runs */
/** @typedef {import("./types").Source} Source */
/** @typedef {import("./types").State} State */
/** @typedef {import("../core/types").Calls} Calls */

const PIECE = 1 << 20; // bytes of a file in one call

/** @param {number} id */
export const release = (id) => void call("release", { id });

/**
 * @param {State} state
 * @returns {Source}
 */
export function sourceOf({ fixture, view, recording }) {
  return { fixture, compare: view.compare, eachTick: view.eachTick, recording: recording?.aside ? null : recording };
}

/**
 * Whether a state has the runs that a source gives.
 * @param {State} state
 * @param {Source} source
 */
export function hasSource(state, { fixture, compare, eachTick, recording }) {
  const own = sourceOf(state);
  return own.fixture === fixture && own.compare === compare && own.eachTick === eachTick && own.recording === recording;
}

/**
 * Streams a trace or a capture into the core.
 * @param {Job} job
 * @param {Blob} file
 * @param {string} recording the id to hold it under
 * @param {() => string | null} against gives the fixture that a trace must suit
 */
export async function readRecording(job, file, recording, against) {
  const reader = newId();
  const pieces = [];
  try {
    for (let at = 0; at === 0 || at < file.size; at += PIECE) {
      job.progress(at && at / file.size, "Reading the file…");
      const bytes = new Uint8Array(await job.wait(file.slice(at, at + PIECE).arrayBuffer()));
      await job.call("read", { reader, first: at === 0, bytes });
      pieces.push(new Blob([bytes]));
    }
    const read = await job.call("finishReading", { reader, recording, against: against() });
    return { ...read, copy: new Blob(pieces) };
  } finally {
    release(reader);
  }
}

/**
 * @param {Job} job
 * @param {number} id
 * @param {Source} source
 */
async function beginLoad(job, id, { fixture, compare, eachTick, recording }) {
  const shown = recording && { id: recording.id, name: recording.name, track: recording.track, fold: recording.fold };
  const request = { runs: id, fixture, compare, eachTick, recording: shown };
  try {
    return await job.call("load", request);
  } catch (error) {
    if (!isGone(error) || !recording) throw error;
    await readRecording(job, recording.file, recording.id, () => null);
    return job.call("load", request);
  }
}

/**
 * @param {Job} job
 * @param {number} id
 * @param {Source} source
 * @returns {Promise<Runs>}
 */
async function loadAs(job, id, source) {
  let reply = await beginLoad(job, id, source);
  while (!reply.runs) {
    job.progress(reply.progress, "Computing…");
    reply = await job.call("resume", { runs: id }).catch((error) => {
      if (!isGone(error)) throw error;
      return beginLoad(job, id, source);
    });
  }
  return { ...reply.runs, id, source, floats: reply.floats };
}

/**
 * The whole place of a cut-out, or "" if its files are not at hand.
 * @param {Job} job
 * @param {string} fixture
 */
export async function wholePlaceAtHand(job, fixture) {
  const { choice, restored } = await job.wait(import("../game/choice.js"));
  await job.wait(restored);
  try {
    return (await job.call("goOn", { fixture, ownFiles: choice.inUse !== null })).fixture;
  } catch (error) {
    if (job.ended) throw error;
    return ""; // they are the files of another world
  }
}

/**
 * Computes new runs. Those on screen stay in the core, so that Cancel costs nothing.
 * @param {Job} job
 * @param {Source} source
 */
export async function loadRuns(job, source) {
  const id = newId();
  try {
    return await loadAs(job, id, source);
  } catch (error) {
    release(id);
    throw error;
  }
}

/**
 * Makes a call about some runs.
 * @template {keyof Calls} Name
 * @param {Job} job
 * @param {Runs} runs
 * @param {Name} name
 * @param {Omit<Calls[Name]["request"], "runs">} rest
 */
export async function ask(job, runs, name, rest) {
  const request = /** @type {Calls[Name]["request"]} */ ({ ...rest, runs: runs.id });
  try {
    return await job.call(name, request);
  } catch (error) {
    if (!isGone(error)) throw error;
    await loadAs(job, runs.id, runs.source);
    return job.call(name, request);
  }
}

/**
 * Copies runs up to a tick, to be driven on from there.
 * @param {Job} job
 * @param {Runs} runs
 * @param {number} tick
 * @returns {Promise<Runs>}
 */
export async function takeOver(job, runs, tick) {
  const id = newId();
  try {
    const reply = await ask(job, runs, "startDrive", { tick, driven: id });
    return { ...runs, ...reply.runs, id, floats: reply.floats };
  } catch (error) {
    release(id);
    throw error;
  }
}
