// The Edit tab.

import { byId, element, isTextField, onFirstClick } from "../base/dom.js";
import { messageOf } from "../base/notices.js";
import { commit, edit, isLatest, upToDate } from "../state/changes.js";
import { derive, openTab, watch } from "../state/derive.js";
import { canReach } from "../state/history.js";
import { runJob } from "../state/jobs.js";
import { putAside, redo, undo } from "../state/navigation.js";
import { ask } from "../state/runs.js";
import "./drive.js";
import { showFields } from "./form.js";
import "./json.js";

/** @typedef {import("../state/types").Shown} Shown */
/** @typedef {import("../state/jobs.js").Job} Job */

const AFTER_A_SHAPE = { view: { tick: 15, step: -1, frame: "path", camera: null, range: null, map: "" } };

/**
 * Applies an edit from the form or a drag in the scene.
 * @type {import("./form.js").Send}
 */
export function sendEdit(id, value, { gesture, control } = {}) {
  byId("edit-error").textContent = "";
  edit(id, value, {
    gesture,
    isTyped: isTextField(control ?? null),
    also: id === "shape" ? AFTER_A_SHAPE : undefined,
    onError(error) {
      control?.setAttribute("aria-invalid", "true");
      byId("edit-error").textContent = messageOf(error);
    },
  });
}

/** The titles of the sections that are unfolded. */
let opened = ["Shape and movement"];

/** @param {string} title */
function addSection(title) {
  const section = element(
    "details",
    { open: opened.includes(title) },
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
  const { sections } = await job.call("form", { fixture: shown.state.fixture, open: opened });
  sections.forEach(({ title, columns, fields }, i) => {
    const section = byId("form").children[i] ?? addSection(title);
    const holder = /** @type {HTMLElement} */ (section.lastChild);
    holder.style.setProperty("--columns", String(columns));
    if (fields.length > 0) showFields(holder, fields, sendEdit, isLatest(shown));
  });
}

/** @param {Job} job */
async function startFromHere(job) {
  const { runs, moment } = await upToDate(job);
  const { fixture } = await ask(job, runs, "startFrom", { tick: moment.tick });
  await commit((state) => ({ fixture, recording: putAside(state), view: { tick: 0, step: -1, range: null } }));
}

const redrawForm = derive({ slot: "form" }, (shown) => (openTab(shown) === "edit" ? [shown.state.fixture, opened] : []), showForm);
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
