// Where a label goes: at its point or on a leader line to it, and never on another label.

import { clamp } from "../base/dom.js";

/** @typedef {{x: number, y: number}} Point */
/** @typedef {Point & {width: number, height: number}} Box */
/** @typedef {{from: Point, to: Point}} Leader */
/** @typedef {{box: Box, leader: Leader | null}} Place */
/** @typedef {{at: Point, radius: number, angle: number, optional: boolean, width: number, height: number}} Wish */
/**
 * A label must be inside the frame and off what is taken. It should be off the drawing.
 * @typedef {{frame: Box, taken: Box[], drawing: Box[]}} Room
 */

// Distances from the point, in px.
const TOUCHING = 4;
const GAPS = [TOUCHING, 20, 36, 56, 84, 120];
const FARTHEST_OPTIONAL = 56;
const DIRECTIONS = Array.from({ length: 16 }, (_, i) => (i * Math.PI) / 8);
const STRIDE = 5; // px between the squares that stand for a leader

// What each thing costs, in square pixels of the drawing that might be covered instead.
const PER_PIXEL_AWAY = 1.2;
const FOR_THE_WRONG_SIDE = 10;
const MOST_COVERED_BY_OPTIONAL = 100;

/** @type {(a: Box, b: Box) => number} */
export function overlap(a, b) {
  const across = Math.min(a.x + a.width, b.x + b.width) - Math.max(a.x, b.x);
  const down = Math.min(a.y + a.height, b.y + b.height) - Math.max(a.y, b.y);
  return Math.max(0, across) * Math.max(0, down);
}

/** @type {(at: Point, side: number) => Box} */
export const squareAround = ({ x, y }, side) => ({ x: x - side / 2, y: y - side / 2, width: side, height: side });

/** @type {(box: Box, others: Box[]) => boolean} */
const meetsAny = (box, others) => others.some((other) => overlap(box, other) > 0);

/** @type {(box: Box, frame: Box) => boolean} */
const isInside = (box, frame) => overlap(box, frame) >= box.width * box.height - 0.01;

/**
 * A box whose outline is a gap away from what it names, which has a radius around its point.
 * @param {Wish} wish
 * @param {number} gap
 * @param {number} angle
 * @param {Box} frame
 * @returns {Place}
 */
function placeBeside({ at, radius, width, height }, gap, angle, frame) {
  const cos = Math.cos(angle);
  const sin = Math.sin(angle);
  const reach = Math.max(Math.abs(cos), Math.abs(sin));
  const from = { x: at.x + radius * cos, y: at.y + radius * sin };
  const to = { x: from.x + gap * cos, y: from.y + gap * sin };
  let x = Math.round(to.x + ((cos / reach - 1) * width) / 2);
  // Above or below its point, a long label slides sideways into the frame.
  const canSlide = Math.abs(sin) === reach && to.x > 0 && to.x < frame.width;
  if (canSlide) x = clamp(x, 0, Math.floor(frame.width - width));
  const y = Math.round(to.y + ((sin / reach - 1) * height) / 2);
  return { box: { x, y, width, height }, leader: gap > TOUCHING ? { from, to } : null };
}

/**
 * Small squares along a leader. They spare its point, which other labels may share.
 * @param {Leader | null} leader
 */
function squaresAlong(leader) {
  if (!leader) return [];
  const { from, to } = leader;
  const length = Math.hypot(to.x - from.x, to.y - from.y);
  const squares = [];
  for (let away = 2 * STRIDE; away < length; away += STRIDE) {
    const share = away / length;
    squares.push(squareAround({ x: from.x + share * (to.x - from.x), y: from.y + share * (to.y - from.y) }, 2));
  }
  return squares;
}

/**
 * The last resort of a label that is needed: anywhere in the frame, with a leader that may cross others.
 * @param {Wish} wish
 * @param {Box} frame
 * @param {Box[]} taken
 * @returns {Place | null}
 */
function nearestFreePlace({ at, width, height }, frame, taken) {
  let best = null;
  let leastDistance = Number.POSITIVE_INFINITY;
  for (let y = 0; y + height <= frame.height; y += STRIDE) {
    for (let x = 0; x + width <= frame.width; x += STRIDE) {
      const box = { x, y, width, height };
      const to = { x: clamp(at.x, x, x + width), y: clamp(at.y, y, y + height) };
      const distance = Math.hypot(to.x - at.x, to.y - at.y);
      if (distance >= leastDistance || meetsAny(box, taken)) continue;
      best = { box, leader: { from: at, to } };
      leastDistance = distance;
    }
  }
  return best;
}

/**
 * Finds a label's place, and marks it as taken.
 * @param {Wish} wish
 * @param {Room} room
 * @returns {Place | null} null if there is no room
 */
export function place(wish, { frame, taken, drawing }) {
  let best = null;
  let leastCost = Number.POSITIVE_INFINITY;
  for (const gap of GAPS.filter((gap) => !wish.optional || gap <= FARTHEST_OPTIONAL)) {
    for (const angle of DIRECTIONS) {
      const tried = placeBeside(wish, gap, angle, frame);
      const costAway = PER_PIXEL_AWAY * gap - FOR_THE_WRONG_SIDE * Math.cos(angle - wish.angle);
      if (costAway >= leastCost || !isInside(tried.box, frame) || meetsAny(tried.box, taken)) continue;
      const covered = drawing.reduce((sum, part) => sum + overlap(tried.box, part), 0);
      if (costAway + covered >= leastCost || (wish.optional && covered > MOST_COVERED_BY_OPTIONAL)) continue;
      if (squaresAlong(tried.leader).some((square) => meetsAny(square, taken))) continue;
      best = tried;
      leastCost = costAway + covered;
    }
  }
  if (!wish.optional) best ??= nearestFreePlace(wish, frame, taken);
  if (best) taken.push(best.box, ...squaresAlong(best.leader));
  return best;
}
