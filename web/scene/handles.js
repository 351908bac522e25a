// Points in the scene that can be dragged to edit the fixture.

/** @import { MomentReply } from "../state/types" */
/** @import { Point } from "./placing.js" */
import { byId, element } from "../base/dom.js";
import { messageOf } from "../base/notices.js";
import { edit } from "../state/changes.js";
import * as THREE from "../three.min.js";
import { camera, hold, pixelsPerMetre, toScreen } from "./camera.js";

/** @typedef {{id: string, slides: string, at: THREE.Vector3}} Handle */

const APART = 30; // px
const PULL = 1; // m

const holder = byId("handles");

/** @type {Map<string, Point>} Where the handles with a label are on the screen. */
export const handleSpots = new Map();

/** @param {0 | 1 | 2} axis right, up, or toward the viewer */
const cameraAxis = (axis) => new THREE.Vector3().setFromMatrixColumn(camera.matrixWorld, axis);

/**
 * Where a handle is after the pointer has moved so many metres across and up the picture.
 * @param {Handle} handle
 * @param {{across: number, upward: number, lifting: boolean}} moved
 */
function movedTo({ at, slides }, { across, upward, lifting }) {
  const up = cameraAxis(1);
  const tilt = cameraAxis(2).z;
  const edgeOn = Math.abs(tilt) < 0.1;
  const to = at.clone();
  if (slides !== "upright") to.addScaledVector(cameraAxis(0), across);
  if (slides === "upright" || (slides === "either" && (edgeOn || lifting))) to.z += upward / Math.max(up.z, 0.5);
  else if (!edgeOn) to.addScaledVector(up.setZ(0), upward / tilt ** 2);
  return to;
}

/** @param {unknown} error */
function onError(error) {
  byId("edit-error").textContent = messageOf(error);
}

/**
 * @param {PointerEvent} pressed
 * @param {Handle} handle
 */
function drag(pressed, handle) {
  // The handles are made anew on each frame, so their holder takes the pointer.
  holder.setPointerCapture(pressed.pointerId);
  hold.still = true;
  holder.onpointermove = ({ clientX, clientY, shiftKey }) => {
    const across = (clientX - pressed.clientX) / pixelsPerMetre();
    const upward = (pressed.clientY - clientY) / pixelsPerMetre();
    const to = movedTo(handle, { across, upward, lifting: shiftKey });
    // In a side view an object follows the floor until it is pulled well away.
    const isPulledAway = handle.id.startsWith("drag.object") && Math.abs(to.z - handle.at.z) >= PULL;
    const isLifted = isPulledAway || (shiftKey && upward !== 0);
    edit(isLifted ? `${handle.id}.lifted` : handle.id, to.toArray().join(" "), { gesture: pressed, onError });
  };
}

/**
 * From far away the handles lie on one another, so later ones step aside. A drag goes by how far the
 * pointer moves, so it does not matter where it begins.
 * @param {Point} spot
 */
function clearOfOthers({ x, y }) {
  const isTaken = () => [...handleSpots.values()].some((other) => Math.hypot(other.x - x, other.y - y) < APART - 1);
  while (isTaken()) y -= APART / 2;
  return { x, y };
}

/**
 * @param {Handle} handle
 * @param {Point} spot
 */
function handleElement(handle, { x, y }) {
  const made = element("div", { className: handle.slides, onpointerdown: (event) => drag(event, handle) });
  made.dataset.id = handle.id;
  made.style.left = `${x}px`;
  made.style.top = `${y}px`;
  return made;
}

/** @param {MomentReply} moment */
export function showHandles({ items, floats }) {
  const handles = [];
  handleSpots.clear();
  // The start is last, and keeps its true place.
  for (const { id, label, slides, start, count } of items.filter(({ kind }) => kind === "handle").reverse()) {
    for (let n = 0; n < count; n++) {
      const at = new THREE.Vector3().fromArray(floats, start + 3 * n);
      const spot = label ? clearOfOthers(toScreen(at)) : toScreen(at);
      if (label) handleSpots.set(id, spot);
      handles.unshift(handleElement({ id: `${id}.${n}`, slides, at }, spot));
    }
  }
  holder.replaceChildren(...handles);
}

/** @param {() => void} redraw */
export function startHandles(redraw) {
  holder.onlostpointercapture = () => {
    holder.onpointermove = null;
    hold.still = false;
    redraw();
  };
}
