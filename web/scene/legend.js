// The legend, whose entries switch their layers, and the camera's buttons.

/** @import { Shown } from "../state/types" */
import { all, button, byId, tint } from "../base/dom.js";
import { look } from "../state/changes.js";
import { onShown } from "../state/derive.js";
import { store } from "../state/store.js";

/**
 * The legend's entries for the present runs. A lesson lists only what its step is about.
 * @param {Shown} shown
 */
export function legendEntries({ runs, moment, state: { view } }) {
  const layers = [...runs.layers, ...moment.layers];
  return store.catalogue.styles
    .filter(({ name }) => layers.includes(name))
    .map(({ name, symbol, label }) => ({
      name,
      symbol,
      label: name === "other" ? runs.series[1].label : label,
      on: !view.hidden.includes(name),
    }))
    .filter(({ name, on }) => on || !moment.unlisted.includes(name));
}

/** @param {string} name */
function layerButton(name) {
  const toggle = () =>
    look(({ hidden }) => ({ hidden: hidden.includes(name) ? hidden.filter((other) => other !== name) : [...hidden, name] }));
  return tint(button("", toggle), name);
}

const layerButtons = new Map(store.catalogue.styles.map(({ name }) => [name, layerButton(name)]));
const magnify = button("Magnify small things", () => look(({ plain }) => ({ plain: !plain })));
const cameras = all("#cameras button");

/** @param {Shown} shown */
function showButtons(shown) {
  const { view, frame, plain } = shown.state.view;
  const entries = legendEntries(shown);
  for (const [name, each] of layerButtons) {
    const entry = entries.find((other) => other.name === name);
    each.hidden = !entry;
    if (!entry) continue;
    each.textContent = `${entry.symbol} ${entry.label}`;
    each.ariaLabel = entry.label;
    each.ariaPressed = String(entry.on);
  }
  magnify.ariaPressed = String(!plain);
  for (const each of cameras) each.ariaPressed = String(each.dataset.view === view || each.dataset.frame === frame);
}

byId("legend").append(...layerButtons.values(), magnify);
for (const each of cameras) each.onclick = () => look({ ...each.dataset, camera: null });
onShown(showButtons);
