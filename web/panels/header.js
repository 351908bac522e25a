// The menus of fixtures, rules and comparisons.

import { byId, element, fillSelect } from "../base/dom.js";
import { commit, edit, on, open, store } from "../state/store.js";

const presets = byId("preset", HTMLSelectElement);
const rules = byId("rules", HTMLSelectElement);
const versus = byId("versus", HTMLSelectElement);
const custom = element("option", { value: "", disabled: true, selected: true }, "Choose a preset");
presets.append(custom);
for (const group of new Set(store.catalogue.presets.map((preset) => preset.group))) {
  const members = store.catalogue.presets.filter((preset) => preset.group === group);
  presets.append(element("optgroup", { label: group }, ...members.map(({ title, name }) => new Option(title, name))));
}
const ruleSets = store.catalogue.rules.map(({ name }) => ({ value: name, label: name }));

/**
 * The rule sets, and what a run has if that is none of them.
 * @param {string} value
 * @param {string} label
 */
const choices = (value, label) => (!value || ruleSets.some((set) => set.value === value) ? ruleSets : [...ruleSets, { value, label }]);

on("load", () => {
  const { title, preset, runs, quirks } = store.loaded;
  const own = [store.loaded.rules, ...(quirks ?? [])].join();
  const other = store.state.recording ? "recording" : store.state.view.compare;
  document.title = `${title} · slopelab`;
  Object.assign(custom, { text: title, hidden: Boolean(preset) });
  presets.value = preset ?? "";
  fillSelect(rules, choices(own, runs[0].label), own);
  fillSelect(versus, [{ value: "", label: "nothing" }, ...choices(other, runs[1]?.label)], other);
});

presets.onchange = () => {
  const view = store.state?.view;
  const keep = view && !view.lesson ? { tab: view.tab, compare: view.compare } : {};
  open(`#preset=${presets.value}&rules=${(view?.lesson ? null : store.loaded?.rules) ?? ruleSets[0].value}`, { keep });
};
rules.onchange = () => edit("rules", rules.value);
versus.onchange = () => commit({ recording: null, view: { compare: versus.value, ...(versus.value && { tab: "compare" }) } });
