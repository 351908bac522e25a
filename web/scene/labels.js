// Labels beside their primitives.

import { byId, element, tint } from "../base/dom.js";
import * as THREE from "../three.min.js";
import { toScreen } from "./camera.js";
import { overlap, place } from "./placing.js";

/** @typedef {import("./placing.js").Point} Point */
/** @typedef {import("./placing.js").Box} Box */
/** @typedef {import("../core/types").Item} Item */

// Sizes in px.
const BUTTONS_ABOVE = 44;
const SCALES_BELOW = 24;
const DOT = 16;
const SHAFT = 10;
const LONGEST_SHAFT = 2000;
const SHORTEST_ARROW = 4;
const MARGIN = 20; // a point this far outside the picture still gets its label
const MOST_DOTS = 300;

const holder = byId("labels");

/** @type {(at: Point, side: number) => Box} */
const squareAround = ({ x, y }, side) => ({ x: x - side / 2, y: y - side / 2, width: side, height: side });

/** @type {(item: Item, floats: Float32Array, i: number) => Point} */
const pointOf = (item, floats, i) => toScreen(new THREE.Vector3().fromArray(floats, item.start + 3 * i));

/**
 * The line from an item's first point to its last.
 * @param {Item} item
 * @param {Float32Array} floats
 */
function spanOf(item, floats) {
  const from = pointOf(item, floats, 0);
  const to = pointOf(item, floats, item.count - 1);
  return {
    length: Math.hypot(to.x - from.x, to.y - from.y),
    angle: Math.atan2(to.y - from.y, to.x - from.x),
    along: (/** @type {number} */ share) => ({ x: from.x + share * (to.x - from.x), y: from.y + share * (to.y - from.y) }),
  };
}

/**
 * Boxes over the dots and the arrows, which labels should leave in sight.
 * @param {import("../core/types").MomentReply} moment
 * @param {Box} frame
 */
function drawingOf({ items, floats }, frame) {
  const dots = [];
  const shafts = [];
  for (const item of items) {
    for (let i = 0; item.kind === "dots" && i < item.count && dots.length < MOST_DOTS; i++) {
      const dot = squareAround(pointOf(item, floats, i), DOT);
      if (overlap(dot, frame) > 0) dots.push(dot);
    }
    if (item.kind !== "arrow") continue;
    const { length, along } = spanOf(item, floats);
    for (let fromTip = 0; fromTip <= Math.min(length, LONGEST_SHAFT); fromTip += SHAFT) {
      shafts.push(squareAround(along(1 - fromTip / (length || 1)), SHAFT));
    }
  }
  return [...dots, ...shafts];
}

/**
 * A label goes beyond a tip, behind a tail, beside a middle, and above a lone point.
 * @param {Item} item
 * @param {ReturnType<typeof spanOf>} span
 */
function preferredAngle({ labelAt }, { length, angle }) {
  if (length === 0) return -Math.PI / 2;
  if (labelAt === 1) return angle;
  return labelAt === 0 ? angle + Math.PI : angle + Math.PI / 2;
}

/** @param {Point} at */
const isInSight = ({ x, y }) => x > -MARGIN && y > -MARGIN && x < holder.clientWidth + MARGIN && y < holder.clientHeight + MARGIN;

/** @param {import("../core/types").MomentReply} moment */
export function showLabels(moment) {
  const wanted = [];
  for (const item of moment.items.filter(({ label }) => label)) {
    const span = spanOf(item, moment.floats);
    const at = span.along(item.labelAt);
    if (!isInSight(at) || (item.kind === "arrow" && span.length < SHORTEST_ARROW)) continue;
    wanted.push({ at, preferred: preferredAngle(item, span), label: tint(element("span", {}, item.label), item.quantity) });
  }
  holder.replaceChildren(...wanted.map(({ label }) => label));
  // All are measured before any is moved, so that the browser lays them out once.
  const sizes = wanted.map(({ label }) => label.getBoundingClientRect());

  const frame = { x: 0, y: BUTTONS_ABOVE, width: holder.clientWidth, height: holder.clientHeight - BUTTONS_ABOVE - SCALES_BELOW };
  /** @type {import("./placing.js").Room} */
  const room = { frame, drawing: drawingOf(moment, frame), labels: [] };
  wanted.forEach(({ at, preferred, label }, i) => {
    const box = place(at, preferred, sizes[i], room);
    if (!box) {
      label.remove();
      return;
    }
    room.labels.push(box);
    label.style.left = `${box.x}px`;
    label.style.top = `${box.y}px`;
  });
}
