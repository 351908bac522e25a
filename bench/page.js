// Runs in the real page, on its own modules, and times what a user waits for.

import { call } from "../web/core/core.js";
import { draw, renderer } from "../web/scene/viewport.js";
import { edit, look, upToDate } from "../web/state/changes.js";
import { onShown } from "../web/state/derive.js";
import { runJob } from "../web/state/jobs.js";
import { open, openStart } from "../web/state/navigation.js";
import { ask, loadRuns, release } from "../web/state/runs.js";
import { store } from "../web/state/store.js";

/** @typedef {import("../web/state/jobs.js").Job} Job */

/**
 * @template T
 * @param {(job: Job, shown: import("../web/state/types").Shown) => Promise<T>} work
 * @returns {Promise<T>}
 */
function whenShown(work) {
  return new Promise((resolve, onError) =>
    runJob({ slot: "bench", onError }, async (job) => resolve(await work(job, await upToDate(job)))),
  );
}

/** @param {() => Promise<unknown>} work */
async function timed(work) {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

/** @param {number} ms */
const sleep = (ms) => new Promise((resolve) => setTimeout(resolve, ms));

/** From a control's new value to the new path having reached the page. */
export async function drag() {
  await edit("shape", "steep-face", { also: { view: { tab: "edit" } } });
  await edit("ticks", "600");
  await sleep(500);
  return whenShown(async (job, { state: { fixture, view } }) => {
    const times = [];
    for (let i = 0; i < 80; i++) {
      const move = async () => {
        const edited = await call("edit", { fixture, id: "angle", value: String(50 + i / 4), tick: 0 });
        const runs = await loadRuns(job, { fixture: edited.fixture, compare: "", eachTick: false, recording: null });
        await ask(job, runs, "moment", { view, exact: false, seek: "", promisedHash: "" });
        release(runs.id);
      };
      times.push(await timed(move));
      await sleep(16);
    }
    return times;
  });
}

/** From choosing the ready-made map to its first and its last picture. */
export async function map() {
  await look({ tab: "map" });
  await import("../web/panels/map.js");
  await sleep(500);
  const progress = /** @type {HTMLProgressElement} */ (document.getElementById("heat-progress"));
  const start = performance.now();
  /** @type {number[]} */
  const pictures = [];
  await new Promise((resolve) => {
    new MutationObserver(() => pictures.push(performance.now() - start) && progress.value === 1 && resolve(null)).observe(progress, {
      attributes: true,
    });
    const ready = /** @type {HTMLSelectElement} */ (document.getElementById("ready-map"));
    ready.value = "glide-rate";
    ready.dispatchEvent(new Event("change"));
  });
  return [pictures[0], pictures[pictures.length - 1]];
}

/** From the button to the first ground on screen, and to the list, 15 m round the island's cottage. */
export async function survey() {
  await openStart("door", "retail");
  await look({ tab: "survey" });
  const { search } = await import("../web/panels/survey.js");
  await sleep(1000);
  const start = performance.now();
  /** @type {(isThere: (item: import("../web/state/types").Item) => boolean) => Promise<number>} */
  const until = (isThere) =>
    new Promise((resolve) => onShown(({ moment }) => moment.items.some(isThere) && resolve(performance.now() - start)));
  search();
  return Promise.all([
    until((item) => item.quantity === "reached" && item.kind === "lining"),
    until((item) => item.quantity === "finding"),
  ]);
}

/**
 * Loads a glide that turns back and forth for so many ticks.
 * @param {number} ticks
 */
export async function longRun(ticks) {
  const inputs = Array.from({ length: ticks / 500 }, (_, i) => ({ tick: 1 + 500 * i, move: [3, i % 2 ? -3 : 3] }));
  const fixture = JSON.stringify({ ticks, shape: { kind: "steep-face" }, body: { position: [95, 60, 0], grounded: true }, inputs });
  return whenShown((job) => timed(() => loadRuns(job, { fixture, compare: "", eachTick: false, recording: null })));
}

/** Counts the bytes of the user's files that are sent to the core. */
function meterReads() {
  const meter = { bytes: 0 };
  const { postMessage } = Worker.prototype;
  Worker.prototype.postMessage = function (message) {
    if (message.name === "giveBlock") meter.bytes += message.request.bytes.length;
    postMessage.call(this, message);
  };
  return meter;
}

/**
 * From pasting a location until the page tells of a tick there.
 * @param {string} location in the files that are in use
 */
export async function paste(location) {
  const meter = meterReads();
  const [cell] = location.split(" ");
  const clipboardData = new DataTransfer();
  clipboardData.setData("text/plain", location);
  const time = await timed(
    () =>
      new Promise((resolve, reject) => {
        onShown(({ state }) => state.fixture.includes(cell) && resolve(null));
        sleep(20_000).then(() => reject(new Error(`the location did not open: ${document.getElementById("notices")?.textContent}`)));
        document.body.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true, cancelable: true }));
      }),
  );
  return { time, bytes: meter.bytes };
}

/** @param {number} times */
export async function switchFixtures(times) {
  const { presets } = store.catalogue;
  for (let i = times; i >= 0; i--) {
    await open(presets[i % presets.length].name);
    await whenShown(async () => draw());
  }
  return renderer?.info.memory.geometries;
}

export async function idleFrames() {
  await sleep(1000);
  const before = renderer?.info.render.frame ?? Number.NaN;
  await sleep(2000);
  return (renderer?.info.render.frame ?? Number.NaN) - before;
}
