// Where in the game the body is: its location, and the whole place around a cut-out.

import { all, byId, writeToClipboard } from "../base/dom.js";
import { notify } from "../base/notices.js";
import { upToDate } from "../state/changes.js";
import { watch } from "../state/derive.js";
import { runJob } from "../state/jobs.js";
import { openNow, replace } from "../state/navigation.js";
import { ask } from "../state/runs.js";
import { store } from "../state/store.js";

/** @typedef {import("../state/jobs.js").Job} Job */

/** @param {Job} job */
async function copyLocation(job) {
  const { runs, moment } = await upToDate(job);
  const { text } = await ask(job, runs, "location", { tick: moment.tick });
  const copied = await writeToClipboard(text);
  if (copied) notify(`Copied, for @teleloc: ${text}`, "brief");
  else notify(`The browser did not allow copying. The location is ${text}`);
}

/** @param {Job} job */
async function openWholePlace(job) {
  if (!store.state) return;
  const { fixture } = await job.call("wholePlace", { fixture: store.state.fixture });
  await openNow(job, fixture, { keep: { ...store.state.view, step: -1 }, carriesEdits: true });
}

watch(
  ({ runs }) => [runs],
  ({ runs }) => {
    byId("copy-location").hidden = !runs.located;
    byId("cut-out").hidden = !runs.cutOut;
    for (const each of all("[data-at-place]")) each.hidden = !runs.atPlace;
  },
);
byId("copy-location").onclick = () => runJob({ slot: "copy" }, copyLocation);
byId("whole-place").onclick = () => replace(openWholePlace);
