// Lessons and the glossary. What they say and show is data in the core.

import { button, byId, element, fillTable, words } from "../base/dom.js";
import { latest, notify } from "../base/notices.js";
import { call } from "../core/core.js";
import { editQueue } from "../state/edits.js";
import { commit, look, on, open, seek, store } from "../state/store.js";
import { showFields } from "./form.js";

const { lessons, glossary } = await call("syllabus");

/** @type {{step: unknown, verdict: string}} The step whose question has been answered. */
let answered = { step: null, verdict: "" };
/** @type {unknown} */
let shownStep = null;
let dragged = false;

const sendEdit = editQueue(
  (message) => notify(message, "error"),
  () => {
    dragged = true;
    return { step: store.state.view.step };
  },
);

/** @param {number[]} place */
const fragmentOf = ([lesson, step]) => `#lesson=${lesson}&step=${step}`;

/** Every step of every lesson, in order. */
const places = () => lessons.flatMap(({ steps }, i) => Array.from({ length: steps }, (_, step) => [i + 1, step + 1]));

/**
 * @param {NonNullable<import("../core/types").View["lesson"]>} place
 * @param {NonNullable<import("../core/types").Replies["lesson"]["ask"]>} ask
 */
function optionButtons(place, { options, answer }) {
  return options.map((option, i) =>
    button(option, async () => {
      // The view's place is how an answered step is recognised, so it is kept.
      answered = { step: place, verdict: `${i === answer ? "Right" : "Not quite. The answer is"}: ${options[answer]}` };
      await open(fragmentOf([place.lesson, place.step]), { arrived: true, answered: true, keep: { lesson: place } });
      byId("lesson-title").focus();
    }),
  );
}

const show = latest(async () => {
  const { view } = store.state;
  const place = view.lesson;
  document.body.classList.toggle("teaching", Boolean(place));
  if (!place) {
    byId("lesson").hidden = true;
    document.body.classList.remove("asking");
    return;
  }
  const step = await call("lesson", { view });
  const ask = answered.step === place ? undefined : step.ask;
  if (shownStep !== place || document.body.classList.contains("asking") !== Boolean(ask)) {
    const lesson = lessons[place.lesson - 1];
    document.body.classList.toggle("asking", Boolean(ask));
    byId("lesson").hidden = false;
    byId("lesson-place").textContent = `Lesson ${place.lesson}: ${lesson.title} · step ${place.step} of ${lesson.steps}`;
    byId("lesson-title").textContent = ask ? "Predict it" : step.title;
    byId("lesson-verdict").textContent = answered.step === place ? answered.verdict : "";
    byId("lesson-text").replaceChildren(...words(ask?.text ?? step.text));
    byId("lesson-options").replaceChildren(...(ask ? optionButtons(place, ask) : []));
    const index = places().findIndex((other) => other.join() === [place.lesson, place.step].join());
    const [previous, next] = [places()[index - 1], places()[index + 1]];
    Object.assign(byId("lesson-back"), { disabled: !previous, onclick: () => open(fragmentOf(previous)) });
    Object.assign(byId("lesson-next"), {
      textContent: next ? (next[1] === 1 ? "Next lesson" : "Next") : "Finish",
      onclick: next ? () => open(fragmentOf(next)) : leave,
    });
  }
  shownStep = place;
  showFields(byId("lesson-controls"), step.controls ?? [], (id, value, control) =>
    id === "tick" ? seek(Number(value) || 0) : sendEdit(id, value, control),
  );
  fillTable(byId("lesson-readouts"), step.readouts, store.loaded.runs);
  if (dragged && step.seek >= 0 && step.seek !== view.tick) look({ tick: step.seek });
  dragged = false;
});

const leave = () => commit({ view: { lesson: null, hidden: null } });

/** @param {Event} event */
function showTerm({ target }) {
  const term = glossary.find(({ id }) => target instanceof HTMLElement && id === target.dataset.term);
  if (!term) return;
  byId("term-name").textContent = term.name;
  byId("term-meaning").textContent = term.meaning;
  byId("term", HTMLDialogElement).showModal();
}

const close = () => byId("lessons", HTMLDialogElement).close();
byId("lesson-list").append(
  ...lessons.map(({ title }, i) => element("li", {}, element("a", { href: fragmentOf([i + 1, 1]), onclick: close }, title))),
);
byId("glossary").append(...glossary.flatMap(({ name, meaning }) => [element("dt", {}, name), element("dd", {}, meaning)]));
byId("lesson-leave").onclick = leave;
byId("lesson-text").onclick = showTerm;
on("moment", show);
