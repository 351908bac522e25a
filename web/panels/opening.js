// Opening files of any kind: fixtures, links, dumps, traces and captures.

import { messageOf, notify, report } from "../base/notices.js";
import { FilesDeclined } from "../core/core.js";
import { commit, inTurn } from "../state/changes.js";
import { FIRST_VISIT, openNow } from "../state/navigation.js";
import { readRecording } from "../state/runs.js";
import { store } from "../state/store.js";
import { unpacked } from "./gzip.js";
import { addObject } from "./objects.js";

/** @typedef {import("../state/jobs.js").Job} Job */

const HEAD = 1 << 16; // bytes that tell one kind of file from another
const KEPT_ACROSS_RELOAD = 1e6; // bytes

/** @type {(job: Job, blob: Blob) => Promise<Uint8Array<ArrayBuffer>>} */
const bytesOf = async (job, blob) => new Uint8Array(await job.wait(blob.arrayBuffer()));

/**
 * Waits for a change that takes its turn, and throws if that fails.
 * @param {Job} job
 * @param {(how: import("../state/changes.js").How) => Promise<unknown>} change
 */
async function asPartOf(job, change) {
  /** @type {unknown} */
  let failure;
  const onError = (/** @type {unknown} */ error) => {
    failure = error;
  };
  await job.wait(change({ onError, isPartOfJob: true }));
  if (failure) throw failure;
}

/** @type {(job: Job, source: string | Uint8Array<ArrayBuffer>) => Promise<void>} Opens a fixture or a link. */
const openSource = (job, source) => asPartOf(job, (how) => inTurn(() => openNow(job, source), how));

/** @type {(job: Job, file: File) => Promise<void>} */
const openFixture = async (job, file) => openSource(job, await bytesOf(job, file));

/** The fixture that a new trace is compared with; empty if there is none in sight. */
const fixtureInSight = () => (store.state && !store.state.recording?.capture ? store.state.fixture : "");

/**
 * @param {Job} job
 * @param {File} file
 */
async function openRecording(job, file) {
  const id = `${Date.now()} ${Math.random()}`;
  const { capture, warnings, copy } = await readRecording(job, file, id, fixtureInSight);
  const bytes = copy.size < KEPT_ACROSS_RELOAD ? await bytesOf(job, copy) : null;
  const recording = { id, name: file.name, file: copy, bytes, capture, warnings, aside: false, track: 0, fold: true };
  if (!store.state) await openSource(job, FIRST_VISIT); // a capture needs a fixture to return to
  const view = capture ? { tick: 0, camera: null } : { tab: "compare" };
  await commit(() => ({ recording, view: { compare: "", step: -1, range: null, lesson: null, ...view } }));
}

/**
 * Adds a dump's polygons to the fixture in sight, and throws if that fails.
 * @param {Job} job
 * @param {File} file
 */
async function addDump(job, file) {
  if (!store.state) await openSource(job, FIRST_VISIT);
  await asPartOf(job, (how) => addObject("add.dump", () => file.text(), how));
}

/**
 * Opens each file in an entry of the history: fixtures first, so that a trace meets its fixture.
 * @param {Job} job
 * @param {File[]} files
 */
export async function openEach(job, files) {
  /** @type {Error[]} */
  const failures = [];
  /** @param {File} file */
  const failed = (file) => (/** @type {unknown} */ error) => {
    if (job.ended || error instanceof FilesDeclined) throw error;
    failures.push(new Error(`could not open ${file.name}: ${messageOf(error)}`));
    return null;
  };
  /** @type {Record<"fixtures" | "dumps" | "recordings", File[]>} */
  const sorted = { fixtures: [], dumps: [], recordings: [] };
  for (const given of files) {
    const file = await unpacked(job, given).catch(failed(given));
    if (!file) continue;
    const sniffed = await sniff(job, file).catch(failed(file));
    if (sniffed?.dump) sorted.dumps.push(file);
    else if (sniffed) sorted[sniffed.recording ? "recordings" : "fixtures"].push(file);
  }
  for (const file of sorted.fixtures) await openFixture(job, file).catch(failed(file));
  for (const file of sorted.dumps) await addDump(job, file).catch(failed(file));
  for (const file of sorted.recordings) await openRecording(job, file).catch(failed(file));
  for (const failure of failures) report(failure);
  const names = Object.values(sorted)
    .flat()
    .map(({ name }) => name);
  if (names.length > 1 && failures.length === 0) notify(`Opened ${names.join(", then ")}. Back goes through them.`);
}

/** @type {(job: Job, file: File) => Promise<import("../core/types").SniffReply>} */
const sniff = async (job, file) => job.call("sniff", { size: file.size, bytes: await bytesOf(job, file.slice(0, HEAD)) });
