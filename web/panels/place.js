// The controls for where the body is: in a place of the game's world, or inside something.

/** @import { Job } from "../state/types" */
import { all, byId, onFirstClick } from "../base/dom.js";
import { edit } from "../state/changes.js";
import { onRuns, openTab, watch } from "../state/derive.js";
import { openNow, replace } from "../state/navigation.js";
import { store } from "../state/store.js";

/** @param {Job} job */
async function openWholePlace(job) {
  if (!store.state) return;
  const { fixture } = await job.call("wholePlace", { fixture: store.state.fixture });
  await openNow(job, fixture, { keep: { ...store.state.view, step: -1 }, carriesEdits: true });
}

onRuns(({ runs }) => {
  byId("copy-location").hidden = !runs.located;
  byId("cut-out").hidden = !runs.cutOut;
  byId("starts-inside").hidden = !runs.startsInside;
  for (const each of all("[data-at-place]")) each.hidden = !runs.atPlace;
});
watch(
  (shown) => [shown.runs, openTab(shown)],
  (shown) => {
    byId("offer").hidden = !shown.runs.neverSticks || ["survey", ""].includes(openTab(shown));
  },
);
byId("search-here").onclick = onFirstClick(async () => (await import("./survey.js")).search());
byId("whole-place").onclick = () => replace(openWholePlace);
byId("put-start").onclick = () => edit("put", "");
