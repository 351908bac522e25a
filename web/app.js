// Starts the core, opens what the address names, and wires the parts of the page to the state.

import { watchAddress } from "./address.js";
import { startCompare } from "./compare.js";
import { Cancelled, call } from "./core.js";
import { startDialogs } from "./dialogs.js";
import { byId, sentenceCase } from "./dom.js";
import { startEditor } from "./editor.js";
import { startFiles } from "./files.js";
import { startHeader } from "./header.js";
import { startKeys } from "./keys.js";
import { startLegend } from "./legend.js";
import { startLessons } from "./lessons.js";
import { startMap } from "./map.js";
import { messageOf, report } from "./notices.js";
import { startShare } from "./share.js";
import { startSteps } from "./steps.js";
import { fail, on, open, restore, store, unopened } from "./store.js";
import { startStory } from "./story.js";
import { startTimeline } from "./timeline.js";
import { startTransport } from "./transport.js";

const FIRST_VISIT = "#preset=glide-45";

/** @param {unknown} error */
function showFailure(error) {
  document.body.classList.add("empty");
  const text = error instanceof Cancelled ? "cancelled: this fixture is slow to compute" : messageOf(error);
  byId("splash-text").textContent = `${sentenceCase(text).replace(/[.?]?$/, (end) => end || ".")}`;
  byId("to-presets").hidden = !store.catalogue;
  byId("save-unopened").hidden = !unopened;
}

async function start() {
  // The scene's code is large, and the first tick need not wait for it.
  const viewport = import("./viewport.js");
  const catalogue = call("catalogue");
  on("failure", showFailure);
  on("moment", () => document.body.classList.remove("empty"));
  addEventListener("unhandledrejection", (event) => {
    event.preventDefault();
    report(event.reason);
  });
  store.catalogue = await catalogue;
  for (const { name, light, dark } of store.catalogue.styles) {
    document.documentElement.style.setProperty(`--${name}`, `light-dark(${light}, ${dark})`);
  }
  const parts = [startHeader, startStory, startLegend, startTransport, startTimeline, startSteps, startCompare, startEditor, startMap, startLessons, startShare, startFiles, startDialogs, startKeys];
  for (const startPart of parts) startPart();
  byId("to-presets").onclick = () => open(FIRST_VISIT).then(() => byId("preset").focus());
  watchAddress((fragment, state) => (state ? restore(state) : open(fragment || FIRST_VISIT, { arrived: true }).catch(fail)));
  (await viewport).startViewport();
}

start().catch((error) => showFailure(new Error(`slopelab could not start: ${messageOf(error)}`)));
