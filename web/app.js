// Starts the core, opens what the address names, and brings in the parts of the page.

import { byId, isEmbedded, sentenceCase } from "./base/dom.js";
import { messageOf, report } from "./base/notices.js";
import { call, FilesDeclined } from "./core/core.js";
import { download } from "./core/loading.js";
import { startStory } from "./panels/story.js";
import { openTab, watch } from "./state/derive.js";
import { runJob, user } from "./state/jobs.js";
import { FIRST_VISIT, nothingOpen, open, startNavigation } from "./state/navigation.js";
import "./state/returning.js";
import { screen, store } from "./state/store.js";

const HEAD_START = 300; // ms that the first state has the page to itself
const isLinked = isEmbedded || location.hash !== ""; // before the page writes its own address

/** @type {Record<string, () => Promise<unknown>>} Each tool's code is fetched when it is first in sight, and starts itself. */
const tools = {
  steps: () => import("./panels/steps.js"),
  compare: () => import("./panels/compare.js"),
  edit: () => import("./panels/editor.js"),
  map: () => import("./panels/map.js"),
  survey: () => import("./panels/survey.js"),
  lesson: () => import("./panels/lessons.js"),
};

/** @param {import("./state/types").Shown} shown */
const toolOf = (shown) => (shown.state.view.lesson ? "lesson" : openTab(shown));

/** @param {import("./state/types").Shown} shown */
function fetchTool(shown) {
  const tool = tools[toolOf(shown)];
  if (tool) runJob({ slot: "tool" }, tool);
}

/** @param {unknown} error */
function showFailure(error) {
  document.body.classList.add("empty");
  byId("splash-text").textContent = sentenceCase(messageOf(error)).replace(/([^.?])$/, "$1.");
  byId("to-presets").hidden = !store.catalogue;
  byId("to-game").hidden = !(error instanceof FilesDeclined);
  byId("save-unopened").hidden = !nothingOpen.fixture;
}

async function loadCatalogue() {
  const bar = byId("download", HTMLProgressElement);
  download.onProgress = (share) => {
    bar.value = share;
  };
  store.catalogue = await call("catalogue", {}).finally(() => bar.remove());
  for (const { name, light, dark } of store.catalogue.styles) {
    document.documentElement.style.setProperty(`--${name}`, `light-dark(${light}, ${dark})`);
  }
}

/** Resolves when the first state is on screen, or cannot be. */
function openFirstState() {
  return new Promise((resolve) => {
    screen.addEventListener("shown", resolve, { once: true });
    nothingOpen.tell = (error) => {
      showFailure(error);
      resolve(null);
    };
    startNavigation();
  });
}

async function start() {
  addEventListener("unhandledrejection", (event) => {
    event.preventDefault();
    report(event.reason);
  });
  screen.addEventListener("shown", () => document.body.classList.remove("empty"));
  watch((shown) => [toolOf(shown)], fetchTool);
  if (isEmbedded) {
    document.body.classList.add("embedded");
    document.querySelector("link[disabled]")?.removeAttribute("disabled"); // the single file has its styles already
  }
  user.askForFiles = async (job, need) => {
    if (isEmbedded) throw new Error("this place needs the game's files, so open it in slopelab");
    return (await job.wait(import("./panels/game-files.js"))).askForFiles(job, need);
  };
  byId("welcome").hidden = isLinked;
  startStory();
  const catalogue = loadCatalogue();
  const firstState = openFirstState();
  await catalogue;
  // The first tick comes before all else, unless it is slow: the rest of the page can start while it is read.
  await Promise.race([firstState, new Promise((resolve) => setTimeout(resolve, HEAD_START))]);
  byId("to-presets").onclick = async () => {
    await open(FIRST_VISIT);
    byId("preset").focus();
  };
  const viewport = import("./scene/viewport.js");
  await (isEmbedded ? import("./panels/embedded.js") : import("./panels/controls.js"));
  if (!isLinked) await import("./panels/welcome.js");
  document.body.classList.remove("starting");
  await viewport;
  document.body.dataset.ready = "true";
}

start().catch((error) => showFailure(new Error(`slopelab could not start: ${messageOf(error)}`)));
