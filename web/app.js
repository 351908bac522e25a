// Starts the core, opens what the address names, and brings in the parts of the page.

import { byId, sentenceCase } from "./base/dom.js";
import { messageOf, report } from "./base/notices.js";
import { Cancelled, call } from "./core/core.js";
import { startStory } from "./panels/story.js";
import { watchAddress } from "./state/address.js";
import { fail, on, open, restore, store, unopened } from "./state/store.js";

const FIRST_VISIT = "#preset=glide-45";

/** Each tool's code is fetched when it is first in sight, and starts itself. */
const tools = {
  steps: () => import("./panels/steps.js"),
  compare: () => import("./panels/compare.js"),
  edit: () => import("./panels/editor.js"),
  map: () => import("./panels/map.js"),
};

/** @param {unknown} error */
function showFailure(error) {
  document.body.classList.add("empty");
  const text = error instanceof Cancelled ? "cancelled: this fixture is slow to compute" : messageOf(error);
  byId("splash-text").textContent = sentenceCase(text).replace(/([^.?])$/, "$1.");
  byId("to-presets").hidden = !store.catalogue;
  byId("save-unopened").hidden = !unopened;
}

function showTools() {
  const { tab, lesson } = store.state.view;
  document.body.classList.remove("empty");
  if (lesson) import("./panels/lessons.js");
  else tools[/** @type {keyof typeof tools} */ (tab)]?.();
}

async function start() {
  on("failure", showFailure);
  on("moment", showTools);
  addEventListener("unhandledrejection", (event) => {
    event.preventDefault();
    report(event.reason);
  });
  startStory();
  const catalogue = call("catalogue").then((reply) => {
    store.catalogue = reply;
    for (const { name, light, dark } of reply.styles)
      document.documentElement.style.setProperty(`--${name}`, `light-dark(${light}, ${dark})`);
  });
  // The first tick comes before all else: the rest of the page can start while it is read.
  await Promise.all([
    catalogue,
    watchAddress((fragment, state) => (state ? restore(state) : open(fragment || FIRST_VISIT, { arrived: true }).catch(fail))),
  ]);
  byId("to-presets").onclick = () => open(FIRST_VISIT).then(() => byId("preset").focus());
  const viewport = import("./scene/viewport.js");
  await import("./panels/controls.js");
  document.body.classList.remove("starting");
  await viewport;
  document.body.dataset.ready = "true";
}

start().catch((error) => showFailure(new Error(`slopelab could not start: ${messageOf(error)}`)));
