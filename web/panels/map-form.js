// Choosing a map: a ready-made one, or one of the fixture that is open.

/** @import { Form, Job, Shown } from "../state/types" */
import { byId, fillSelect } from "../base/dom.js";
import { messageOf, notify } from "../base/notices.js";
import { commitFromCore, WHOLE_PATH } from "../state/changes.js";
import { derive, openTab } from "../state/derive.js";
import { endJob } from "../state/jobs.js";
import { putAside, tellOfEditsLeft } from "../state/navigation.js";
import { store } from "../state/store.js";
import { restoreTyping } from "./typing.js";

const form = byId("map-form", HTMLFormElement);
const ready = byId("ready-map", HTMLSelectElement);

/** @param {string} name */
const menu = (name) => /** @type {HTMLSelectElement} */ (form.elements.namedItem(name));
/** @param {string} name */
const box = (name) => /** @type {HTMLInputElement} */ (form.elements.namedItem(name));
/** @param {"x" | "y"} name */
const axisNamed = (name) => ({ name, knob: menu(name), from: box(`${name}From`), to: box(`${name}To`) });

const across = axisNamed("x");
const up = axisNamed("y");
const measure = menu("measure");
const versus = menu("versus");
const size = box("size");

/** @type {string | null} The spec that the form was filled from. The user's changes stay until there is another. */
let filledFrom = null;

/** @returns {Form} */
function readForm() {
  /** @param {typeof across} axis */
  const read = ({ knob, from, to }) => ({ knob: knob.value, from: from.value, to: to.value });
  return { x: read(across), y: read(up), measure: measure.value, size: size.value, versus: versus.value };
}

function enableVersus() {
  versus.disabled = measure.value !== "gap";
}

/**
 * @param {Job} job
 * @param {Shown} shown
 */
async function showForm(job, { state }) {
  const spec = state.view.map;
  ready.value = store.catalogue.maps.find((map) => map.spec === spec)?.name ?? "";
  const { knobs, form: values } = await job.call("mapForm", { fixture: state.fixture, spec });
  const isNewSpec = filledFrom === null || (spec !== "" && spec !== filledFrom);
  filledFrom = spec;
  // Both numbers stay or neither, as one that stayed might be the other's default.
  const keeps = !isNewSpec && [across, up].every(({ knob }) => knobs.some(({ value }) => value === knob.value));
  for (const { name, knob, from, to } of [across, up]) {
    fillSelect(knob, knobs, keeps ? knob.value : values[name].knob);
    if (keeps) continue;
    from.value = values[name].from;
    to.value = values[name].to;
  }
  if (isNewSpec) {
    measure.value = values.measure;
    size.value = values.size;
    versus.value = values.versus || versus.value;
  }
  for (const field of form.querySelectorAll("input")) restoreTyping(field);
  enableVersus();
}

/** @param {string} name */
function openReadyMap(name) {
  endJob("open");
  commitFromCore(async (job, state) => {
    const { fixture, spec, notice } = await job.call("readyMap", { name, fixture: state.fixture });
    notify(notice);
    tellOfEditsLeft(state);
    const view = { map: spec, mapCell: null, tick: 0, ...WHOLE_PATH };
    return { fixture, edited: false, recording: putAside(state), view };
  });
}

/** @param {SubmitEvent} event */
function submit(event) {
  event.preventDefault();
  const typed = readForm();
  byId("map-error").textContent = "";
  commitFromCore(
    async (job, { fixture, view }) => {
      const { spec } = await job.call("mapSpec", { fixture, form: typed });
      byId("map").scrollTop = 0;
      return { view: { map: spec, mapCell: spec === view.map ? view.mapCell : null } };
    },
    {
      onError(error) {
        byId("map-error").textContent = messageOf(error);
      },
    },
  );
}

const { maps, measures, rules } = store.catalogue;
const ruleSets = rules.map(({ name }) => ({ value: name, label: name }));
fillSelect(ready, [{ value: "", label: "Choose a map…" }, ...maps.map(({ name, title }) => ({ value: name, label: title }))], "");
fillSelect(measure, measures, measures[0].value);
fillSelect(versus, ruleSets, ruleSets[1].value);
ready.onchange = () => ready.value && openReadyMap(ready.value);
measure.onchange = enableVersus;
form.onsubmit = submit;
for (const { knob, from, to } of [across, up]) {
  // Another number has another range; blank ends are those of its slider.
  knob.onchange = () => {
    from.value = "";
    to.value = "";
  };
}
derive({ slot: "map form" }, (shown) => (openTab(shown) === "map" ? [shown.state.fixture, shown.state.view.map] : []), showForm);
