// An orthographic camera that frames what the core says, with the user's turn, zoom and pan on top.

/** @import { Camera, Focus, Shown } from "../state/types" */
import { byId } from "../base/dom.js";
import { look } from "../state/changes.js";
import { cameraOf, newestView } from "../state/derive.js";
import * as THREE from "../three.min.js";

const DISTANCE = 3000; // m: outside any world
const RADIANS = Math.PI / 180;
const STEEPEST = 89.99; // degrees; straight down has no "up"

const canvas = byId("scene");
export const camera = new THREE.OrthographicCamera(-1, 1, 1, -1, 0, 2 * DISTANCE);
camera.up.set(0, 0, 1);
const controls = new THREE.OrbitControls(camera, canvas);
controls.minZoom = 0.005;
controls.maxZoom = 200;

/** @type {Focus} */
let focus;
/** While the user drags, the framing must not move under the pointer. */
export const hold = { still: false };

/** @param {Camera} chosen */
function stand({ azimuth, elevation, zoom, pan }) {
  const turn = azimuth * RADIANS;
  const tilt = Math.min(elevation, STEEPEST) * RADIANS;
  const toViewer = new THREE.Vector3(Math.cos(tilt) * Math.cos(turn), Math.cos(tilt) * Math.sin(turn), Math.sin(tilt));
  controls.target.fromArray(focus.centre).add(new THREE.Vector3().fromArray(pan));
  camera.position.copy(controls.target).addScaledVector(toViewer, DISTANCE);
  camera.zoom = zoom;
  camera.lookAt(controls.target);
}

/** @param {Shown} shown */
export function aim(shown) {
  if (!hold.still) {
    focus = shown.moment.focus;
    stand(cameraOf(newestView(shown).camera, focus));
  }
  // The top and side views stay square on: dragging pans them.
  const orbits = shown.state.view.view === "orbit";
  controls.mouseButtons.LEFT = orbits ? THREE.MOUSE.ROTATE : THREE.MOUSE.PAN;
  controls.touches.ONE = orbits ? THREE.TOUCH.ROTATE : THREE.TOUCH.PAN;
  const aspect = canvas.clientWidth / canvas.clientHeight;
  camera.top = Math.max(focus.height, focus.width / aspect) / 2;
  camera.bottom = -camera.top;
  camera.right = camera.top * aspect;
  camera.left = -camera.right;
  camera.updateProjectionMatrix();
  camera.updateMatrixWorld();
}

export const pixelsPerMetre = () => (canvas.clientHeight * camera.zoom) / (2 * camera.top);

/** @param {THREE.Vector3} point */
export function toScreen(point) {
  const { x, y } = point.clone().project(camera);
  return { x: ((x + 1) / 2) * canvas.clientWidth, y: ((1 - y) / 2) * canvas.clientHeight };
}

/** @param {import("./placing.js").Point} spot on the canvas */
export function lineOfSight({ x, y }) {
  const onNearPlane = new THREE.Vector3((2 * x) / canvas.clientWidth - 1, 1 - (2 * y) / canvas.clientHeight, -1);
  return { from: onNearPlane.unproject(camera).toArray(), along: camera.getWorldDirection(new THREE.Vector3()).toArray() };
}

/**
 * Short numbers keep the link short. Adding 0 turns −0 into 0.
 * @param {number} value
 * @param {number} decimals
 */
const rounded = (value, decimals) => Number(value.toFixed(decimals)) + 0;

/** @returns {Camera} */
function whereItStands() {
  const { x, y, z } = camera.position.clone().sub(controls.target);
  return {
    azimuth: rounded(Math.atan2(y, x) / RADIANS, 1),
    elevation: rounded(Math.atan2(z, Math.hypot(x, y)) / RADIANS, 1),
    zoom: rounded(camera.zoom, 3),
    pan: controls.target.toArray().map((at, axis) => rounded(at - focus.centre[axis], 2)),
  };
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
    if (moved && focus) look({ camera: whereItStands() });
  });
}
