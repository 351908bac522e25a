// Plots against ticks, which share the cursor.

import { byId, colour, dark, element, tint } from "../base/dom.js";
import { look, on, seek, store } from "../state/store.js";
import uPlot from "../uplot.min.js";
import { seriesOf, shownRange } from "./timeline.js";

const holder = byId("plots");
const HEIGHT = 110;

/** @type {{plot: uPlot, caption: HTMLElement, cursor: HTMLElement}[]} */
let plots = [];
/** @type {unknown[]} What they were made from. */
let made = [];

/**
 * @param {{label: string, quantity: string}} about
 * @param {number} index
 * @param {HTMLElement} figure
 */
function makePlot({ quantity }, index, figure) {
  const tables = store.loaded.runs
    .map(seriesOf)
    .map(
      ({ ticks, plots }) => /** @type {uPlot.AlignedData} */ ([[...ticks], Array.from(plots[index], (y) => (Number.isNaN(y) ? null : y))]),
    );
  const axis = {
    stroke: colour("faint"),
    grid: { stroke: colour("rule"), width: 1 },
    ticks: { show: false },
    font: "11px system-ui, sans-serif",
    gap: 3,
  };
  const [min, max] = shownRange();
  const plot = new uPlot(
    {
      width: figure.clientWidth,
      height: HEIGHT,
      legend: { show: false },
      padding: [8, max > 999 ? 24 : 12, 0, 0],
      scales: {
        x: { time: false, range: [min, max] },
        y: { range: (_, low, high) => [Math.min(low ?? 0, 0), Math.max(high ?? 0, 0) * 1.08 || (low ? 0 : 1)] },
      },
      axes: [
        { ...axis, size: 18, incrs: [0, 1, 2, 3, 4, 5].flatMap((power) => [1, 2, 5].map((n) => n * 10 ** power)) },
        { ...axis, size: 40, space: 22 },
      ],
      series: [
        {},
        ...tables.map((_, i) => ({
          stroke: colour(i ? "other" : quantity),
          width: 1.5,
          dash: i ? [5, 3] : undefined,
          points: { size: 4 },
        })),
      ],
      cursor: { y: false, sync: { key: "ticks" }, points: { show: false }, drag: { setScale: false, dist: 6 } },
    },
    uPlot.join(tables),
    figure,
  );
  let pressedAt = 0;
  plot.over.onpointerdown = (event) => {
    pressedAt = event.offsetX;
  };
  plot.over.onpointerup = ({ offsetX }) => {
    const range = [pressedAt, offsetX].map((x) => Math.round(plot.posToVal(x, "x"))).sort((a, b) => a - b);
    if (Math.abs(offsetX - pressedAt) < 6 || range[0] === range[1]) seek(plot.posToVal(offsetX, "x"));
    else look({ range: { first: range[0], last: range[1] } });
  };
  return plot;
}

export function showPlots() {
  if (holder.hidden || !store.state) return;
  const wanted = [store.loaded, store.state.view.range, holder.clientWidth, dark.matches];
  if (wanted.some((part, i) => part !== made[i])) {
    for (const { plot } of plots) plot.destroy();
    const figures = store.catalogue.plots.map(({ quantity }) => element("figure", {}, tint(element("figcaption"), quantity)));
    holder.replaceChildren(...figures);
    plots = figures.map((figure, i) => {
      const plot = makePlot(store.catalogue.plots[i], i, figure);
      return {
        plot,
        caption: /** @type {HTMLElement} */ (figure.firstChild),
        cursor: plot.over.appendChild(element("div", { className: "plot-cursor" })),
      };
    });
  }
  made = wanted;
  const [{ tick }, [first, last]] = [store.moment, shownRange()];
  plots.forEach(({ plot, caption, cursor }, i) => {
    const value = plot.data[1][plot.data[0].indexOf(tick)];
    caption.textContent = `${store.catalogue.plots[i].label}: ${value?.toFixed(3) ?? "unknown"}`;
    cursor.hidden = tick < first || tick > last;
    cursor.style.left = `${(100 * (tick - first)) / (last - first)}%`;
  });
}

on("moment", showPlots);
dark.addEventListener("change", showPlots);
addEventListener("resize", showPlots);
