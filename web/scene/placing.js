// Where a label goes: near its point, never on another label, and off the drawing if it can.

/** @typedef {{x: number, y: number}} Point */
/** @typedef {Point & {width: number, height: number}} Box */
/** @typedef {{frame: Box, drawing: Box[], labels: Box[]}} Room */

const GAPS = [8, 20, 38, 56, 80]; // px from the point
const DIRECTIONS = Array.from({ length: 12 }, (_, i) => (i * Math.PI) / 6);

// What each thing costs, in square pixels of the drawing that might be covered instead.
const PER_PIXEL_AWAY = 5;
const PER_PIXEL_OUTSIDE = 3;
const FOR_THE_WRONG_SIDE = 25;

/** @type {(a: Box, b: Box) => number} */
export function overlap(a, b) {
  const across = Math.min(a.x + a.width, b.x + b.width) - Math.max(a.x, b.x);
  const down = Math.min(a.y + a.height, b.y + b.height) - Math.max(a.y, b.y);
  return Math.max(0, across) * Math.max(0, down);
}

/**
 * A box whose nearest side or corner is a gap away from a point.
 * @param {Point} at
 * @param {number} gap
 * @param {number} angle
 * @param {{width: number, height: number}} size
 * @returns {Box}
 */
function boxBeside(at, gap, angle, { width, height }) {
  const cos = Math.cos(angle);
  const sin = Math.sin(angle);
  const reach = Math.max(Math.abs(cos), Math.abs(sin));
  return {
    x: Math.round(at.x + gap * cos + ((cos / reach - 1) * width) / 2),
    y: Math.round(at.y + gap * sin + ((sin / reach - 1) * height) / 2),
    width,
    height,
  };
}

/**
 * @param {Point} at
 * @param {number} preferred angle
 * @param {{width: number, height: number}} size
 * @param {Room} room
 * @returns {Box | null} null if every place would cover another label
 */
export function place(at, preferred, size, { frame, drawing, labels }) {
  let best = null;
  let leastCost = Number.POSITIVE_INFINITY;
  for (const gap of GAPS) {
    for (const angle of DIRECTIONS) {
      const box = boxBeside(at, gap, angle, size);
      if (labels.some((label) => overlap(box, label) > 0)) continue;
      const covered = drawing.reduce((sum, part) => sum + overlap(box, part), 0);
      const outside = box.width * box.height - overlap(box, frame);
      const cost = covered + PER_PIXEL_OUTSIDE * outside + PER_PIXEL_AWAY * gap - FOR_THE_WRONG_SIDE * Math.cos(angle - preferred);
      if (cost >= leastCost) continue;
      best = box;
      leastCost = cost;
    }
  }
  return best;
}
