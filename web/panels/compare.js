// Two runs side by side: their first difference, and the search for a cause.

/** @import { BlameReply, Departure, Finding, Runs, Shown } from "../state/types" */
import { asSentences, button, byId, element, fillTable, sentenceCase, words } from "../base/dom.js";
import { commit, edit, look, upToDate } from "../state/changes.js";
import { onRuns, onShown, watch } from "../state/derive.js";
import { runJob } from "../state/jobs.js";
import { ask, hasSource } from "../state/runs.js";
import { store } from "../state/store.js";
import "./quirks.js";
import "./sweeps.js";
import { goTo, goToFirstDifference } from "./transport.js";

const NO_SECOND_RUN = "Choose a second rule set above, switch on a quirk for a second run below, or bring your own client's trace.";

const eachTick = byId("each-tick", HTMLInputElement);

/** @type {WeakMap<Runs, BlameReply>} */
const blamed = new WeakMap();

/** @param {Departure} departure */
const departureRow = ({ tick, fields }) =>
  element(
    "li",
    {},
    button(`Tick ${tick}`, () => goTo(tick)),
    ` ${fields}`,
  );

/** @param {Shown} shown */
function showDifference({ runs: { difference } }) {
  byId("verdict").textContent = sentenceCase(difference?.verdict ?? NO_SECOND_RUN);
  byId("two-runs").hidden = !difference;
  if (!difference) return;
  byId("coverage").textContent = asSentences(difference.warnings);
  byId("departures").replaceChildren(...difference.departures.map(departureRow));
  byId("first-difference").hidden = difference.first < 0;
  byId("blame").hidden = difference.first < 0;
  byId("paths-part").hidden = difference.parts < 0;
  byId("paths-part").onclick = () => goTo(difference.parts);
  const inTree = button("Show this step in the tree", () => look({ tab: "steps" }), { className: "quiet" });
  byId("first-step").replaceChildren(...difference.steps.map((spans) => element("p", {}, ...words(spans))), inTree);
}

/** @param {Shown} shown */
function showMoment({ state, runs, moment }) {
  eachTick.checked = state.view.eachTick;
  const { difference } = runs;
  if (!difference) return;
  byId("first-step").hidden = moment.step < 0 || moment.tick !== difference.first || moment.step !== difference.step;
  fillTable(byId("compare-table"), moment.lines, runs.series);
}

/** @param {Finding} finding */
const findingCard = ({ headline, notes, evidence }) =>
  element(
    "div",
    { className: "finding" },
    element("strong", {}, headline),
    element("p", {}, notes.join(" ")),
    element("p", { className: "hint lines" }, evidence.join("\n")),
  );

/** @param {Shown} shown */
function showBlame({ runs }) {
  const found = blamed.get(runs);
  const parts = found ? [...found.findings.map(findingCard), element("p", { className: "lines" }, found.lines.join("\n"))] : [];
  byId("blame-result").replaceChildren(...parts);
  byId("apply-blame").hidden = !found?.rules;
  byId("apply-blame").onclick = () => {
    byId("blame").focus();
    if (found) edit("rules", found.rules);
  };
}

const redrawBlame = watch(({ runs }) => [runs, blamed.get(runs)], showBlame);

function blame() {
  /** @type {Runs | undefined} */
  let runs;
  const wanted = () => !runs || (store.state !== null && !store.state.driven && hasSource(store.state, runs.source));
  runJob({ slot: "blame", wanted }, async (job) => {
    ({ runs } = await upToDate(job));
    if (!runs.difference) return;
    let reply;
    do {
      job.progress(reply?.progress ?? 0, "Looking for the cause…");
      reply = await ask(job, runs, "blame", {});
    } while (reply.lines.length === 0);
    blamed.set(runs, reply);
    redrawBlame();
  });
}

byId("trust-list").append(...store.catalogue.rules.flatMap(({ name, trust }) => [element("dt", {}, name), element("dd", {}, trust)]));
eachTick.onchange = () => {
  const view = { eachTick: eachTick.checked, step: -1 };
  commit(() => ({ view }));
};
byId("blame").onclick = blame;
byId("first-difference").onclick = goToFirstDifference;
onRuns(showDifference);
onShown(showMoment);
