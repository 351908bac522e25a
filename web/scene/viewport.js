// The scene's canvas. It draws only when something has changed.

import { byId, colour, dark } from "../base/dom.js";
import { on, store } from "../state/store.js";
import * as THREE from "../three.min.js";
import { aim, camera, pixelsPerMetre, startCamera } from "./camera.js";
import { showLabels } from "./labels.js";
import { scaleDashes } from "./materials.js";
import { fillGroup } from "./primitives.js";

const canvas = byId("scene", HTMLCanvasElement);
const scenery = new THREE.Group();
const action = new THREE.Group();
const scene = new THREE.Scene().add(scenery, action);

/** @type {THREE.WebGLRenderer | undefined} */
export let renderer;
/** @type {{loaded?: unknown, moment?: unknown, size?: string}} What the groups and the canvas were made for. */
let built = {};
let frame = 0;

/** @param {string} message empty when the scene works */
function showProblem(message) {
  byId("no-scene").textContent = message;
  byId("labels").hidden = byId("handles").hidden = Boolean(message);
  byId("no-scene").hidden = !message;
}

export function draw() {
  frame = 0;
  const { loaded, moment, state } = store;
  if (!renderer || !state || !moment || !canvas.clientHeight) return;
  const size = [canvas.clientWidth, canvas.clientHeight, devicePixelRatio];
  if (built.size !== size.join()) renderer.setDrawingBufferSize(size[0], size[1], size[2]);
  if (built.loaded !== loaded) fillGroup(scenery, loaded.scenery, loaded.floats);
  if (built.moment !== moment) fillGroup(action, moment.items, moment.floats);
  built = { loaded, moment, size: size.join() };
  for (const part of scenery.children)
    part.visible = !state.view.hidden?.includes(part.name) && (state.view.view !== "side" || part.type === "Line");
  aim();
  scaleDashes(pixelsPerMetre());
  renderer.setClearColor(colour("sky"));
  renderer.render(scene, camera);
  showLabels(moment);
  if (state.view.tab === "edit" || byId("handles").firstChild) import("./handles.js").then(({ showHandles }) => showHandles(store.moment));
  byId("scales").textContent = [pixelsPerMetre() > 25 ? "Grid: 1 m" : "Grid: 24 m cells, 1 m up close", ...(moment.scales ?? [])].join(
    " · ",
  );
  const [rightEast, rightNorth] = camera.matrixWorld.elements;
  byId("needle").style.rotate = `${Math.atan2(rightNorth, rightEast)}rad`;
}

function redraw() {
  if (!frame) frame = requestAnimationFrame(draw);
}

function rebuild() {
  built = {};
  redraw();
}

function start() {
  try {
    renderer = new THREE.WebGLRenderer({ canvas, antialias: true });
  } catch {
    showProblem("This browser has no WebGL, so the scene cannot be drawn. The sentences, numbers, steps and timeline all still work.");
    return;
  }
  renderer.outputColorSpace = THREE.LinearSRGBColorSpace;
  renderer.sortObjects = false; // the core's order is the drawing order
  canvas.addEventListener("webglcontextlost", () =>
    showProblem(
      "The browser has taken the graphics away for a moment. The scene returns when it gives them back; everything else still works.",
    ),
  );
  canvas.addEventListener("webglcontextrestored", () => {
    showProblem("");
    rebuild();
  });
  startCamera(redraw);
  // A new world can hold the page for a few frames, which a new map's first picture should not wait for.
  on("moment", () => (store.state.view.tab === "map" && built.loaded !== store.loaded ? setTimeout(redraw, 70) : redraw()));
  dark.addEventListener("change", rebuild);
  new ResizeObserver(redraw).observe(canvas);
  redraw();
}

start();
