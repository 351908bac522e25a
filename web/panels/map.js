// The Map tab: a heat map of many runs, filled in a slice at a time.

/** @import { Job, MapReply, Shown } from "../state/types" */
import { byId, element } from "../base/dom.js";
import { derive } from "../state/derive.js";
import { ask } from "../state/runs.js";
import { cancelMap, noteFinished } from "./map-cancel.js";
import { mapKey, showFault, specInSight } from "./map-cells.js";
import "./map-form.js";

const canvas = byId("heat-canvas", HTMLCanvasElement);
const progress = byId("heat-progress", HTMLProgressElement);

/** @param {MapReply} map */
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
  const measureMore = () => ask(job, shown.runs, "map", { spec, chosen: shown.state.view.mapCell });
  let next = measureMore();
  for (;;) {
    const map = await next;
    if (map.progress < 1) next = measureMore(); // the core need not wait for the drawing
    draw(map);
    if (map.progress === 1) break;
    job.progress(map.progress);
  }
  noteFinished(shown);
}

derive(
  { slot: "map", label: "Mapping…", onCancel: cancelMap, onError: showFault },
  (shown) => (specInSight(shown) ? mapKey(shown) : [null]),
  showMap,
);
