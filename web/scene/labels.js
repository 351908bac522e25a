// Labels beside their primitives, kept off each other, the arrows and the path.

import { byId, element, tint } from "../base/dom.js";
import * as THREE from "../three.min.js";
import { toScreen } from "./camera.js";

/** @typedef {{x: number, y: number, width: number, height: number}} Box */

/** @type {(a: Box, b: Box) => number} */
const overlap = (a, b) =>
  Math.max(0, Math.min(a.x + a.width, b.x + b.width) - Math.max(a.x, b.x)) *
  Math.max(0, Math.min(a.y + a.height, b.y + b.height) - Math.max(a.y, b.y));

/**
 * The best place for a label around a point: near, in the direction it prefers, and clear.
 * @param {{x: number, y: number}} at
 * @param {number} preferred angle
 * @param {HTMLElement} label
 * @param {Box[]} taken
 * @param {Box} frame
 */
function place(at, preferred, { offsetWidth: width, offsetHeight: height }, taken, frame) {
  let best = { cost: Number.POSITIVE_INFINITY, box: frame };
  for (const gap of [8, 20, 38, 56]) {
    for (let angle = 0; angle < 6.2; angle += Math.PI / 6) {
      const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
      const reach = Math.max(Math.abs(cos), Math.abs(sin));
      const box = {
        x: at.x + gap * cos + ((cos / reach - 1) * width) / 2,
        y: at.y + gap * sin + ((sin / reach - 1) * height) / 2,
        width,
        height,
      };
      const covered = taken.reduce((sum, other) => sum + overlap(box, other), 0);
      const cost = covered + 3 * (width * height - overlap(box, frame)) + 5 * gap - 25 * Math.cos(angle - preferred);
      if (cost < best.cost) best = { cost, box };
    }
  }
  return best.box;
}

/** @param {import("../core/types").MomentReply} moment */
export function showLabels({ items, floats }) {
  const holder = byId("labels");
  const frame = { x: 0, y: 44, width: holder.clientWidth, height: holder.clientHeight - 68 };
  /** @type {Box[]} */
  const taken = [];
  const labelled = (items ?? []).flatMap((item) => {
    for (let i = 0; item.kind === "dots" && i < item.count && taken.length < 300; i++) {
      const { x, y } = toScreen(new THREE.Vector3().fromArray(floats, item.start + 3 * i));
      if (overlap({ x, y, width: 1, height: 1 }, frame)) taken.push({ x: x - 8, y: y - 8, width: 16, height: 16 });
    }
    if (!item.label && item.kind !== "arrow") return [];
    const [from, to] = [0, item.count - 1].map((i) => toScreen(new THREE.Vector3().fromArray(floats, item.start + 3 * i)));
    /** @param {number} share */
    const along = (share) => ({ x: from.x + share * (to.x - from.x), y: from.y + share * (to.y - from.y) });
    const length = Math.hypot(to.x - from.x, to.y - from.y);
    for (let gone = 0; item.kind === "arrow" && gone <= Math.min(length, 2000); gone += 10) {
      const { x, y } = along(1 - gone / (length || 1));
      taken.push({ x: x - 5, y: y - 5, width: 10, height: 10 });
    }
    const at = along(item.labelAt);
    const inSight = at.x > -20 && at.y > -20 && at.x < holder.clientWidth + 20 && at.y < holder.clientHeight + 20;
    if (!item.label || !inSight || (item.kind === "arrow" && length < 4)) return [];
    // Beyond a tip, behind a tail, and beside the middle.
    const preferred = Math.atan2(to.y - from.y, to.x - from.x) + (item.labelAt === 1 ? 0 : item.labelAt === 0 ? Math.PI : Math.PI / 2);
    return [{ at, preferred: length ? preferred : -Math.PI / 2, label: tint(element("span", {}, item.label), item.quantity) }];
  });
  holder.replaceChildren(...labelled.map(({ label }) => label));
  const boxes = labelled.map(({ at, preferred, label }) => taken[taken.push(place(at, preferred, label, taken, frame)) - 1]);
  labelled.forEach(({ label }, i) => {
    Object.assign(label.style, { left: `${Math.round(boxes[i].x)}px`, top: `${Math.round(boxes[i].y)}px` });
  });
}
