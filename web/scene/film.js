// The ticks in sight as an animated GIF.

/** @import { Job, Range, Shown } from "../state/types" */
import { byId, colour, element } from "../base/dom.js";
import { applyPalette, GIFEncoder, quantize } from "../gifenc.min.js";
import { ask } from "../state/runs.js";
import { paintFrame } from "./picture.js";
import { draw } from "./viewport.js";

const MOST_BYTES = 2e6;
const MOST_STEPS = 150;
const SAMPLED_STEPS = 4; // between the frames that the colours are chosen from
const COLOURS = 63;
const UNCHANGED = COLOURS; // the transparent colour, which comes after the rest
const KEEP_FRAME = 1; // the format's word for drawing the next frame over this one
const SPARE_LINE = 20; // px, for a caption that grows
const SHORTEST_DELAY = 20; // ms; browsers slow down a GIF that is faster
const LAST_DELAY = 1000; // ms before it begins again

/**
 * Ticks that lie a stride apart, and the last.
 * @param {Range} range
 * @param {number} stride
 */
function every({ first, last }, stride) {
  return Array.from({ length: Math.ceil((last - first) / stride) + 1 }, (_, i) => Math.min(first + i * stride, last));
}

/**
 * An even stride would show only the stuck ticks of a glide, or only the others.
 * @param {number} least
 */
const oddStride = (least) => 2 * Math.ceil((Math.max(least, 1) - 1) / 2) + 1;

/** @type {(range: Range, steps: number) => number} */
const strideFor = ({ first, last }, steps) => oddStride((last - first) / steps);

/**
 * Gives a function that paints a tick. All have the size of the first.
 * @param {Job} job
 * @param {Shown} shown
 */
function painter(job, { state, runs }) {
  /** @type {CanvasRenderingContext2D | undefined} */
  let pen;
  return async (/** @type {number} */ tick) => {
    const view = { ...state.view, tick, step: -1 };
    const moment = await ask(job, runs, "moment", { view, exact: false, seek: "", promisedHash: "" });
    const painted = paintFrame({ state: { ...state, view }, runs, moment });
    pen ??= /** @type {CanvasRenderingContext2D} */ (
      element("canvas", { width: painted.width, height: painted.height + SPARE_LINE }).getContext("2d", { willReadFrequently: true })
    );
    const { width, height } = pen.canvas;
    pen.fillStyle = colour("paper");
    pen.fillRect(0, 0, width, height);
    pen.drawImage(painted, 0, 0);
    return pen.getImageData(0, 0, width, height);
  };
}

/**
 * One palette serves all frames, so that what stands still does not flicker.
 * @param {ReturnType<typeof painter>} paint
 * @param {Range} range
 * @returns {Promise<number[][]>}
 */
async function paletteOf(paint, range) {
  const samples = [];
  for (const tick of every(range, strideFor(range, SAMPLED_STEPS))) samples.push((await paint(tick)).data);
  return quantize(new Uint8Array(await new Blob(samples).arrayBuffer()), COLOURS);
}

/**
 * @param {ReturnType<typeof painter>} paint
 * @param {number[]} ticks
 * @param {number[][]} palette
 * @param {number} delay ms
 * @param {(share: number) => void} onProgress
 */
async function encode(paint, ticks, palette, delay, onProgress) {
  const table = Array.from({ length: COLOURS + 1 }, (_, i) => palette[i] ?? palette[0]);
  const gif = GIFEncoder();
  let before = new Uint8Array();
  for (const [i, tick] of ticks.entries()) {
    const { data, width, height } = await paint(tick);
    /** @type {Uint8Array<ArrayBuffer>} */
    const pixels = applyPalette(data, palette);
    const changes = pixels.map((pixel, at) => (pixel === before[at] ? UNCHANGED : pixel));
    gif.writeFrame(changes, width, height, {
      palette: i === 0 ? table : null,
      colorDepth: Math.log2(table.length),
      delay: Math.max(delay, tick === ticks.at(-1) ? LAST_DELAY : SHORTEST_DELAY),
      transparent: i > 0,
      transparentIndex: UNCHANGED,
      dispose: KEEP_FRAME,
    });
    before = pixels;
    onProgress((i + 1) / ticks.length);
  }
  gif.finish();
  return /** @type {Uint8Array<ArrayBuffer>} */ (gif.bytes());
}

/**
 * The scene is lent to it meanwhile, at one size for every screen. The state is not touched.
 * @param {Job} job
 * @param {Shown} shown
 * @param {{range: Range, pace: number, onProgress: (share: number) => void}} how
 */
export async function film(job, shown, { range, pace, onProgress }) {
  byId("viewport").classList.add("filming");
  try {
    const paint = painter(job, shown);
    const palette = await paletteOf(paint, range);
    const delay = 1000 / (shown.runs.tickRate * pace);
    let stride = strideFor(range, MOST_STEPS);
    for (;;) {
      const bytes = await encode(paint, every(range, stride), palette, delay, onProgress);
      if (bytes.length <= MOST_BYTES) return { bytes, stride };
      stride = oddStride((stride * bytes.length) / MOST_BYTES);
    }
  } finally {
    byId("viewport").classList.remove("filming");
    draw();
  }
}
