// Turns the core's drawing primitives into three.js objects.

import * as THREE from "../three.min.js";
import { material } from "./materials.js";

/** @typedef {import("../core/types").Item} Item */

/**
 * @param {Float32Array} points
 * @param {number[]} [extra] one triple for all points, passed as their normal: a direction or a radius
 */
function geometry(points, extra) {
  const made = new THREE.BufferGeometry().setAttribute("position", new THREE.BufferAttribute(points, 3));
  return extra
    ? made.setAttribute(
        "normal",
        new THREE.BufferAttribute(
          points.map((_, i) => extra[i % 3]),
          3,
        ),
      )
    : made;
}

/**
 * @param {Float32Array} points
 * @param {number[]} order
 */
const pick = (points, order) => Float32Array.from(order.flatMap((i) => [points[3 * i], points[3 * i + 1], points[3 * i + 2]]));

/** @param {number} length */
const upTo = (length) => Array.from({ length }, (_, i) => i);

/** @type {(item: Item, pairs: Float32Array) => THREE.Object3D} */
function segments(item, pairs) {
  // Wide lines are many triangles each, which is too slow for a whole town's outlines.
  if (pairs.length > 30_000) return new THREE.LineSegments(geometry(pairs), material("thread", item));
  const lines = new THREE.LineSegments2(
    new THREE.LineSegmentsGeometry().setPositions(pairs),
    /** @type {THREE.LineMaterial} */ (material("line", item)),
  );
  return item.dashed ? lines.computeLineDistances() : lines;
}

/** @type {(item: Item, points: Float32Array, count: number) => THREE.Object3D} */
const joined = (item, points, count) =>
  segments(
    item,
    pick(
      points,
      upTo(count).flatMap((i) => [i, (i + 1) % item.count]),
    ),
  );

/** @type {Record<string, (item: Item, points: Float32Array) => THREE.Object3D[]>} */
const makers = {
  line: (item, points) => [joined(item, points, item.count - 1)],
  segments: (item, points) => [segments(item, points)],
  thread: (item, points) => [new THREE.Line(geometry(points), material("thread", item))],
  dots: (item, points) => [new THREE.Points(geometry(points, [0, 0, 0]), material(item.dashed ? "diamond" : "dot", item))],
  crosses: (item, points) => [new THREE.Points(geometry(points, [0, 0, 0]), material("cross", item))],
  ground: (item, points) => [new THREE.Mesh(geometry(points), material("ground", item))],
  structure: (item, points) => [new THREE.Mesh(geometry(points), material("structure", item))],
  arrow: (item, points) => [
    segments(item, points),
    new THREE.Points(
      geometry(
        points.slice(3),
        upTo(3).map((i) => points[3 + i] - points[i]),
      ),
      material("head", { ...item, size: 6 + 3 * item.size }),
    ),
  ],
  patch: (item, points) => [
    new THREE.Mesh(
      geometry(
        pick(
          points,
          upTo(item.count - 2).flatMap((i) => [0, i + 1, i + 2]),
        ),
      ),
      material("patch", item),
    ),
    joined({ ...item, size: 1.2 }, points, item.count),
  ],
  sphere(item, points) {
    const corners = new THREE.BufferAttribute(Float32Array.of(-1, -1, 1, -1, 1, 1, -1, -1, 1, 1, -1, 1), 2);
    return [
      new THREE.Mesh(geometry(pick(points, Array(6).fill(0)), [item.size, 0, 0]).setAttribute("corner", corners), material("sphere", item)),
    ];
  },
};

/**
 * Replaces what a group holds, and frees what it held.
 * @param {THREE.Group} group
 * @param {Item[] | null} items
 * @param {Float32Array} floats
 */
export function fillGroup(group, items, floats) {
  for (const child of group.children) /** @type {THREE.Mesh} */ (child).geometry.dispose();
  group.clear();
  for (const item of items ?? []) {
    for (const object of makers[item.kind]?.(item, floats.subarray(item.start, item.start + 3 * item.count)) ?? []) {
      group.add(Object.assign(object, { name: item.quantity, frustumCulled: false }));
    }
  }
}
