// The Map tab: a heat map of many runs, filled in a slice at a time.

import { byId, element, fillSelect } from "../base/dom.js";
import { latest, messageOf } from "../base/notices.js";
import { Cancelled, call } from "../core/core.js";
import { commit, edit, look, on, store } from "../state/store.js";
import { openTab } from "./story.js";

const form = byId("map-form", HTMLFormElement);
const cells = byId("heat-cells");
const canvas = byId("heat-canvas", HTMLCanvasElement);
const ready = byId("ready-map", HTMLSelectElement);
/** The form's fields, in the order of a map's spec. */
const parts = ["x", "xFrom", "xTo", "y", "yFrom", "yTo", "measure", "size", "versus"].map(
  (name) => /** @type {HTMLSelectElement} */ (form.elements.namedItem(name)),
);

let size = 0;
let cursor = { column: 0, row: 0 };
/** @type {unknown[]} The run and the spec that the tab shows. */
let shown = [];

/** @param {import("../core/types").Replies["map"]} map */
function draw(map) {
  size = canvas.width = canvas.height = map.size;
  canvas.getContext("2d")?.putImageData(new ImageData(new Uint8ClampedArray(map.bytes.buffer), size), 0, 0);
  byId("heat").hidden = false;
  byId("heat-title").textContent = map.title;
  byId("heat-x-title").textContent = `${map.xTitle} →`;
  byId("heat-y-title").textContent = `↑ ${map.yTitle}`;
  for (const axis of /** @type {const} */ (["x", "y", "scale"]))
    byId(`heat-${axis}`).replaceChildren(...map[axis].map((label) => element("span", {}, label)));
  byId("heat-ramp").style.background = `linear-gradient(to top, ${map.ramp})`;
  byId("heat-progress", HTMLProgressElement).value = map.progress;
}

/** @param {string} spec */
function fillForm(spec) {
  spec.split(",", parts.length).forEach((value, i) => {
    parts[i].value = value;
  });
  parts[8].disabled = parts[6].value !== "gap";
}

/** @param {import("../core/types").Option[]} knobs */
function fillAxes(knobs) {
  [parts[0], parts[3]].forEach((select, i) => {
    fillSelect(select, knobs, knobs.some(({ value }) => value === select.value) ? select.value : knobs[1 - i].value);
  });
  fillForm(store.state.view.map || parts[0].value);
}

const show = latest(async () => {
  const current = () => openTab() === "map" && shown[0] === store.loaded && shown[1] === store.state.view.map;
  if (openTab() !== "map" || current()) return;
  const { view } = store.state;
  if (shown[1] !== view.map) {
    byId("heat-cursor").hidden = true;
    byId("heat-cell").textContent = "Point at a cell to see its values, and choose it to open that run. Grey has no value.";
  }
  shown = [store.loaded, view.map];
  call("knobs").then(({ knobs }) => fillAxes(knobs)); // the first picture does not wait for this
  ready.value = store.catalogue.maps.find(({ spec }) => spec === view.map)?.name ?? "";
  byId("map-error").textContent = "";
  byId("heat").hidden ||= !view.map;
  try {
    for (let progress = view.map ? 0 : 1; progress < 1; ) {
      const map = await call("map", { view });
      if (!current()) {
        shown = [null, view.map];
        return;
      }
      if (progress === 0) fillForm(map.spec);
      draw(map);
      progress = map.progress;
    }
  } catch (error) {
    if (error instanceof Cancelled) look({ map: "" }); // or the new core would begin it again
    byId("heat").hidden = true;
    byId("map-error").textContent = messageOf(error);
  }
});

const cellIndex = () => String(cursor.row * size + cursor.column);

const describe = latest(async () => {
  byId("heat-cell").textContent = (await call("cell", { text: cellIndex() })).text;
});

/**
 * @param {number} column
 * @param {number} row
 */
function point(column, row) {
  const [x, y] = [column, row].map((n) => Math.max(0, Math.min(Math.floor(n), size - 1)));
  cursor = { column: x, row: y };
  byId("heat-cursor").hidden = false;
  Object.assign(byId("heat-cursor").style, { left: `${(100 * (x + 0.5)) / size}%`, top: `${100 - (100 * (y + 0.5)) / size}%` });
  describe();
}

const openCell = () => edit("cell", cellIndex(), { view: { tick: store.loaded.last, frame: "path", camera: null, range: null } });

/** @param {MouseEvent} event */
const pointAt = ({ offsetX, offsetY }) => point((size * offsetX) / cells.clientWidth, size - (size * offsetY) / cells.clientHeight);

/** @param {KeyboardEvent} event */
function onKey(event) {
  const move = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, 1], ArrowDown: [0, -1] }[event.key];
  const stride = event.shiftKey ? 10 : 1;
  if (move) point(cursor.column + move[0] * stride, cursor.row + move[1] * stride);
  else if (event.key === "Enter" || event.key === " ") openCell();
  else return;
  event.preventDefault();
}

const { maps, measures, rules } = store.catalogue;
fillSelect(ready, [{ value: "", label: "Choose a map…" }, ...maps.map(({ name, title }) => ({ value: name, label: title }))], "");
fillSelect(parts[6], measures, measures[0].value);
fillSelect(
  parts[8],
  rules.map(({ name }) => ({ value: name, label: name })),
  rules[1].name,
);
ready.onchange = () => ready.value && edit("ready-map", ready.value, { view: { tick: 0, frame: "path", camera: null, range: null } });
// Another number has another range; blank ends are those of its slider.
for (const axis of [0, 3]) parts[axis].onchange = () => [1, 2].map((end) => Object.assign(parts[axis + end], { value: "" }));
parts[6].onchange = () => fillForm(parts[0].value);
form.onsubmit = (event) => {
  event.preventDefault();
  // Only what a link can carry unharmed; the core says what is wrong with the rest.
  commit({
    view: {
      map: parts
        .filter(({ disabled }) => !disabled)
        .map(({ value }) =>
          value
            .trim()
            .replace(",", ".")
            .replace(/[^\w.-]/g, "x"),
        )
        .join(),
    },
  });
  byId("map").scrollTop = 0;
};
cells.onpointermove = pointAt;
cells.onclick = (event) => {
  pointAt(event);
  openCell();
};
cells.tabIndex = 0;
cells.onkeydown = onKey;
cells.onfocus = () => byId("heat-cursor").hidden && point(size / 2, size / 2);
on("moment", show);
