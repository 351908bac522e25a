// The menus of fixtures, rules and comparisons.

/** @import { Shown } from "../state/types" */
import { all, button, byId, element, fillSelect } from "../base/dom.js";
import { changes, commit, edit, isTurning } from "../state/changes.js";
import { watch } from "../state/derive.js";
import { chosenView, openNow, openStart, putAside, replace } from "../state/navigation.js";
import { hasSource } from "../state/runs.js";
import { store } from "../state/store.js";

const TRACE = "recording";
const START = "island:";

const presets = byId("preset", HTMLSelectElement);
const rules = byId("rules", HTMLSelectElement);
const versus = byId("versus", HTMLSelectElement);
const custom = element("option", { value: "", disabled: true, selected: true }, "Choose a preset");
const ruleSets = store.catalogue.rules.map(({ name }) => ({ value: name, label: name }));

function listPresets() {
  presets.append(custom);
  for (const group of new Set(store.catalogue.presets.map((preset) => preset.group))) {
    const members = store.catalogue.presets.filter((preset) => preset.group === group);
    presets.append(element("optgroup", { label: group }, ...members.map(({ title, name }) => new Option(title, name))));
  }
}

function listStarts() {
  const { starts } = store.catalogue;
  presets.append(element("optgroup", { label: "The sample island" }, ...starts.map(({ title, name }) => new Option(title, START + name))));
  for (const list of all("[data-starts]")) {
    /** @param {string} name */
    const go = (name) => {
      openFixture(START + name);
      list.closest("dialog")?.close();
    };
    list.append(...starts.map(({ title, name }) => button(title, () => go(name))));
  }
}

/**
 * The rule sets, and what a run has if that is none of them.
 * @param {string} value
 * @param {string} label
 */
function ruleSetsAnd(value, label) {
  const isListed = !value || ruleSets.some((set) => set.value === value);
  return isListed ? ruleSets : [...ruleSets, { value, label }];
}

/**
 * Runs that are shown in passing must not set a menu back, as the next key goes on from its value.
 * @param {Shown} shown
 */
const isPassing = ({ runs }) => isTurning() || !store.state || !hasSource(store.state, runs.source);

/** @param {Shown} shown */
function showMenus(shown) {
  if (isPassing(shown)) return;
  const { runs, state } = shown;
  const { view, recording } = state;
  document.title = `${runs.title} · slopelab`;
  const start = runs.island && !state.edited && store.catalogue.starts.find(({ title }) => runs.title.endsWith(title));
  const listed = start ? START + start.name : runs.preset;
  custom.text = runs.title;
  custom.hidden = Boolean(listed);
  presets.value = listed;

  const own = [runs.rules, ...runs.quirks, ...runs.constants].join();
  fillSelect(rules, ruleSetsAnd(own, runs.series[0].label), own);

  const others = [{ value: "", label: "nothing" }, ...ruleSetsAnd(view.compare, runs.series[1]?.label)];
  if (recording) others.push({ value: TRACE, label: recording.name });
  fillSelect(versus, others, recording && !recording.aside ? TRACE : view.compare);
}

/** @param {string} choice a preset's name, or that of a starting point after START */
function openFixture(choice) {
  const kept = (!store.state?.view.lesson && rules.value) || ruleSets[0].value;
  if (choice.startsWith(START)) return openStart(choice.slice(START.length), kept);
  const [set, ...quirks] = kept.split(",").filter((name) => !name.includes("=")); // a preset has the game's constants
  return replace((job) => openNow(job, `#preset=${choice}&rules=${set}&quirks=${quirks.join()}`, { keep: chosenView() }));
}

/** @param {string} choice */
function compareWith(choice) {
  return commit((state) => {
    if (choice === TRACE && state.recording) {
      return { recording: { ...state.recording, aside: false }, view: { compare: "", tab: "compare" } };
    }
    return { recording: putAside(state), view: choice ? { compare: choice, tab: "compare" } : { compare: "" } };
  });
}

listPresets();
listStarts();
const updateMenus = watch((shown) => [shown.runs, shown.state.recording, isPassing(shown)], showMenus);
changes.addEventListener("idle", updateMenus);
presets.onchange = () => openFixture(presets.value);
rules.onchange = () => edit("rules", rules.value);
versus.onchange = () => compareWith(versus.value);
