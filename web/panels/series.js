// A run's numbers against ticks, for the timeline and the plots.

/** @import { Runs, Series, Shown } from "../state/types" */
import { store } from "../state/store.js";

/**
 * @param {Runs} runs
 * @param {Series} run
 */
export function seriesOf({ floats }, { start, count }) {
  /** @param {number} i */
  const series = (i) => floats.subarray(start + i * count, start + (i + 1) * count);
  return { ticks: series(0), signs: series(1), plots: store.catalogue.plots.map((_, i) => series(2 + i)) };
}

/**
 * The first and last tick in sight, which are never the same.
 * @param {Shown} shown
 */
export function rangeInSight({ state, runs }) {
  const { first, last } = state.view.range ?? { first: 0, last: runs.last };
  return { first, last: Math.max(last, first + 1) };
}
