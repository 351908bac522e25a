// The Edit tab.

/** @import { Job, Shown } from "../state/types" */
import { byId, element, onFirstClick } from "../base/dom.js";
import { commitFromCore, edit, isLatest, look, upToDate, WHOLE_PATH } from "../state/changes.js";
import { derive, openTab, watch } from "../state/derive.js";
import { canReach } from "../state/history.js";
import { runJob } from "../state/jobs.js";
import { open, putAside, redo, undo } from "../state/navigation.js";
import { ask } from "../state/runs.js";
import "./drive.js";
import { reportingTo, showFields } from "./form.js";
import "./json.js";
import { addObject, modelText } from "./objects.js";

const AFTER_A_SHAPE = { view: { tick: 15, ...WHOLE_PATH, map: "", object: "" } };

/** @type {import("./form.js").Send} */
function sendEdit(id, value, origin) {
  const how = reportingTo(byId("edit-error"), origin);
  if (id === "object") look({ object: value });
  else if (id === "open") open(value);
  else if (id === "model") addObject("add.model", (job) => modelText(job, value), how);
  else if (id.startsWith("add.")) addObject(id, () => value, how);
  else edit(id, value, { ...how, also: viewAfter(id) });
}

/** @param {string} id of an edit */
function viewAfter(id) {
  if (id === "shape") return AFTER_A_SHAPE;
  // The next object takes the number of one that is removed.
  return /^object\d+-remove$/.test(id) ? { view: { step: -1, object: "" } } : undefined;
}

/** The titles of the sections that are unfolded. */
let opened = ["Shape and movement"];
const OBJECTS = "Objects";

/** @param {string} title */
function addSection(title) {
  const section = element(
    "details",
    { open: opened.includes(title), ariaLabel: title },
    element("summary", {}, title),
    element("div", { className: "fields" }),
  );
  section.ontoggle = () => {
    opened = opened.filter((other) => other !== title);
    if (section.open) opened.push(title);
    redrawForm();
  };
  return byId("form").appendChild(section);
}

/**
 * @param {Job} job
 * @param {Shown} shown
 */
async function showForm(job, shown) {
  const { sections } = await job.call("form", { fixture: shown.state.fixture, open: opened, object: shown.state.view.object });
  while (byId("form").children.length > sections.length) byId("form").lastChild?.remove(); // a place has no terrain to edit
  sections.forEach(({ title, columns, fields }, i) => {
    const section = byId("form").children[i] ?? addSection(title);
    const holder = /** @type {HTMLElement} */ (section.lastChild);
    holder.style.setProperty("--columns", String(columns));
    if (fields.length > 0) showFields(holder, fields, sendEdit, isLatest(shown));
  });
}

/** @param {Shown} shown */
function revealChosenObject({ state }) {
  if (!state.view.object) return;
  const section = byId("form").querySelector(`[aria-label="${OBJECTS}"]`);
  if (section instanceof HTMLDetailsElement) {
    section.open = true;
    section.scrollIntoView({ block: "start" });
  } else {
    opened = [OBJECTS];
  }
}

/** @param {Job} job */
async function startFromHere(job) {
  const { runs, moment } = await upToDate(job);
  await commitFromCore(async (turn, state) => {
    const { fixture } = await ask(turn, runs, "startFrom", { tick: moment.tick });
    return { fixture, recording: putAside(state), view: { tick: 0, step: -1, range: null } };
  });
}

watch(({ state }) => [state.view.object], revealChosenObject);
const redrawForm = derive(
  { slot: "form" },
  (shown) => (openTab(shown) === "edit" ? [shown.state.fixture, shown.state.view.object, opened] : []),
  showForm,
);
watch(
  ({ state }) => [state.entry, canReach(state.entry + 1)],
  ({ state }) => {
    byId("edit-error").textContent = "";
    byId("undo", HTMLButtonElement).disabled = !canReach(state.entry - 1);
    byId("redo", HTMLButtonElement).disabled = !canReach(state.entry + 1);
  },
);
byId("undo").onclick = undo;
byId("redo").onclick = redo;
byId("from-here").onclick = onFirstClick(() => runJob({ slot: "open" }, startFromHere));
