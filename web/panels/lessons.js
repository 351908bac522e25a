// Lessons and the glossary. What they say and show is data in the core.

/** @import { Choice, Job, LessonReply, Shown } from "../state/types" */
import { button, byId, element, fillTable, isEmbedded, onFirstClick, words } from "../base/dom.js";
import { call } from "../core/core.js";
import { commit, edit, isLatest } from "../state/changes.js";
import { derive } from "../state/derive.js";
import { open } from "../state/navigation.js";
import { ask } from "../state/runs.js";
import { showDialog } from "./dialogs.js";
import { reportingTo, showFields } from "./form.js";
import { goTo } from "./transport.js";

const { lessons, glossary } = await call("syllabus", {});
const controls = byId("lesson-controls");
const problem = byId("lesson-error");

const leave = () => commit(() => ({ view: { lesson: null, hidden: [] } }));

/**
 * The step's mark is sought in the same change as the edit, so the two cannot come apart.
 * @type {import("./form.js").Send}
 */
function send(id, value, origin) {
  const how = reportingTo(problem, origin);
  if (id === "tick") goTo(Number(value) || 0);
  else edit(id, value, { ...how, also: { seek: controls.dataset.seek } });
}

/** @param {Choice} option */
function optionButton({ label, link }) {
  return button(label, () => {
    byId("lesson-title").focus({ preventScroll: isEmbedded });
    open(link);
  });
}

/** @param {LessonReply} step */
function showWords(step) {
  // Rewriting the same words would have a screen reader say them again, and would drop the focus.
  const identity = `${step.place} ${step.title} ${step.verdict}`;
  const before = byId("lesson").dataset.identity;
  if (before === identity) return;
  byId("lesson").dataset.identity = identity;
  byId("lesson-place").textContent = step.place;
  byId("lesson-title").textContent = step.title;
  byId("lesson-verdict").textContent = step.verdict;
  byId("lesson-text").replaceChildren(...words(step.text));
  byId("lesson-options").replaceChildren(...step.options.map(optionButton));
  byId("lesson-back", HTMLButtonElement).disabled = !step.previous;
  byId("lesson-back").onclick = onFirstClick(() => open(step.previous));
  byId("lesson-next").textContent = step.next.label;
  byId("lesson-next").onclick = onFirstClick(() => (step.next.link ? open(step.next.link) : leave()));
  if (before && !isEmbedded) bringIntoSight(); // neither a page that has just opened nor a frame's host may scroll
}

/** Next is below the words, so on a small screen the new ones may begin out of sight. */
function bringIntoSight() {
  for (const id of ["lesson-text", "lesson-place"]) byId(id).scrollIntoView({ block: "nearest" });
}

/** @param {LessonReply | null} step */
function showFrame(step) {
  byId("lesson").hidden = !step;
  document.body.classList.toggle("teaching", step !== null);
  document.body.classList.toggle("asking", step !== null && step.options.length > 0);
}

/**
 * @param {Job} job
 * @param {Shown} shown
 */
async function showStep(job, shown) {
  const { runs, state } = shown;
  if (!state.view.lesson) return showFrame(null);
  const step = await ask(job, runs, "lesson", { view: state.view });
  showFrame(step);
  showWords(step);
  controls.dataset.seek = step.seek;
  if (isLatest(shown)) problem.textContent = ""; // as the controls are about to get their real values
  showFields(controls, step.controls, send, isLatest(shown));
  fillTable(byId("lesson-readouts"), step.readouts, runs.series);
}

/** @param {Event} event */
function showTerm({ target }) {
  const term = glossary.find(({ id }) => target instanceof HTMLElement && id === target.dataset.term);
  if (!term) return;
  byId("term-name").textContent = term.name;
  byId("term-meaning").textContent = term.meaning;
  showDialog("term");
}

/** @param {Choice} lesson */
function lessonItem({ label, link }) {
  return element("li", {}, element("a", { href: link, onclick: () => byId("lessons", HTMLDialogElement).close() }, label));
}

byId("lesson-list").append(...lessons.map(lessonItem));
byId("glossary").append(...glossary.flatMap(({ name, meaning }) => [element("dt", {}, name), element("dd", {}, meaning)]));
byId("lesson-leave").onclick = leave;
byId("lesson-text").onclick = showTerm;
derive({ slot: "lesson" }, ({ runs, state }) => (state.view.lesson ? [runs, state.view] : [null]), showStep);
