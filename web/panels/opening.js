// Opening files of any kind: fixtures, links, dumps, traces and captures.

/** @import { Job } from "../state/types" */
import { messageOf, notify } from "../base/notices.js";
import { FilesDeclined } from "../core/core.js";
import { commit, inTurn } from "../state/changes.js";
import { FIRST_VISIT, openNow } from "../state/navigation.js";
import { readRecording } from "../state/runs.js";
import { store } from "../state/store.js";
import { unpacked } from "./gzip.js";
import { addObject } from "./objects.js";

const HEAD = 1 << 16; // bytes that tell one kind of file from another
const KEPT_ACROSS_RELOAD = 1e6; // bytes

/** @type {(job: Job, blob: Blob) => Promise<Uint8Array<ArrayBuffer>>} */
const bytesOf = async (job, blob) => new Uint8Array(await job.wait(blob.arrayBuffer()));

/**
 * Waits for a change that takes its turn, and throws if that fails.
 * @param {Job} job
 * @param {(how: import("../state/changes.js").How) => Promise<unknown>} change
 */
function asPartOf(job, change) {
  const made = new Promise((resolve, reject) => change({ onError: reject, isPartOfJob: true }).then(resolve));
  return job.wait(made);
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
  const view = capture ? { tick: 0, camera: null } : {};
  await commit(() => ({ recording, view: { compare: "", step: -1, range: null, lesson: null, tab: "compare", ...view } }));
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

/** Fixtures come first, so that a trace meets its fixture. */
const IN_ORDER = [openFixture, addDump, openRecording];

/**
 * @param {Job} job
 * @param {File} file
 */
async function openerOf(job, file) {
  const { dump, recording } = await job.call("sniff", { size: file.size, bytes: await bytesOf(job, file.slice(0, HEAD)) });
  if (dump) return addDump;
  return recording ? openRecording : openFixture;
}

/**
 * Opens each file in an entry of the history. One that fails does not stop the others.
 * @param {Job} job
 * @param {File[]} files
 */
export async function openEach(job, files) {
  /** @type {string[]} */
  const failures = [];
  /** @type {(file: File, error: unknown) => void} */
  const noteFailure = (file, error) => {
    if (job.ended || error instanceof FilesDeclined) throw error;
    failures.push(`could not open ${file.name}: ${messageOf(error)}`);
  };
  const known = [];
  for (const given of files) {
    try {
      const file = await unpacked(job, given);
      known.push({ file, open: await openerOf(job, file) });
    } catch (error) {
      noteFailure(given, error);
    }
  }
  known.sort((a, b) => IN_ORDER.indexOf(a.open) - IN_ORDER.indexOf(b.open));
  for (const { file, open } of known) await open(job, file).catch((error) => noteFailure(file, error));
  for (const failure of failures) notify(failure, "error");
  const names = known.map(({ file }) => file.name);
  if (names.length > 1 && failures.length === 0) notify(`Opened ${names.join(", then ")}. Back goes through them.`);
}
