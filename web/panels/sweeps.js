// Every sweep of a capture, replayed at its place: the list of those that depart.

/** @import { SweepSpot, SweepsReply } from "../core/types" */
/** @import { Job, Shown } from "../state/types" */
import { button, byId, element } from "../base/dom.js";
import { messageOf } from "../base/notices.js";
import { FilesDeclined } from "../core/core.js";
import { choices } from "../game/choice.js";
import { providePlace } from "../game/places.js";
import { derive, openTab } from "../state/derive.js";
import { ask } from "../state/runs.js";
import { filesAtHand, openSweep } from "./capture.js";

const LABEL = "Replaying the sweeps…";

/** Counts the reasons to replay again that are not in the state. */
let attempt = 0;

/** @param {SweepSpot} spot */
const spotRow = ({ name, words, sweep }) =>
  element(
    "li",
    {},
    button(name, () => openSweep(sweep)),
    ` ${words}`,
  );

/** @param {Partial<SweepsReply> & {isStopped?: boolean}} reply */
function show({ verdict = "", spots = [], remarks = [], needsFiles = false, isStopped = false }) {
  byId("sweeps-verdict").textContent = verdict;
  byId("spots").replaceChildren(...spots.map(spotRow));
  byId("sweeps-remarks").textContent = remarks.join("\n");
  byId("sweeps-files").hidden = !needsFiles;
  byId("sweeps-resume").hidden = !isStopped;
}

/**
 * Has the core read a place, and gives the reason if that fails.
 * @param {Job} job
 * @param {NonNullable<SweepsReply["wanted"]>} wanted
 */
async function tryPlace(job, wanted) {
  try {
    await providePlace(job, { ...wanted, islandWouldDo: false, islandLacksIt: false });
    return "";
  } catch (error) {
    if (job.ended || error instanceof FilesDeclined) throw error;
    return messageOf(error);
  }
}

/**
 * The core keeps how far it has come, so this goes on after Cancel, or after a look at one sweep.
 * @param {Job} job
 * @param {Shown} shown
 */
async function replay(job, { runs }) {
  show({ verdict: LABEL });
  let unreadable = "";
  for (;;) {
    const reply = await ask(job, runs, "sweeps", { files: await filesAtHand(job), unreadable });
    if (reply.verdict) return show(reply);
    unreadable = reply.wanted ? await tryPlace(job, reply.wanted) : "";
    job.progress(reply.progress, LABEL);
  }
}

const redraw = derive(
  {
    slot: "sweeps",
    label: LABEL,
    onCancel: () => show({ verdict: "The replay was cancelled, so there is no verdict yet.", isStopped: true }),
    onError: (error) => show({ verdict: `The replay failed: ${messageOf(error)}.`, isStopped: true }),
  },
  (shown) => (shown.runs.capture && openTab(shown) === "compare" ? [shown.runs.source.recording?.id, attempt] : []),
  replay,
);

function again() {
  attempt++;
  redraw();
}

byId("sweeps-resume").onclick = again;
choices.addEventListener("changed", again);
