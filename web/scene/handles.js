// Points in the scene that can be dragged to edit the fixture.

import { byId, element } from "../base/dom.js";
import { sendEdit } from "../panels/editor.js";
import { endGesture, refresh } from "../state/store.js";
import * as THREE from "../three.min.js";
import { camera, hold, pixelsPerMetre, toScreen } from "./camera.js";

const holder = byId("handles");

/**
 * @param {PointerEvent} pressed
 * @param {string} id
 * @param {string} slides
 * @param {THREE.Vector3} from
 */
function drag(pressed, id, slides, from) {
  const [right, up, toViewer] = [0, 1, 2].map((axis) => new THREE.Vector3().setFromMatrixColumn(camera.matrixWorld, axis));
  const edgeOn = Math.abs(toViewer.z) < 0.1;
  // The handles are made anew on each frame, so their holder takes the pointer.
  holder.setPointerCapture(pressed.pointerId);
  hold.still = true;
  endGesture();
  holder.onpointermove = ({ clientX, clientY, shiftKey }) => {
    const [across, upward] = [clientX - pressed.clientX, pressed.clientY - clientY].map((pixels) => pixels / pixelsPerMetre());
    const to = from.clone();
    if (slides !== "upright") to.addScaledVector(right, across);
    if (slides === "upright" || (slides === "either" && (edgeOn || shiftKey))) to.z += upward / Math.max(up.z, 0.5);
    else if (!edgeOn) to.addScaledVector(up.clone().setZ(0), upward / toViewer.z ** 2);
    sendEdit(id, to.toArray().join(" "), holder);
  };
  holder.onlostpointercapture = () => {
    holder.onpointermove = null;
    hold.still = false;
    refresh();
  };
}

/** @param {import("../core/types").Moment} moment */
export function showHandles({ items, floats }) {
  const handles = (items ?? []).filter(({ kind }) => kind === "handle");
  holder.replaceChildren(
    ...handles.flatMap(({ id, slides, start, count }) =>
      Array.from({ length: count }, (_, n) => {
        const at = new THREE.Vector3().fromArray(floats, start + 3 * n);
        const { x, y } = toScreen(at);
        const handle = element("div", { className: slides, onpointerdown: (event) => drag(event, `${id}.${n}`, slides, at) });
        handle.dataset.id = `${id}.${n}`;
        Object.assign(handle.style, { left: `${x}px`, top: `${y}px` });
        return handle;
      }),
    ),
  );
}
