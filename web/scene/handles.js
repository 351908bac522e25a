// Points in the scene that can be dragged to edit the fixture.

import { byId, element } from "../base/dom.js";
import { messageOf } from "../base/notices.js";
import { edit } from "../state/changes.js";
import * as THREE from "../three.min.js";
import { camera, hold, pixelsPerMetre, toScreen } from "./camera.js";

/** @typedef {{id: string, slides: string, at: THREE.Vector3}} Handle */

const holder = byId("handles");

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
    edit(handle.id, to.toArray().join(" "), { gesture: pressed, onError });
  };
}

/** @param {Handle} handle */
function handleElement(handle) {
  const { x, y } = toScreen(handle.at);
  const made = element("div", { className: handle.slides, onpointerdown: (event) => drag(event, handle) });
  made.dataset.id = handle.id;
  made.style.left = `${x}px`;
  made.style.top = `${y}px`;
  return made;
}

/** @param {import("../core/types").MomentReply} moment */
export function showHandles({ items, floats }) {
  const handles = [];
  for (const { kind, id, slides, start, count } of items) {
    for (let n = 0; kind === "handle" && n < count; n++) {
      handles.push({ id: `${id}.${n}`, slides, at: new THREE.Vector3().fromArray(floats, start + 3 * n) });
    }
  }
  holder.replaceChildren(...handles.map(handleElement));
}

/** @param {() => void} redraw */
export function startHandles(redraw) {
  holder.onlostpointercapture = () => {
    holder.onpointermove = null;
    hold.still = false;
    redraw();
  };
}
