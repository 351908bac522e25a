// Turns the core's drawing primitives into three.js objects.

/** @import { Item } from "../state/types" */
import * as THREE from "../three.min.js";
import { material } from "./materials.js";

/**
 * @param {Float32Array} points
 * @param {number[]} [extra] one triple for all points, passed as their normal: a direction or a radius
 */
function geometry(points, extra) {
  const made = new THREE.BufferGeometry().setAttribute("position", new THREE.BufferAttribute(points, 3));
  if (!extra) return made;
  const repeated = points.map((_, i) => extra[i % 3]);
  return made.setAttribute("normal", new THREE.BufferAttribute(repeated, 3));
}

/**
 * @param {Float32Array} points
 * @param {number[]} order
 */
const pick = (points, order) => Float32Array.from(order.flatMap((i) => [points[3 * i], points[3 * i + 1], points[3 * i + 2]]));

/**
 * @param {Float32Array} points
 * @param {number} count
 */
function everyOther(points, count) {
  const taken = new Float32Array(3 * count);
  for (let i = 0; i < taken.length; i++) taken[i] = points[2 * i - (i % 3)];
  return taken;
}

/** @param {number} length */
const upTo = (length) => Array.from({ length }, (_, i) => i);

/** @type {(item: Item, pairs: Float32Array) => THREE.Object3D} */
function segments(item, pairs) {
  // Wide lines are many triangles each, which is too slow for a whole town's outlines.
  if (pairs.length > 30_000) return new THREE.LineSegments(geometry(pairs), material("thread", item));
  const wide = /** @type {THREE.LineMaterial} */ (material(item.kind === "edges" ? "edge" : "line", item));
  const lines = new THREE.LineSegments2(new THREE.LineSegmentsGeometry().setPositions(pairs), wide);
  return item.dashed ? lines.computeLineDistances() : lines;
}

/** @type {(item: Item, points: Float32Array, sides: number) => THREE.Object3D} */
function joined(item, points, sides) {
  const pairs = upTo(sides).flatMap((i) => [i, (i + 1) % item.count]);
  return segments(item, pick(points, pairs));
}

/** @type {(item: Item, outline: Float32Array) => THREE.BufferGeometry} */
function filled(item, outline) {
  const fan = upTo(item.count - 2).flatMap((i) => [0, i + 1, i + 2]);
  return geometry(pick(outline, fan));
}

/** @type {(item: Item, points: Float32Array) => THREE.Object3D[]} */
function twoSided(item, points) {
  const triangles = geometry(points);
  return [new THREE.Mesh(triangles, material("built", item)), new THREE.Mesh(triangles, material("back", item))];
}

const NO_DIRECTION = [0, 0, 0];
const SQUARE = Float32Array.of(-1, -1, 1, -1, 1, 1, -1, -1, 1, 1, -1, 1);

/** @type {Record<string, (item: Item, points: Float32Array) => THREE.Object3D[]>} */
const makers = {
  line: (item, points) => [joined(item, points, item.count - 1)],
  segments: (item, points) => [segments(item, points)],
  edges: (item, points) => [segments(item, points)],
  thread: (item, points) => [new THREE.Line(geometry(points), material("thread", item))],
  dots: (item, points) => [new THREE.Points(geometry(points, NO_DIRECTION), material(item.dashed ? "diamond" : "dot", item))],
  crosses: (item, points) => [new THREE.Points(geometry(points, NO_DIRECTION), material("cross", item))],
  ground: (item, points) => [new THREE.Mesh(geometry(points), material("ground", item))],
  earth: (item, points) => [new THREE.Mesh(geometry(points), material("earth", item))],
  solid: twoSided,
  lining: (item, points) => [new THREE.Mesh(geometry(points), material("built", item))],
  veil: (item, points) => [new THREE.Mesh(geometry(points), material("veil", item))],
  rounded(item, points) {
    const normals = new THREE.BufferAttribute(everyOther(points.subarray(3), item.count / 2), 3);
    const triangles = geometry(everyOther(points, item.count / 2)).setAttribute("normal", normals);
    return [new THREE.Mesh(triangles, material("rounded", item))];
  },
  shadow: (item, points) => [new THREE.Mesh(filled(item, points), material("shadow", item))],
  arrow(item, points) {
    const tip = points.slice(3);
    const direction = [...tip].map((end, axis) => end - points[axis]);
    const head = new THREE.Points(geometry(tip, direction), material("head", { ...item, size: 6 + 3 * item.size }));
    return [segments(item, points), head];
  },
  patch(item, points) {
    const fill = new THREE.Mesh(filled(item, points), material("patch", item));
    return [fill, joined({ ...item, size: 1.2 }, points, item.count)];
  },
  sphere(item, points) {
    // Two triangles, which the shader spreads out from the centre.
    const centres = pick(points, Array(6).fill(0));
    const square = geometry(centres, [item.size, 0, 0]).setAttribute("corner", new THREE.BufferAttribute(SQUARE, 2));
    return [new THREE.Mesh(square, material("sphere", item))];
  },
};

/**
 * Replaces what a group holds, and frees what it held.
 * @param {THREE.Group} group
 * @param {Item[]} items
 * @param {Float32Array} floats
 */
export function fillGroup(group, items, floats) {
  for (const child of group.children) /** @type {THREE.Mesh} */ (child).geometry.dispose();
  group.clear();
  for (const item of items) {
    for (const object of makers[item.kind]?.(item, floats.subarray(item.start, item.start + 3 * item.count)) ?? []) {
      object.name = item.quantity;
      object.frustumCulled = false;
      group.add(object);
    }
  }
}
