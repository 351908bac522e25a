// The Map tab: a heat map of many runs, filled in a slice at a time.

import { byId, clamp, element } from "../base/dom.js";
import { messageOf } from "../base/notices.js";
import { commit, inTurn, upToDate } from "../state/changes.js";
import { derive, openTab } from "../state/derive.js";
import { runJob } from "../state/jobs.js";
import { putAside, returnToMap } from "../state/navigation.js";
import { ask } from "../state/runs.js";
import { store } from "../state/store.js";
import "./map-form.js";

/** @typedef {import("../state/types").Shown} Shown */
/** @typedef {import("../state/jobs.js").Job} Job */

const HINT = "Point at a cell to see its values, and choose it to open that run. Grey has no value.";

const cells = byId("heat-cells");
const canvas = byId("heat-canvas", HTMLCanvasElement);
const progress = byId("heat-progress", HTMLProgressElement);

/** @type {{spec: string, column: number, row: number} | null} The cell that the user points at, in the map of that spec. */
let cursor = null;
/** @type {{fixture: string, spec: string} | null} The last map that was finished, which Cancel returns to. */
let finished = null;

/** @param {Shown} shown */
const specInSight = (shown) => (openTab(shown) === "map" ? shown.state.view.map : "");

/** @param {import("../core/types").MapReply} map */
function draw(map) {
  canvas.width = map.size;
  canvas.height = map.size;
  canvas.getContext("2d")?.putImageData(new ImageData(new Uint8ClampedArray(map.bytes.buffer), map.size), 0, 0);
  byId("heat").hidden = false;
  byId("heat-title").textContent = map.title;
  byId("heat-x-title").textContent = `${map.xTitle} →`;
  byId("heat-y-title").textContent = `↑ ${map.yTitle}`;
  for (const axis of /** @type {const} */ (["x", "y", "scale"])) {
    byId(`heat-${axis}`).replaceChildren(...map[axis].map((label) => element("span", {}, label)));
  }
  byId("heat-ramp").style.background = `linear-gradient(to top, ${map.ramp})`;
  progress.value = map.progress;
}

/**
 * @param {Job} job
 * @param {Shown} shown
 */
async function showMap(job, shown) {
  const spec = specInSight(shown);
  byId("map-error").textContent = "";
  if (!spec) {
    byId("heat").hidden = true;
    return;
  }
  const measureMore = () => ask(job, shown.runs, "map", { spec });
  let next = measureMore();
  for (;;) {
    const map = await next;
    if (map.progress < 1) next = measureMore(); // the core need not wait for the drawing
    draw(map);
    redrawReading();
    if (map.progress === 1) break;
    job.progress(map.progress);
  }
  finished = { fixture: shown.state.fixture, spec };
}

/** @param {unknown} error */
function showFault(error) {
  byId("heat").hidden = true;
  byId("map-error").textContent = messageOf(error);
}

function cancelMap() {
  inTurn(() => {
    const { state } = store;
    if (!state) return;
    const before = finished?.fixture === state.fixture && finished.spec !== state.view.map ? finished.spec : "";
    return returnToMap(state, before);
  });
}

/**
 * @param {Job} job
 * @param {Shown} shown
 */
async function showReading(job, shown) {
  const cell = cursor?.spec === specInSight(shown) ? cursor : null;
  const mark = byId("heat-cursor");
  mark.hidden = !cell;
  if (!cell) {
    byId("heat-cell").textContent = HINT;
    return;
  }
  mark.style.left = `${(100 * (cell.column + 0.5)) / canvas.width}%`;
  mark.style.top = `${100 - (100 * (cell.row + 0.5)) / canvas.width}%`;
  const { text } = await ask(job, shown.runs, "describeCell", cell);
  byId("heat-cell").textContent = text;
}

derive(
  { slot: "map", label: "Mapping…", onCancel: cancelMap, onError: showFault },
  (shown) => (specInSight(shown) ? [shown.runs, specInSight(shown)] : [null]),
  showMap,
);
const redrawReading = derive(
  { slot: "cell", onError: showFault },
  (shown) => [shown.runs, specInSight(shown), cursor, progress.value],
  showReading,
);

/**
 * @param {number} column
 * @param {number} row
 */
function point(column, row) {
  /** @param {number} at */
  const inside = (at) => clamp(Math.floor(at), 0, canvas.width - 1);
  const next = { spec: store.shown?.state.view.map ?? "", column: inside(column), row: inside(row) };
  if (JSON.stringify(next) === JSON.stringify(cursor)) return;
  cursor = next;
  redrawReading();
}

/** @param {MouseEvent} event */
function pointAt({ offsetX, offsetY }) {
  point((canvas.width * offsetX) / cells.clientWidth, canvas.width * (1 - offsetY / cells.clientHeight));
}

function openCell() {
  const cell = cursor;
  runJob({ slot: "open" }, async (job) => {
    const shown = await upToDate(job);
    if (cell?.spec !== specInSight(shown)) return;
    const { fixture, compare } = await ask(job, shown.runs, "openCell", cell);
    const view = { tick: shown.runs.last, step: -1, frame: "path", camera: null, range: null };
    await commit((state) => (compare ? { fixture, view: { ...view, compare }, recording: putAside(state) } : { fixture, view }));
  });
}

/** @param {KeyboardEvent} event */
function onKey(event) {
  const move = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, 1], ArrowDown: [0, -1] }[event.key];
  if (move) {
    const [across, up] = move.map((cellsMoved) => (event.shiftKey ? 10 * cellsMoved : cellsMoved));
    point((cursor?.column ?? 0) + across, (cursor?.row ?? 0) + up);
  } else if (event.key === "Enter" || event.key === " ") {
    openCell();
  } else {
    return;
  }
  event.preventDefault();
}

cells.tabIndex = 0;
cells.onkeydown = onKey;
cells.onpointermove = pointAt;
cells.onclick = (event) => {
  pointAt(event);
  openCell();
};
cells.onfocus = () => {
  if (byId("heat-cursor").hidden) point(canvas.width / 2, canvas.width / 2);
};
