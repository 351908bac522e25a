// Saving files.

import { all, byId, element } from "../base/dom.js";
import { upToDate } from "../state/changes.js";
import { runJob } from "../state/jobs.js";
import { nothingOpen } from "../state/navigation.js";
import { ask } from "../state/runs.js";

/**
 * @param {BlobPart} content
 * @param {string} name
 */
export function download(content, name) {
  const href = URL.createObjectURL(new Blob([content]));
  element("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/**
 * Saves what is on screen, once every change so far is in it.
 * @param {string} format json, csv, jsonl or png
 */
export function save(format) {
  runJob({ slot: `save ${format}` }, async (job) => {
    const shown = await upToDate(job);
    const name = `${shown.runs.fileName}.${format}`;
    if (format === "png") {
      const { picture } = await import("../scene/picture.js");
      download(await picture(shown), name);
    } else {
      const byReference = byId("by-reference", HTMLInputElement).checked;
      const { bytes } = await ask(job, shown.runs, "export", { view: shown.state.view, format, byReference });
      download(bytes, name);
    }
  });
}

for (const each of all("[data-save]")) each.onclick = () => save(each.dataset.save ?? "");
byId("save-unopened").onclick = () => download(nothingOpen.fixture, "fixture.json");
