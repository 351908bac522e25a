// The State tab's controls: exact values, copying, and the counters over a range of ticks.

/** @import { Job, Shown } from "../state/types" */
import { byId, clamp, fillTable, writeToClipboard } from "../base/dom.js";
import { notify } from "../base/notices.js";
import { amend, look, upToDate } from "../state/changes.js";
import { derive, openTab } from "../state/derive.js";
import { runJob } from "../state/jobs.js";
import { ask } from "../state/runs.js";
import { store } from "../state/store.js";
import { isTyping } from "./typing.js";

const first = byId("range-first", HTMLInputElement);
const last = byId("range-last", HTMLInputElement);
const counters = byId("counters", HTMLDetailsElement);
const exact = byId("exact", HTMLInputElement);

/**
 * @param {Job} job
 * @param {Shown} shown
 */
async function showCounters(job, { state, runs }) {
  const { range } = state.view;
  if (!isTyping(first)) first.value = String(range?.first ?? 0);
  if (!isTyping(last)) last.value = String(range?.last ?? runs.last);
  const { lines } = await ask(job, runs, "counters", { range });
  fillTable(byId("counter-table"), lines, runs.series);
}

/**
 * The end that was typed stands, and pushes the other before it.
 * @param {HTMLInputElement} input
 */
function chooseEnd(input) {
  const end = store.shown?.runs.last ?? 0;
  const typed = clamp(Math.round(Number(input.value)), 0, end);
  input.value = String(typed);
  look((view) => {
    const range = view.range ?? { first: 0, last: end };
    if (input === first) return { range: { first: typed, last: Math.max(range.last, typed) } };
    return { range: { first: Math.min(range.first, typed), last: typed } };
  });
}

/**
 * Copies the core's text about the tick on screen.
 * @param {"values" | "location"} name
 * @param {(text: string) => string} confirmation
 */
function copy(name, confirmation) {
  runJob({ slot: "copy" }, async (job) => {
    const reply = upToDate(job).then(({ runs, moment }) => ask(job, runs, name, { tick: moment.tick }));
    const copied = await writeToClipboard(reply.then(({ text }) => text));
    const { text } = await job.wait(reply);
    if (copied) notify(confirmation(text), "brief");
    else notify(`The browser did not allow copying. Here is the text:\n${text}`);
  });
}

counters.ontoggle = derive(
  { slot: "counters" },
  (shown) => (counters.open && openTab(shown) === "state" ? [shown.runs, shown.state.view.range] : []),
  showCounters,
);
first.onchange = () => chooseEnd(first);
last.onchange = () => chooseEnd(last);
exact.onchange = () => amend(() => ({ exact: exact.checked }));
byId("copy-state").onclick = () => copy("values", () => "Copied the exact values.");
byId("copy-location").onclick = () => copy("location", (text) => `Copied, for @teleloc: ${text}`);
