// The controls of a capture.

import { byId, fillSelect } from "../base/dom.js";
import { commit, upToDate } from "../state/changes.js";
import { watch } from "../state/derive.js";
import { runJob } from "../state/jobs.js";
import { ask } from "../state/runs.js";

const track = byId("track", HTMLSelectElement);
const fold = byId("fold", HTMLInputElement);

function chooseTrack() {
  const chosen = { track: Number(track.value), fold: fold.checked };
  commit(({ recording }) => ({ recording: recording && { ...recording, ...chosen }, view: { tick: 0, range: null } }));
}

/** @param {import("../state/jobs.js").Job} job */
async function makeFixture(job) {
  const { runs, moment } = await upToDate(job);
  if (!runs.capture) return;
  const { fixture } = await ask(job, runs, "startFrom", { tick: moment.tick });
  await commit(() => ({ fixture, recording: null, view: { tick: 1, range: null, tab: "state" } }));
}

/** @param {import("../state/types").Shown} shown */
function showTracks({ runs }) {
  const { recording } = runs.source;
  const options = runs.tracks.map((label, i) => ({ value: String(i), label }));
  byId("capture").hidden = !runs.capture;
  fillSelect(track, options, String(recording?.track));
  fold.checked = Boolean(recording?.fold);
}

track.onchange = chooseTrack;
fold.onchange = chooseTrack;
byId("rebuild").onclick = () => runJob({ slot: "open" }, makeFixture);
watch(({ runs }) => [runs], showTracks);
