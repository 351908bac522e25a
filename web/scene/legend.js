// The legend, whose entries switch their layers, and the camera's buttons.

import { all, button, byId, tint } from "../base/dom.js";
import { look, on, store } from "../state/store.js";

/** The legend's entries for the present runs. A lesson lists only what it shows. */
export function legendEntries() {
  const { hidden, lesson, tab } = store.state.view;
  const layers = tab === "edit" ? [...store.loaded.layers, "handle"] : store.loaded.layers;
  return store.catalogue.styles
    .map((style) => ({
      ...style,
      label: style.name === "other" ? store.loaded.runs[1]?.label : style.label,
      shown: !hidden?.includes(style.name),
    }))
    .filter(({ name, shown }) => layers.includes(name) && (shown || !lesson));
}

/** @param {string} name */
function toggle(name) {
  const hidden = store.state.view.hidden ?? [];
  look({ hidden: hidden.includes(name) ? hidden.filter((other) => other !== name) : [...hidden, name] });
}

const buttons = new Map(
  store.catalogue.styles.map(({ name }) => [
    name,
    tint(
      button("", () => toggle(name)),
      name,
    ),
  ]),
);
const magnify = button("Magnify small things", () => look({ plain: !store.state.view.plain }));
byId("legend").append(...buttons.values(), magnify);
const cameras = all("#cameras button");
for (const each of cameras) each.onclick = () => look({ ...each.dataset, camera: null });

on("moment", () => {
  const { view, frame, plain } = store.state.view;
  const entries = legendEntries();
  for (const [name, each] of buttons) {
    const entry = entries.find((other) => other.name === name);
    Object.assign(
      each,
      { hidden: !entry },
      entry && { textContent: `${entry.symbol} ${entry.label}`, ariaLabel: entry.label, ariaPressed: String(entry.shown) },
    );
  }
  magnify.ariaPressed = String(!plain);
  for (const each of cameras) each.ariaPressed = String(each.dataset.view === view || each.dataset.frame === frame);
});
