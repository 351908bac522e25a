// Runs in the real page, on its own modules, and times what a user waits for.

import { call } from "../web/core/core.js";
import { draw, renderer } from "../web/scene/viewport.js";
import { commit, edit, look, open, store } from "../web/state/store.js";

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
  await edit("shape", "steep-face", { view: { tab: "edit" } });
  await edit("ticks", "600");
  await sleep(500);
  const times = [];
  for (let i = 0; i < 80; i++) {
    const { view } = store.state;
    times.push(
      await timed(async () => {
        const { fixture } = await call("edit", { id: "angle", text: String(50 + i / 4), view });
        await call("load", { text: fixture, view });
        await call("moment", { view });
      }),
    );
    await sleep(16);
  }
  return times;
}

/** From choosing the ready-made map to its first and its last picture. */
export async function map() {
  await look({ tab: "map" });
  await sleep(500);
  const progress = /** @type {HTMLProgressElement} */ (document.getElementById("heat-progress"));
  const start = performance.now();
  /** @type {number[]} */
  const pictures = [];
  await new Promise((resolve) => {
    new MutationObserver(() => pictures.push(performance.now() - start) && progress.value === 1 && resolve(null)).observe(progress, {
      attributes: true,
    });
    edit("ready-map", "glide-rate");
  });
  return [pictures[0], pictures[pictures.length - 1]];
}

/**
 * Loads a glide that turns back and forth for so many ticks.
 * @param {number} ticks
 */
export async function longRun(ticks) {
  const inputs = Array.from({ length: ticks / 500 }, (_, i) => ({ tick: 1 + 500 * i, move: [3, i % 2 ? -3 : 3] }));
  const text = JSON.stringify({ ticks, shape: { kind: "steep-face" }, body: { position: [95, 60, 0], grounded: true }, inputs });
  const took = await timed(() => call("load", { text, view: store.state.view }));
  await call("moment", { view: store.state.view });
  return took;
}

/** @param {string} trace positions that no set of quirks explains, so that all 4,096 are tried */
export async function blame(trace) {
  await commit({ recording: { id: 1, file: new Blob([trace]), name: "trace", track: 0, fold: false } });
  await sleep(500);
  return timed(async () => {
    for (let slice = await call("blame", { flag: true }); !slice.lines; ) slice = await call("blame");
  });
}

/** @param {number} times */
export async function switchFixtures(times) {
  const { presets } = store.catalogue;
  for (let i = times; i >= 0; i--) {
    await open(presets[i % presets.length].name);
    draw();
  }
  return renderer?.info.memory.geometries;
}

export async function idleFrames() {
  await sleep(1000);
  const before = renderer?.info.render.frame ?? Number.NaN;
  await sleep(2000);
  return (renderer?.info.render.frame ?? Number.NaN) - before;
}
