// An orthographic camera that frames what the core says, with the user's turn, zoom and pan on top.

import { byId } from "../base/dom.js";
import { look, store } from "../state/store.js";
import * as THREE from "../three.min.js";

const DISTANCE = 3000; // m: outside any world
const RADIANS = Math.PI / 180;

const canvas = byId("scene");
export const camera = new THREE.OrthographicCamera(-1, 1, 1, -1, 0, 2 * DISTANCE);
camera.up.set(0, 0, 1);
const controls = Object.assign(new THREE.OrbitControls(camera, canvas), { minZoom: 0.005, maxZoom: 200 });

/** @type {import("../core/types").Focus} */
let focus;
/** While the user drags, the framing must not move under the pointer. */
export const hold = { still: false };

export function aim() {
  const { view, camera: chosen } = store.state.view;
  if (!hold.still) {
    focus = store.moment.focus;
    const { azimuth, elevation, zoom, pan } = chosen ?? { ...focus, zoom: 1, pan: [0, 0, 0] };
    const [turn, tilt] = [azimuth * RADIANS, Math.min(elevation, 89.99) * RADIANS];
    controls.target.fromArray(focus.centre).add(new THREE.Vector3().fromArray(pan));
    camera.position
      .set(Math.cos(tilt) * Math.cos(turn), Math.cos(tilt) * Math.sin(turn), Math.sin(tilt))
      .multiplyScalar(DISTANCE)
      .add(controls.target);
    camera.zoom = zoom;
    camera.lookAt(controls.target);
  }
  // The top and side views stay square on: dragging pans them.
  controls.mouseButtons.LEFT = view === "orbit" ? THREE.MOUSE.ROTATE : THREE.MOUSE.PAN;
  controls.touches.ONE = view === "orbit" ? THREE.TOUCH.ROTATE : THREE.TOUCH.PAN;
  const aspect = canvas.clientWidth / canvas.clientHeight;
  const half = Math.max(focus.height, focus.width / aspect) / 2;
  Object.assign(camera, { left: -half * aspect, right: half * aspect, top: half, bottom: -half });
  camera.updateProjectionMatrix();
  camera.updateMatrixWorld();
}

export const pixelsPerMetre = () => (canvas.clientHeight * camera.zoom) / (2 * camera.top);

/** @param {THREE.Vector3} point */
export function toScreen(point) {
  const { x, y } = point.clone().project(camera);
  return { x: ((x + 1) / 2) * canvas.clientWidth, y: ((1 - y) / 2) * canvas.clientHeight };
}

/** @param {() => void} redraw */
export function startCamera(redraw) {
  let moved = false;
  controls.addEventListener("start", () => {
    hold.still = true;
    moved = false;
  });
  controls.addEventListener("change", () => {
    moved = true;
    redraw();
  });
  controls.addEventListener("end", () => {
    hold.still = false;
    if (!moved || !focus) return;
    const { x, y, z } = camera.position.clone().sub(controls.target);
    const pan = controls.target.toArray().map((n, i) => n - focus.centre[i]);
    const chosen = [Math.atan2(y, x) / RADIANS, Math.atan2(z, Math.hypot(x, y)) / RADIANS, camera.zoom, ...pan];
    const [azimuth, elevation, zoom, ...shift] = chosen.map((n, i) => Number(n.toFixed([1, 1, 3][i] ?? 2)) + 0);
    look({ camera: { azimuth, elevation, zoom, pan: shift } });
  });
}
