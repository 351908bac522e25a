// Reading places and models, from the sample island or from the user's own files.

import { siteFile } from "../core/assets.js";
import { CoreError } from "../core/core.js";
import { choice, restored } from "./choice.js";
import { NAMES } from "./finding.js";
import { read } from "./reader.js";

/** @typedef {import("../state/jobs.js").Job} Job */
/** @typedef {import("./types").Need} Need */
/** @typedef {import("./types").Pair} Pair */

/** @type {Pair | null} */
let islandFiles = null;

/** @param {Job} job */
async function loadIsland(job) {
  if (islandFiles) return islandFiles;
  /** @param {string} name */
  const load = async (name) => {
    const blob = await (await siteFile(`built/island-${name}`)).blob();
    return { name, size: blob.size, blob };
  };
  const { label } = job;
  job.progress(Number.NaN, "Loading the sample island…");
  const [cell, portal] = await job.wait(Promise.all(NAMES.map(load)));
  job.progress(Number.NaN, label);
  islandFiles ??= [cell, portal];
  return islandFiles;
}

/**
 * @param {Job} job
 * @param {Need} need
 */
async function ownFiles(job, need) {
  await job.wait(restored);
  while (!choice.inUse) await job.askForFiles(need);
  return choice.inUse.pair;
}

/**
 * Whether the user has chosen files, though the browser may have to ask for them again.
 * @param {Job} job
 */
export async function hasOwnFiles(job) {
  await job.wait(restored);
  return choice.inUse !== null || choice.locked.length > 0;
}

/** @type {(id: number, digits: number) => string} */
const hex = (id, digits) => `0x${id.toString(16).toUpperCase().padStart(digits, "0")}`;

/**
 * Has the core read a place that it lacks, and asks for the user's files if need be.
 * @param {Job} job
 * @param {import("../core/core.js").MissingPlace} missing
 */
export async function providePlace(job, { cell, island, ...aboutIsland }) {
  const need = { what: `landblock ${hex(cell >>> 16, 4)}`, ...aboutIsland };
  try {
    await read(job, () => (island ? loadIsland(job) : ownFiles(job, need)), { cell, island });
  } catch (error) {
    if (!(error instanceof CoreError && error.noLandblock && need.islandWouldDo)) throw error;
    await job.askForFiles({ ...need, filesLackIt: true });
  }
}

/**
 * Reads a mesh or a setup, as the value for the edit "add.model".
 * @param {Job} job
 * @param {number} model
 * @param {boolean} island
 */
export async function readModel(job, model, island) {
  const need = { what: `model ${hex(model, 8)}` };
  const reply = await read(job, () => (island ? loadIsland(job) : ownFiles(job, need)), { model });
  return reply.model;
}
