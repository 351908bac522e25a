// Points in the scene that can be dragged to edit the fixture.

import { camera, hold, pixelsPerMetre, toScreen } from "./camera.js";
import { byId, element } from "./dom.js";
import { endGesture, refresh } from "./store.js";
import * as THREE from "./three.min.js";

const holder = byId("handles");

/**
 * @param {PointerEvent} pressed
 * @param {import("./types").Item} item
 * @param {THREE.Vector3} from
 */
function drag(pressed, { id, slides }, from) {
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
    import("./editor.js").then(({ sendEdit }) => sendEdit(id, to.toArray().join(" "), holder));
  };
  holder.onlostpointercapture = () => {
    holder.onpointermove = null;
    hold.still = false;
    refresh();
  };
}

/** @param {import("./types").Moment} moment */
export function showHandles({ items, floats }) {
  const handles = (items ?? []).filter(({ kind }) => kind === "handle").reverse();
  holder.replaceChildren(
    ...handles.map((item) => {
      const at = new THREE.Vector3().fromArray(floats, item.start);
      const { x, y } = toScreen(at);
      const handle = element("div", { className: item.slides, onpointerdown: (event) => drag(event, item, at) });
      handle.dataset.id = item.id;
      Object.assign(handle.style, { left: `${x}px`, top: `${y}px` });
      return handle;
    }),
  );
}
