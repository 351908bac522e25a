// The scene's canvas. It draws only when something has changed.

/** @import { Shown } from "../state/types" */
import { byId, colour, dark } from "../base/dom.js";
import { whenAnswered } from "../core/core.js";
import { onShown, openTab } from "../state/derive.js";
import { store } from "../state/store.js";
import * as THREE from "../three.min.js";
import { aim, camera, pixelsPerMetre, startCamera } from "./camera.js";
import { showHandles, startHandles } from "./handles.js";
import { showLabels } from "./labels.js";
import { level, scaleDashes } from "./materials.js";
import { startPointing } from "./pointing.js";
import { fillGroup } from "./primitives.js";

const canvas = byId("scene", HTMLCanvasElement);
const longPaths = new THREE.Group();
const action = new THREE.Group();
const scene = new THREE.Scene().add(longPaths, action);

/** @type {THREE.WebGLRenderer | undefined} */
export let renderer;
/** @type {{runs?: unknown, moment?: unknown, size?: string}} What the groups and the canvas were made for. */
let built = {};
let frame = 0;

/** @param {string} message empty when the scene works */
function showProblem(message) {
  byId("no-scene").textContent = message;
  byId("no-scene").hidden = !message;
  byId("labels").hidden = Boolean(message);
  byId("handles").hidden = Boolean(message);
}

/**
 * @param {THREE.WebGLRenderer} renderer
 * @param {Shown} shown
 */
function build(renderer, { runs, moment, state: { view } }) {
  const size = [canvas.clientWidth, canvas.clientHeight, devicePixelRatio].join();
  if (built.size !== size) renderer.setDrawingBufferSize(canvas.clientWidth, canvas.clientHeight, devicePixelRatio);
  if (built.runs !== runs) fillGroup(longPaths, runs.longPaths, runs.floats);
  if (built.moment !== moment) fillGroup(action, moment.items, moment.floats);
  built = { runs, moment, size };
  for (const path of longPaths.children) path.visible = !view.hidden.includes(path.name);
}

/** @param {Shown} shown */
function showScales({ moment }) {
  const grid = pixelsPerMetre() > 25 ? "Grid: 1 m" : "Grid: 24 m cells, 1 m up close";
  byId("scales").textContent = [grid, ...moment.scales].join(" · ");
  const [rightEast, rightNorth] = camera.matrixWorld.elements;
  byId("needle").style.rotate = `${Math.atan2(rightNorth, rightEast)}rad`;
}

export function draw(shown = store.shown) {
  frame = 0;
  if (!renderer || !shown || !canvas.clientHeight) return;
  build(renderer, shown);
  aim(shown);
  level.value = shown.moment.focus.centre[2];
  scaleDashes(pixelsPerMetre());
  renderer.setClearColor(colour("sky"));
  renderer.render(scene, camera);
  showHandles(shown.moment);
  showScales(shown);
  showLabels(shown.moment); // last, as they keep clear of the rest
}

function redraw() {
  if (!frame) frame = requestAnimationFrame(() => draw());
}

/**
 * A new world can hold the page for a few frames, which a map's first picture should not wait for.
 * @param {Shown} shown
 */
async function redrawInTurn(shown) {
  if (openTab(shown) === "map" && built.runs !== shown.runs) {
    await Promise.resolve(); // until the map has been told of these runs too
    await whenAnswered();
  }
  redraw();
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
  startHandles(redraw);
  startPointing();
  onShown(redrawInTurn);
  document.fonts.addEventListener("loadingdone", redraw);
  dark.addEventListener("change", rebuild);
  new ResizeObserver(redraw).observe(canvas);
  redraw();
}

start();
