// The timeline: a row of bands and marks for each run.

/** @import { Shown } from "../state/types" */
import { byId, clamp, colour, dark, element, tint } from "../base/dom.js";
import { look } from "../state/changes.js";
import { onRuns, onShown, watch } from "../state/derive.js";
import { store } from "../state/store.js";
import { rangeInSight, seriesOf } from "./series.js";
import { goTo } from "./transport.js";

/** @typedef {ReturnType<typeof scaleOf>} Scale */

// Sizes in px.
const INSET = 8; // half a slider's thumb, so that the two line up
const ROW = 32;
const NAME = 11; // above a row, when there are two
const AXIS = 14;
const BASELINE = 23;
const LEAST_BETWEEN_NUMBERS = 70;

/** Each band has its own height as well as its own colour. They are in the order of the signs. */
const BANDS = [
  { top: 16, height: 3, key: "▔" },
  { top: 19, height: 5, key: "▬" },
  { top: 20, height: 7, key: "▆" },
  { top: 28, height: 3, key: "▁" },
];
/** A bit that no sign uses. */
const PRESENT = 1 << 15;

const canvas = byId("timeline", HTMLCanvasElement);
const cursor = byId("timeline-cursor");
const { signs } = store.catalogue;

/** @param {Shown} shown */
function scaleOf(shown) {
  const { first, last } = rangeInSight(shown);
  const perTick = (canvas.clientWidth - 2 * INSET) / (last - first);
  return {
    first,
    last,
    perTick,
    xOf: (/** @type {number} */ tick) => INSET + (tick - first) * perTick,
    tickAt: (/** @type {number} */ x) => first + (x - INSET) / perTick,
  };
}

/**
 * Gathers the ticks' signs into pixel columns, so that drawing costs the same at any length.
 * @param {ReturnType<typeof seriesOf>} series
 * @param {Scale} scale
 */
function gather({ ticks, signs }, { xOf }) {
  const bands = new Uint16Array(canvas.clientWidth);
  const marks = new Uint16Array(canvas.clientWidth);
  ticks.forEach((tick, i) => {
    marks[Math.round(xOf(tick))] |= signs[i];
    const from = Math.floor(xOf(tick - 0.5));
    const to = Math.max(Math.floor(xOf(tick + 0.5)), from + 1);
    for (let x = Math.max(from, 0); x < Math.min(to, bands.length); x++) bands[x] |= signs[i] | PRESENT;
  });
  return { bands, marks };
}

/**
 * @param {CanvasRenderingContext2D} pen
 * @param {Uint16Array} bands
 */
function drawBands(pen, bands) {
  // A trace may have no states to show, and its ticks may have gaps.
  const layers = [
    { bit: PRESENT, quantity: "outline", top: BASELINE, height: 1 },
    ...BANDS.map((band, i) => ({ ...band, bit: 1 << i, quantity: signs[i].quantity })),
  ];
  for (const { bit, quantity, top, height } of layers) {
    pen.fillStyle = colour(quantity);
    bands.forEach((bits, x) => {
      if (bits & bit) pen.fillRect(x, top, 1, height);
    });
  }
}

/**
 * @param {CanvasRenderingContext2D} pen
 * @param {Uint16Array} marks
 */
function drawMarks(pen, marks) {
  const freeFrom = new Map();
  marks.forEach((bits, x) => {
    const together = signs.filter((sign, i) => sign.symbol && bits & (1 << i));
    together.forEach((sign, place) => {
      if (x < (freeFrom.get(sign) ?? 0)) return;
      freeFrom.set(sign, x + 7);
      pen.fillStyle = colour(sign.quantity);
      // Marks that share a tick stand side by side.
      pen.fillText(sign.symbol, x + 10 * (place - (together.length - 1) / 2), 12);
    });
  });
}

/**
 * @param {CanvasRenderingContext2D} pen
 * @param {Scale} scale
 */
function drawAxis(pen, { first, last, perTick, xOf }) {
  const least = Math.max(1, LEAST_BETWEEN_NUMBERS / perTick);
  const power = 10 ** Math.floor(Math.log10(least));
  const every = [1, 2, 5, 10].map((n) => n * power).find((n) => n >= least) ?? 1;
  pen.fillStyle = colour("faint");
  for (let tick = Math.ceil(first / every) * every; tick <= last; tick += every) {
    const wouldBeCut = xOf(tick) > canvas.clientWidth - 20 && tick > 99;
    pen.textAlign = wouldBeCut ? "right" : "center";
    pen.fillText(tick.toLocaleString("en"), xOf(tick), 11);
  }
}

/** @param {Shown} shown */
function drawRows(shown) {
  if (!canvas.clientWidth) return;
  const { runs } = shown;
  const named = runs.series.length > 1;
  const height = runs.series.length * (named ? ROW + NAME : ROW) + AXIS;
  canvas.style.height = `${height}px`;
  canvas.width = canvas.clientWidth * devicePixelRatio;
  canvas.height = height * devicePixelRatio;
  const scale = scaleOf(shown);
  const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  pen.scale(devicePixelRatio, devicePixelRatio);
  pen.font = "12px system-ui, sans-serif";
  runs.series.forEach((run, i) => {
    if (named) {
      pen.textAlign = "left";
      pen.fillStyle = colour(i === 0 ? "ink" : "other");
      pen.fillText(run.label, 0, NAME);
      pen.translate(0, NAME);
    }
    const { bands, marks } = gather(seriesOf(runs, run), scale);
    pen.textAlign = "center";
    drawBands(pen, bands);
    drawMarks(pen, marks);
    pen.translate(0, ROW);
  });
  drawAxis(pen, scale);
}

const updateRows = watch(({ runs, state }) => [runs, state.view.range, canvas.clientWidth, dark.matches], drawRows);

function draw() {
  const { shown } = store;
  updateRows();
  if (shown) cursor.style.left = `${scaleOf(shown).xOf(shown.moment.tick)}px`;
}

/** @param {Shown} shown */
function showKey({ runs }) {
  let present = 0;
  for (const run of runs.series) {
    for (const bits of seriesOf(runs, run).signs) present |= bits;
  }
  const entries = signs.map(({ label, quantity, symbol }, i) => tint(element("span", {}, `${symbol || BANDS[i].key} ${label}`), quantity));
  byId("signs").replaceChildren(...entries.filter((_, i) => present & (1 << i)));
}

/** @param {PointerEvent} event */
function seek(event) {
  if (!store.shown) return;
  const { first, last, tickAt } = scaleOf(store.shown);
  goTo(clamp(tickAt(event.offsetX), first, last));
}

/** @param {WheelEvent} event */
function zoom(event) {
  const { shown } = store;
  if (!shown) return;
  event.preventDefault();
  const scale = scaleOf(shown);
  const at = scale.tickAt(event.offsetX);
  const factor = event.deltaY > 0 ? 1.5 : 1 / 1.5;
  const first = Math.max(0, Math.floor(at + (scale.first - at) * factor));
  const last = Math.min(shown.runs.last, Math.ceil(at + (scale.last - at) * factor));
  if (last - first >= shown.runs.last) look({ range: null });
  else if (last - first >= 4) look({ range: { first, last } });
}

async function togglePlots() {
  const opening = byId("plots").hidden;
  byId("plots").hidden = !opening;
  byId("show-plots").ariaExpanded = String(opening);
  (await import("./plots.js")).showPlots();
}

byId("show-plots").onclick = togglePlots;
onRuns(showKey);
onShown(draw);
new ResizeObserver(() => requestAnimationFrame(draw)).observe(canvas);
dark.addEventListener("change", draw);
canvas.onpointerdown = (event) => {
  canvas.setPointerCapture(event.pointerId);
  seek(event);
};
canvas.onpointermove = (event) => {
  if (canvas.hasPointerCapture(event.pointerId)) seek(event);
};
canvas.addEventListener("wheel", zoom);
