// How panels follow what is shown. A panel names what it depends on, and keeps nothing computed.

/** @import { Terms } from "./jobs.js" */
/** @import { Camera, Focus, Job, Shown } from "./types" */
import { isEmbedded } from "../base/dom.js";
import { changes } from "./changes.js";
import { endJob, runJob } from "./jobs.js";
import { screen, store } from "./store.js";

/** @typedef {(shown: Shown) => unknown[]} KeyOf */

/**
 * Draws whenever a part of the key changes.
 * @param {KeyOf} keyOf
 * @param {(shown: Shown) => unknown} draw
 * @returns {() => void} checks again, for a key with parts from outside the state
 */
export function watch(keyOf, draw) {
  /** @type {unknown[] | null} */
  let drawnFor = null;
  const check = () => {
    const { shown } = store;
    if (!shown) return;
    const key = keyOf(shown);
    if (key.length === drawnFor?.length && key.every((part, i) => part === drawnFor?.[i])) return;
    drawnFor = key;
    draw(shown);
  };
  screen.addEventListener("shown", check);
  changes.addEventListener("undone", () => {
    drawnFor = null;
    check();
  });
  // A panel that starts late catches up, once its module has finished starting.
  queueMicrotask(check);
  return check;
}

/** @param {(shown: Shown) => unknown} draw */
export const onShown = (draw) => watch((shown) => [shown], draw);

/** @param {(shown: Shown) => unknown} draw is called when other runs are shown */
export const onRuns = (draw) => watch(({ runs }) => [runs], draw);

/**
 * As watch, for a panel that needs the core. Its job ends when the key changes, so a late reply is
 * dropped. An empty key means that the panel is out of sight.
 * @param {Terms} terms
 * @param {KeyOf} keyOf
 * @param {(job: Job, shown: Shown) => Promise<unknown>} draw
 */
export function derive(terms, keyOf, draw) {
  return watch(keyOf, (shown) => {
    if (keyOf(shown).length === 0) endJob(terms.slot);
    else runJob(terms, (job) => draw(job, shown));
  });
}

/**
 * The user's camera, or else the one that the core chose.
 * @param {Camera | null} chosen
 * @param {Focus} focus
 */
export const cameraOf = (chosen, { azimuth, elevation }) => chosen ?? { azimuth, elevation, zoom: 1, pan: [0, 0, 0] };

/**
 * The view on screen, or the one that is on its way. A control that the user holds goes by this, so that it does not spring back.
 * @param {Shown} shown
 */
export const newestView = ({ state }) => (store.state?.entry === state.entry ? store.state.view : state.view);

/**
 * The tab whose panel is in sight, if any.
 * @param {Shown} shown
 */
export function openTab({ state, runs }) {
  if (state.view.lesson || isEmbedded) return "";
  return runs.capture && state.view.tab !== "compare" ? "state" : state.view.tab;
}
