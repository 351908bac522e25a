// Pointing at a map's cells, reading them, and choosing one.

/** @import { Cell, Job, ReadingReply, Shown } from "../state/types" */
import { byId, clamp } from "../base/dom.js";
import { messageOf } from "../base/notices.js";
import { changes, commitFromCore, upToDate, WHOLE_PATH } from "../state/changes.js";
import { derive, openTab, watch } from "../state/derive.js";
import { runJob } from "../state/jobs.js";
import { putAside } from "../state/navigation.js";
import { ask } from "../state/runs.js";
import { store } from "../state/store.js";

const HINT = "Point at a cell to see its values, and choose it to open that run. Grey has no value.";

const cells = byId("heat-cells");
const canvas = byId("heat-canvas", HTMLCanvasElement);
const mark = byId("heat-cursor");
const reading = byId("heat-cell");

/** @type {{spec: string, cell: Cell} | null} The cell that the user points at. Without one, the chosen cell is read. */
let pointed = null;
/** @type {Cell | null} The one that has the mark and the reading. */
let marked = null;

/** @param {Shown} shown */
export const specInSight = (shown) => (openTab(shown) === "map" ? shown.state.view.map : "");

/**
 * All that a map depends on.
 * @param {Shown} shown
 */
export const mapKey = (shown) => [shown.runs, specInSight(shown), shown.state.view.mapCell];

/** @param {Shown | null} shown */
const pointedIn = (shown) => (shown && pointed?.spec === specInSight(shown) ? pointed.cell : null);

/** @param {unknown} error */
export function showFault(error) {
  byId("heat").hidden = true;
  byId("map-error").textContent = messageOf(error);
}

/** @param {ReadingReply} reply */
function drawReading({ cell, size, text }) {
  marked = cell;
  mark.hidden = !cell;
  reading.textContent = text || HINT;
  if (!cell) return;
  mark.style.left = `${(100 * (cell.column + 0.5)) / size}%`;
  mark.style.top = `${100 - (100 * (cell.row + 0.5)) / size}%`;
}

/**
 * @param {Job} job
 * @param {Shown} shown
 */
async function showReading(job, shown) {
  const request = { spec: specInSight(shown), chosen: shown.state.view.mapCell, cell: pointedIn(shown) };
  for (;;) {
    const reply = await ask(job, shown.runs, "describeCell", request);
    drawReading(reply);
    if (!reply.isMeasuring) return;
  }
}

// A value must not stand over another map while the core works out the new one.
watch(mapKey, () => reading.replaceChildren());
const redrawReading = derive(
  { slot: "cell", onError: showFault },
  (shown) => (specInSight(shown) ? [...mapKey(shown), pointed] : []),
  showReading,
);

/**
 * @param {number} column
 * @param {number} row
 */
function point(column, row) {
  /** @param {number} at */
  const inside = (at) => clamp(Math.floor(at), 0, canvas.width - 1);
  const next = { spec: store.shown?.state.view.map ?? "", cell: { column: inside(column), row: inside(row) } };
  if (JSON.stringify(next) === JSON.stringify(pointed)) return;
  pointed = next;
  redrawReading();
}

function stopPointing() {
  pointed = null;
  redrawReading();
}

/** @param {PointerEvent} event */
function pointAt({ clientX, clientY }) {
  const { left, bottom, width, height } = cells.getBoundingClientRect();
  point((canvas.width * (clientX - left)) / width, (canvas.height * (bottom - clientY)) / height);
}

const cellInHand = () => pointedIn(store.shown) ?? marked;

function openCell() {
  const cell = cellInHand();
  const spec = store.shown?.state.view.map;
  runJob({ slot: "open" }, async (job) => {
    const shown = await upToDate(job);
    if (!cell || spec !== specInSight(shown)) return;
    // It takes its turn at once, so that it cannot undo an edit that is made while the core answers.
    await commitFromCore(async (turn, state) => {
      const opened = await ask(turn, shown.runs, "openCell", { spec, chosen: shown.state.view.mapCell, cell });
      const view = { mapCell: opened.chosen, eachTick: false, tick: opened.ticks, ...WHOLE_PATH };
      return {
        fixture: opened.fixture,
        view: { ...view, compare: opened.compare || state.view.compare },
        recording: opened.keepsTrace ? state.recording : putAside(state),
      };
    });
  });
}

/** @param {KeyboardEvent} event */
function onKey(event) {
  const move = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, 1], ArrowDown: [0, -1] }[event.key];
  if (move) {
    const [across, up] = move.map((cellsMoved) => (event.shiftKey ? 10 * cellsMoved : cellsMoved));
    const { column, row } = cellInHand() ?? { column: 0, row: 0 };
    point(column + across, row + up);
  } else if (event.key === "Enter" || event.key === " ") {
    openCell();
  } else {
    return;
  }
  event.preventDefault();
}

cells.tabIndex = 0;
cells.onkeydown = onKey;
// The map may have moved under a mouse that has not, and the cell that was read is still the one meant.
cells.onpointerdown = (event) => (event.pointerType !== "mouse" || !pointedIn(store.shown)) && pointAt(event);
cells.onpointermove = pointAt;
// A click's own position is rounded to whole pixels, which is often in the next cell.
cells.onclick = openCell;
// A finger leaves before its click arrives.
cells.onpointerleave = ({ pointerType }) => pointerType === "mouse" && stopPointing();
cells.onpointercancel = stopPointing;
cells.onfocus = () => {
  if (!cellInHand()) point(canvas.width / 2, canvas.width / 2);
};
changes.addEventListener("left", stopPointing);
