// Plots against ticks, which share the cursor.

/** @import { Shown } from "../state/types" */
import { byId, clamp, colour, dark, element, tint } from "../base/dom.js";
import { look } from "../state/changes.js";
import { onShown, watch } from "../state/derive.js";
import { store } from "../state/store.js";
import uPlot from "../uplot.min.js";
import { rangeInSight, seriesOf } from "./series.js";
import { goTo } from "./transport.js";

const HEIGHT = 110; // px
const LEAST_DRAG = 6; // px
const WHOLE_STEPS = [1, 10, 100, 1000, 10_000, 100_000].flatMap((power) => [power, 2 * power, 5 * power]);

const holder = byId("plots");

/** @type {{plot: uPlot, caption: HTMLElement, cursor: HTMLElement}[]} */
let plots = [];

/** @type {uPlot.Range.Function} It includes zero, and leaves a little room above. */
function rangeOfValues(_, least, most) {
  const low = Math.min(least ?? 0, 0);
  const high = 1.08 * Math.max(most ?? 0, 0);
  return low === high ? [0, 1] : [low, high];
}

/**
 * @param {Shown} shown
 * @param {string} quantity
 * @param {number} width
 * @returns {uPlot.Options}
 */
function optionsFor(shown, quantity, width) {
  const { first, last } = rangeInSight(shown);
  const axis = {
    stroke: colour("faint"),
    grid: { stroke: colour("rule"), width: 1 },
    ticks: { show: false },
    font: "11px system-ui, sans-serif",
    gap: 3,
  };
  const line = { width: 1.5, points: { size: 4 } };
  const lines = [
    { ...line, stroke: colour(quantity) },
    { ...line, stroke: colour("other"), dash: [5, 3] },
  ];
  return {
    width,
    height: HEIGHT,
    legend: { show: false },
    padding: [8, last > 999 ? 24 : 12, 0, 0],
    scales: { x: { time: false, range: [first, last] }, y: { range: rangeOfValues } },
    axes: [
      { ...axis, size: 18, incrs: WHOLE_STEPS },
      { ...axis, size: 40, space: 22 },
    ],
    series: [{}, ...lines.slice(0, shown.runs.series.length)],
    cursor: { y: false, sync: { key: "ticks" }, points: { show: false }, drag: { x: false, setScale: false } },
  };
}

/**
 * @param {Shown} shown
 * @param {number} index of the plot
 */
function dataFor({ runs }, index) {
  const tables = runs.series.map((run) => {
    const { ticks, plots } = seriesOf(runs, run);
    const values = Array.from(plots[index], (value) => (Number.isNaN(value) ? null : value));
    return /** @type {uPlot.AlignedData} */ ([[...ticks], values]);
  });
  return uPlot.join(tables);
}

/**
 * A click goes to a tick, and a drag chooses a range.
 * @param {uPlot} plot
 */
function listenTo(plot) {
  const { over } = plot;
  /** @param {PointerEvent} event */
  const placeOf = ({ clientX }) => clamp(clientX - over.getBoundingClientRect().left, 0, over.clientWidth);
  /** @param {number} x */
  const tickAt = (x) => Math.round(plot.posToVal(x, "x"));
  /** @type {(from: number, to: number) => void} */
  const mark = (from, to) =>
    plot.setSelect({ left: Math.min(from, to), width: Math.abs(to - from), top: 0, height: over.clientHeight }, false);
  let pressedAt = 0;

  over.onpointerdown = (event) => {
    over.setPointerCapture(event.pointerId); // so that the drag may end beyond the plot
    pressedAt = placeOf(event);
  };
  over.onpointermove = (event) => {
    if (over.hasPointerCapture(event.pointerId)) mark(pressedAt, placeOf(event));
  };
  over.onpointerup = (event) => {
    if (!over.hasPointerCapture(event.pointerId)) return;
    const from = tickAt(pressedAt);
    const to = tickAt(placeOf(event));
    if (Math.abs(placeOf(event) - pressedAt) < LEAST_DRAG || from === to) goTo(to);
    else look({ range: { first: Math.min(from, to), last: Math.max(from, to) } });
  };
  over.onlostpointercapture = () => mark(0, 0);
}

/** @param {Shown} shown */
function makePlots(shown) {
  if (!holder.clientWidth) return;
  for (const { plot } of plots) plot.destroy();
  const captions = store.catalogue.plots.map(({ quantity }) => tint(element("figcaption"), quantity));
  const figures = captions.map((caption) => element("figure", {}, caption));
  holder.replaceChildren(...figures);
  plots = store.catalogue.plots.map(({ quantity }, i) => {
    const plot = new uPlot(optionsFor(shown, quantity, figures[i].clientWidth), dataFor(shown, i), figures[i]);
    listenTo(plot);
    return { plot, caption: captions[i], cursor: plot.over.appendChild(element("div", { className: "cursor" })) };
  });
}

const updatePlots = watch(({ runs, state }) => [runs, state.view.range, holder.clientWidth, dark.matches], makePlots);

export function showPlots() {
  const { shown } = store;
  updatePlots();
  if (!holder.clientWidth || !shown) return;
  const { tick } = shown.moment;
  const { first, last } = rangeInSight(shown);
  plots.forEach(({ plot, caption, cursor }, i) => {
    const [ticks, values] = plot.data;
    caption.textContent = `${store.catalogue.plots[i].label}: ${values[ticks.indexOf(tick)]?.toFixed(3) ?? "unknown"}`;
    cursor.hidden = tick < first || tick > last;
    cursor.style.left = `${(100 * (tick - first)) / (last - first)}%`;
  });
}

onShown(showPlots);
dark.addEventListener("change", showPlots);
new ResizeObserver(() => requestAnimationFrame(showPlots)).observe(holder);
