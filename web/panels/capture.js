// The controls of a capture.

/** @import { SweepNumber } from "../core/types" */
/** @import { Job, Shown } from "../state/types" */
import { byId, fillSelect } from "../base/dom.js";
import { messageOf } from "../base/notices.js";
import { commit, upToDate } from "../state/changes.js";
import { onRuns } from "../state/derive.js";
import { runJob } from "../state/jobs.js";
import { islandInUse } from "../state/navigation.js";
import { ask } from "../state/runs.js";

const track = byId("track", HTMLSelectElement);
const fold = byId("fold", HTMLInputElement);

function chooseTrack() {
  const chosen = { track: Number(track.value), fold: fold.checked };
  commit(({ recording }) => ({ recording: recording && { ...recording, ...chosen }, view: { tick: 0, range: null } }));
}

/** @param {Job} job */
export async function filesAtHand(job) {
  const { hasOwnFiles } = await job.wait(import("../game/places.js"));
  return { own: await hasOwnFiles(job), islandInUse };
}

/**
 * Rebuilds at the real place, unless its files cannot be read.
 * @param {Job} job
 * @param {Shown} shown
 * @param {SweepNumber | null} sweep
 */
async function rebuild(job, { runs, moment }, sweep) {
  const request = { record: moment.tick, sweep, files: await filesAtHand(job), standIn: false };
  try {
    return await ask(job, runs, "rebuild", request);
  } catch (error) {
    if (job.ended) throw error;
    const reply = await ask(job, runs, "rebuild", { ...request, standIn: true });
    return { ...reply, notice: `a stand-in is used for the real place: ${messageOf(error)}` };
  }
}

/**
 * The recorded result becomes a trace, so it is compared like any other.
 * @param {Job} job
 * @param {SweepNumber | null} sweep
 */
async function makeFixture(job, sweep) {
  const shown = await upToDate(job);
  if (!shown.runs.capture) return;
  const { fixture, result, notice } = await rebuild(job, shown, sweep);
  const bytes = new TextEncoder().encode(result);
  const id = `${Date.now()} ${Math.random()}`;
  const recording = { id, name: "recorded", file: new Blob([bytes]), bytes, capture: false, aside: false, track: 0, fold: true };
  const view = { tick: 1, range: null, camera: null, tab: "compare" };
  await commit(() => ({ fixture, recording: { ...recording, warnings: notice ? [notice] : [] }, view }));
}

/** @param {SweepNumber | null} sweep null for the record in sight */
export const openSweep = (sweep) => runJob({ slot: "open", label: "Making a fixture…" }, (job) => makeFixture(job, sweep));

/** @param {Shown} shown */
function showTracks({ runs }) {
  const { recording } = runs.source;
  const options = runs.tracks.map((label, i) => ({ value: String(i), label }));
  byId("capture").hidden = !runs.capture;
  fillSelect(track, options, String(recording?.track));
  fold.checked = Boolean(recording?.fold);
}

track.onchange = chooseTrack;
fold.onchange = chooseTrack;
byId("rebuild").onclick = () => openSweep(null);
onRuns(showTracks);
