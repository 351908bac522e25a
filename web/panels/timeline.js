// The timeline: a row of bands and marks for each run.

import { byId, colour, dark, element, tint } from "../base/dom.js";
import { look, on, seek, store } from "../state/store.js";

const canvas = byId("timeline", HTMLCanvasElement);
const INSET = 8; // half a slider's thumb, so that the two line up
const PRESENT = 1 << 15; // a bit that no sign uses
const ROW = 32;
const NAME = 11; // above a row, when there are two
const AXIS = 14;

/** @param {import("../core/types").Loaded["runs"][0]} run */
export function seriesOf({ start, count }) {
  /** @param {number} i */
  const series = (i) => store.loaded.floats.subarray(start + i * count, start + (i + 1) * count);
  return { ticks: series(0), signs: series(1), plots: store.catalogue.plots.map((_, i) => series(2 + i)) };
}

/** The first and last tick in sight. */
export function shownRange() {
  const { first, last } = store.state.view.range ?? { first: 0, last: store.loaded.last };
  return [first, Math.max(last, first + 1)];
}

/** @param {number} tick */
function xOf(tick) {
  const [first, last] = shownRange();
  return INSET + ((tick - first) / (last - first)) * (canvas.clientWidth - 2 * INSET);
}

/** @param {MouseEvent} event */
const tickAt = (event) => shownRange()[0] + (event.offsetX - INSET) / (xOf(1) - xOf(0));

/**
 * Gathers the ticks into pixel columns first, so that drawing costs the same at any length.
 * @param {CanvasRenderingContext2D} pen
 * @param {import("../core/types").Loaded["runs"][0]} run
 */
function drawRun(pen, run) {
  const { ticks, signs } = seriesOf(run);
  const [origin, perTick] = [xOf(0), xOf(1) - xOf(0)];
  const bands = new Uint16Array(canvas.clientWidth);
  const marks = new Uint16Array(canvas.clientWidth);
  ticks.forEach((tick, i) => {
    const x = origin + tick * perTick;
    marks[Math.round(x)] |= signs[i];
    const [from, to] = [-0.5, 0.5].map((half) => Math.floor(origin + (tick + half) * perTick));
    for (let column = Math.max(from, 0); column < Math.min(Math.max(to, from + 1), bands.length); column++)
      bands[column] |= signs[i] | PRESENT;
  });
  // A trace may have no states to show, and its ticks may have gaps.
  pen.fillStyle = colour("edge");
  for (let x = 0; x < bands.length; x++) if (bands[x]) pen.fillRect(x, 23, 1, 1);
  store.catalogue.signs.forEach(({ quantity, symbol }, bit) => {
    pen.fillStyle = colour(quantity);
    let free = 0;
    for (let x = 0; x < bands.length; x++) {
      if (!symbol && bands[x] & (1 << bit)) {
        // Each band has its own height as well as its own colour.
        const [top, height] = [
          [16, 3],
          [19, 5],
          [20, 7],
          [28, 3],
        ][bit];
        pen.fillRect(x, top, 1, height);
      } else if (symbol && marks[x] & (1 << bit) && x >= free) {
        // Marks that share a tick stand side by side.
        const together = store.catalogue.signs.flatMap((sign, other) => (sign.symbol && marks[x] & (1 << other) ? [other] : []));
        pen.fillText(symbol, x + 10 * (together.indexOf(bit) - (together.length - 1) / 2), 12);
        free = x + 7;
      }
    }
  });
}

const backdrop = element("canvas");
/** @type {unknown[]} What the backdrop was drawn from. */
let drawn = [];

function drawBackdrop() {
  const { runs } = store.loaded;
  const height = runs.length * (ROW + (runs.length > 1 ? NAME : 0)) + AXIS;
  canvas.style.height = `${height}px`;
  for (const each of [canvas, backdrop])
    Object.assign(each, { width: canvas.clientWidth * devicePixelRatio, height: height * devicePixelRatio });
  const pen = /** @type {CanvasRenderingContext2D} */ (backdrop.getContext("2d"));
  pen.scale(devicePixelRatio, devicePixelRatio);
  pen.font = "12px system-ui, sans-serif";
  runs.forEach((run, i) => {
    if (runs.length > 1) {
      Object.assign(pen, { textAlign: "left", fillStyle: colour(i ? "other" : "ink") });
      pen.fillText(run.label, 0, 11);
      pen.translate(0, NAME);
    }
    pen.textAlign = "center";
    drawRun(pen, run);
    pen.translate(0, ROW);
  });
  const [first, last] = shownRange();
  const least = Math.max(1, 70 / (xOf(1) - xOf(0)));
  const every = [1, 2, 5, 10].map((n) => n * 10 ** Math.floor(Math.log10(least))).find((n) => n >= least) ?? 1;
  pen.fillStyle = colour("faint");
  for (let tick = Math.ceil(first / every) * every; tick <= last; tick += every) {
    pen.textAlign = xOf(tick) > canvas.clientWidth - 20 && tick > 99 ? "right" : "center";
    pen.fillText(tick.toLocaleString("en"), xOf(tick), 11);
  }
}

function draw() {
  if (!store.state || !store.moment || !canvas.clientWidth) return;
  const wanted = [store.loaded, store.state.view.range, canvas.clientWidth, dark.matches];
  if (wanted.some((part, i) => part !== drawn[i])) drawBackdrop();
  drawn = wanted;
  const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  pen.clearRect(0, 0, canvas.width, canvas.height);
  pen.drawImage(backdrop, 0, 0);
  pen.fillStyle = colour("accent");
  pen.fillRect(
    (xOf(store.moment.tick) - 1) * devicePixelRatio,
    13 * devicePixelRatio,
    2 * devicePixelRatio,
    canvas.height - (AXIS + 12) * devicePixelRatio,
  );
}

const key = store.catalogue.signs.map(({ label, quantity, symbol }, i) =>
  tint(element("span", {}, `${symbol || "▔▬▆▁"[i]} ${label}`), quantity),
);
on("load", () => {
  const present = store.loaded.runs.reduce((bits, run) => seriesOf(run).signs.reduce((sum, signs) => sum | signs, bits), 0);
  byId("signs").replaceChildren(...key.filter((_, bit) => present & (1 << bit)));
});
on("moment", draw);
new ResizeObserver(() => requestAnimationFrame(draw)).observe(canvas);
dark.addEventListener("change", draw);
canvas.onpointerdown = (event) => {
  canvas.setPointerCapture(event.pointerId);
  seek(tickAt(event));
};
canvas.onpointermove = (event) => canvas.hasPointerCapture(event.pointerId) && seek(tickAt(event));
canvas.addEventListener("wheel", (event) => {
  event.preventDefault();
  const [at, factor] = [tickAt(event), event.deltaY > 0 ? 1.5 : 1 / 1.5];
  const [from, to] = shownRange().map((end) => at + (end - at) * factor);
  const range = [Math.max(0, Math.floor(from)), Math.min(store.loaded.last, Math.ceil(to))];
  if (range[1] - range[0] >= Math.min(4, store.loaded.last))
    look({ range: range[1] - range[0] < store.loaded.last ? { first: range[0], last: range[1] } : null });
});
