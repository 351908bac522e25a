// Labels beside their primitives.

/** @import { Item, MomentReply } from "../state/types" */
/** @import { Box, Leader, Place, Point } from "./placing.js" */
import { all, byId, element, tint } from "../base/dom.js";
import * as THREE from "../three.min.js";
import { pixelsPerMetre, toScreen } from "./camera.js";
import { handleSpots } from "./handles.js";
import { overlap, place, squareAround } from "./placing.js";

// Sizes in px.
const HANDLE_RADIUS = 12;
const DOT = 10;
const SPECK = 2; // a dot this small is a distant object, which a label may cover
const SHAFT = 8;
const LONGEST_SHAFT = 2000;
const SHORTEST_ARROW = 4;
const LONG_ARROW = 80; // its label is away from the body
const SMALLEST_DETAILED_FOOT = 16; // in radius; around a smaller one, optional labels would only pile up
const MARGIN = 20; // a point this far outside the picture still gets its label
const MOST_DOTS = 300;

const holder = byId("labels");

/** @type {(Place & {label: HTMLElement, quantity: string, at: Point})[]} */
export let labelsInSight = [];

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
 * Boxes over the dots, the arrows and the straight lines, which labels should leave in sight.
 * @param {MomentReply} moment
 * @param {Box} frame
 */
function drawingOf({ items, floats }, frame) {
  const dots = [];
  const shafts = [];
  for (const item of items) {
    const areMarks = item.kind === "dots" && item.size > SPECK;
    for (let i = 0; areMarks && i < item.count && dots.length < MOST_DOTS; i++) {
      const dot = squareAround(pointOf(item, floats, i), DOT);
      if (overlap(dot, frame) > 0) dots.push(dot);
    }
    if (item.kind !== "arrow" && !(item.kind === "line" && item.count === 2)) continue;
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

/**
 * A needed label moves along its arrow, if the place that it wants is out of the picture.
 * @param {Item} item
 * @param {ReturnType<typeof spanOf>} span
 */
function anchorOf({ kind, labelAt, optional }, { along }) {
  const wanted = along(labelAt);
  if (optional || kind !== "arrow" || isInSight(wanted)) return wanted;
  return [0.8, 0.6, 0.4, 0.2, 0].map(along).find(isInSight) ?? wanted;
}

/** The buttons, notes and handles that lie over the scene. */
function furniture() {
  const origin = holder.getBoundingClientRect();
  return all("#cameras fieldset, #compass, #scales, #handles :not(.upright)").map((each) => {
    const { x, y, width, height } = each.getBoundingClientRect();
    return { x: x - origin.x, y: y - origin.y, width, height };
  });
}

/**
 * Those that the sentence mentions come first, and so get the best places.
 * @param {MomentReply} moment
 */
function wantedLabels({ items, floats }) {
  const foot = items.find(({ kind }) => kind === "sphere");
  const isDistant = foot && foot.size * pixelsPerMetre() < SMALLEST_DETAILED_FOOT;
  const wanted = [];
  for (const item of items.filter(({ label }) => label)) {
    const span = spanOf(item, floats);
    const at = handleSpots.get(item.id) ?? anchorOf(item, span);
    const tooShort = item.kind === "arrow" && span.length < SHORTEST_ARROW;
    const tooSmall = tooShort || (isDistant && span.length < LONG_ARROW);
    if (!isInSight(at) || (item.optional && tooSmall)) continue;
    const label = tint(element("span", {}, item.label), item.quantity);
    const radius = item.kind === "handle" ? HANDLE_RADIUS : 0;
    wanted.push({ at, radius, angle: preferredAngle(item, span), optional: item.optional, quantity: item.quantity, label });
  }
  return wanted.sort((a, b) => Number(a.optional) - Number(b.optional));
}

/**
 * @param {Leader} leader
 * @param {string} quantity
 */
function leaderLine({ from, to }, quantity) {
  const line = tint(element("hr"), quantity);
  line.style.left = `${from.x}px`;
  line.style.top = `${from.y}px`;
  line.style.width = `${Math.hypot(to.x - from.x, to.y - from.y)}px`;
  line.style.rotate = `${Math.atan2(to.y - from.y, to.x - from.x)}rad`;
  return line;
}

/** @param {MomentReply} moment */
export function showLabels(moment) {
  const wanted = wantedLabels(moment);
  holder.replaceChildren(...wanted.map(({ label }) => label));
  // All are measured before any is moved, so that the browser lays them out once.
  const sizes = wanted.map(({ label }) => label.getBoundingClientRect());
  const frame = { x: 0, y: 0, width: holder.clientWidth, height: holder.clientHeight };
  const room = { frame, taken: furniture(), drawing: drawingOf(moment, frame) };

  labelsInSight = [];
  for (const [i, { label, quantity, ...wish }] of wanted.entries()) {
    const found = place({ ...wish, width: sizes[i].width, height: sizes[i].height }, room);
    if (!found) {
      label.remove();
      continue;
    }
    label.style.left = `${found.box.x}px`;
    label.style.top = `${found.box.y}px`;
    if (found.leader) label.before(leaderLine(found.leader, quantity));
    labelsInSight.push({ ...found, label, quantity, at: wish.at });
  }
}
