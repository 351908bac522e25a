// Reading places and models, from the sample island or from the user's own files.

import { builtFile } from "../core/assets.js";
import { call } from "../core/core.js";
import { filesChanged } from "../state/navigation.js";
import { choice, choices, restored } from "./choice.js";
import { askForFiles } from "../panels/game-files.js";
import { NAMES } from "./finding.js";
import { read } from "./reader.js";

/** @typedef {import("../state/jobs.js").Job} Job */
/** @typedef {import("./types").Need} Need */
/** @typedef {import("./types").Pair} Pair */
/** @typedef {import("./types").Piece} Piece */

const MOST_KEPT = 6;

/** @type {{pair: Pair, landblock: number, piece: Piece}[]} The last few places, for a core that has lost them. */
let kept = [];
/** @type {Pair | null} */
let islandFiles = null;

/** @param {Job} job */
async function loadIsland(job) {
  if (islandFiles) return islandFiles;
  /** @param {string} name */
  const load = async (name) => {
    const blob = await builtFile(`island-${name}`);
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
  while (!choice.inUse) await askForFiles(job, need);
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
 * Gives the core a place that it lacks. If other files are chosen meanwhile it does not, and the core asks again.
 * @param {Job} job
 * @param {import("../core/core.js").MissingPlace} missing
 */
export async function providePlace(job, { cell, island, ...aboutIsland }) {
  const landblock = cell >>> 16;
  const pair = await (island ? loadIsland(job) : ownFiles(job, { what: `landblock ${hex(landblock, 4)}`, ...aboutIsland }));
  const known = kept.find((each) => each.pair === pair && each.landblock === landblock);
  const place = known ?? { pair, landblock, piece: await read(job, "place", pair, cell) };
  if (!island && pair !== choice.inUse?.pair) return;
  kept = [...kept.filter((each) => each !== place), place].slice(-MOST_KEPT);
  await job.call("addPlace", { ...place.piece, cell, island });
}

/**
 * Reads a mesh or a setup, and asks for the user's files if need be.
 * @param {Job} job
 * @param {number} id
 * @param {boolean} island
 */
export async function readModel(job, id, island) {
  const pair = await (island ? loadIsland(job) : ownFiles(job, { what: `model ${hex(id, 8)}` }));
  return read(job, "model", pair, id);
}

choices.addEventListener("changed", () => {
  kept = kept.filter(({ pair }) => pair === islandFiles);
  call("forgetPlaces", {});
  filesChanged(choice.inUse !== null);
});

// The dialog is reached through this module, so that no change of files goes unheard.
export { showGameFiles, takeFiles } from "../panels/game-files.js";
