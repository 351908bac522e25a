// Saving the motion from the Share dialog. The dialog covers the page's progress bar, so this has its own.

/** @import { Job } from "../state/types" */
import { byId } from "../base/dom.js";
import { messageOf } from "../base/notices.js";
import { film } from "../scene/film.js";
import { changes, upToDate } from "../state/changes.js";
import { endJob, jobIn, runJob } from "../state/jobs.js";
import { download } from "./save.js";
import { rangeInSight } from "./series.js";

const dialog = byId("share", HTMLDialogElement);
const bar = byId("gif-bar", HTMLProgressElement);
const status = byId("gif-status");

/** @param {Job} job */
async function make(job) {
  const shown = await upToDate(job);
  const inSight = rangeInSight(shown);
  const last = Math.min(inSight.last, shown.runs.last);
  const first = Math.min(inSight.first, last);
  const { bytes, stride } = await film(job, shown, {
    range: { first, last },
    pace: Number(byId("pace", HTMLSelectElement).value),
    onProgress: (share) => {
      bar.value = share;
    },
  });
  download(bytes, `${shown.runs.fileName}.gif`);
  const leftOut = stride > 1 ? ` It shows one tick in ${stride}; zoom in on the timeline to get them all.` : "";
  status.textContent = `Saved ticks ${first} to ${last}, in ${(bytes.length / 1e6).toFixed(2)} MB.${leftOut}`;
}

/** @param {unknown} error */
function onError(error) {
  status.textContent = `No GIF was saved: ${messageOf(error)}.`;
}

export async function saveGif() {
  if (jobIn("gif") || !dialog.open) return;
  status.textContent = "";
  bar.removeAttribute("value");
  byId("gif-busy").hidden = false;
  await runJob({ slot: "gif", onError }, make);
  byId("gif-busy").hidden = true;
}

function stop() {
  status.textContent = jobIn("gif") ? "Cancelled." : "";
  endJob("gif");
}

byId("gif-cancel").onclick = () => {
  stop();
  byId("save-gif").focus();
};
dialog.addEventListener("close", stop);
changes.addEventListener("left", stop); // Back works behind a dialog
