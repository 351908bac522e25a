// The sentence, the tabs, and the state in numbers.

import { all, byId, clamp, fillTable, sentenceCase, words } from "../base/dom.js";
import { notify } from "../base/notices.js";
import { amend, look, upToDate } from "../state/changes.js";
import { derive, onShown, openTab, watch } from "../state/derive.js";
import { runJob } from "../state/jobs.js";
import { ask } from "../state/runs.js";
import { store } from "../state/store.js";

/** @typedef {import("../state/types").Shown} Shown */
/** @typedef {import("../state/jobs.js").Job} Job */

const LONG_NOTE = 150; // characters

const tabs = all("[role=tab]");
const first = byId("range-first", HTMLInputElement);
const last = byId("range-last", HTMLInputElement);
const counters = byId("counters", HTMLDetailsElement);
const exact = byId("exact", HTMLInputElement);

/** @param {HTMLElement} tab */
const panelOf = (tab) => tab.getAttribute("aria-controls") ?? "";

/** @param {Shown} shown */
function showRuns({ runs }) {
  byId("title").textContent = runs.note ? `${runs.title}.` : runs.title;
  byId("note").textContent = runs.note;
  byId("warnings").textContent = runs.warnings.map((warning) => `${sentenceCase(warning)}.`).join(" ");
  byId("trust").textContent = store.catalogue.rules.find(({ name }) => name === runs.rules)?.trust ?? "";
  document.body.classList.toggle("recording", runs.capture);
  // A long note scrolls, and what scrolls must be reachable by keyboard.
  if (runs.note.length > LONG_NOTE) byId("about").tabIndex = 0;
  else byId("about").removeAttribute("tabindex");
}

/** @param {Shown} shown */
function showMoment({ moment, runs }) {
  const told = moment.sentence.map((span) => span.text).join("");
  // Rewriting the same words would have a screen reader say them again.
  if (byId("headline").textContent !== moment.headline || byId("sentence").textContent !== told) {
    byId("headline").textContent = moment.headline;
    byId("sentence").replaceChildren(...words(moment.sentence));
  }
  fillTable(byId("state-table"), moment.lines, runs.series);
}

/** @param {Shown} shown */
function showTabs(shown) {
  for (const tab of tabs) {
    const selected = panelOf(tab) === openTab(shown);
    tab.ariaSelected = String(selected);
    tab.tabIndex = selected ? 0 : -1;
    byId(panelOf(tab)).hidden = !selected;
  }
}

/**
 * @param {Job} job
 * @param {Shown} shown
 */
async function showCounters(job, { state, runs }) {
  const { range } = state.view;
  if (!("typing" in first.dataset)) first.value = String(range?.first ?? 0);
  if (!("typing" in last.dataset)) last.value = String(range?.last ?? runs.last);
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

/** @param {string} tab */
function chooseTab(tab) {
  look(({ frame }) => {
    // The editor's handles are at the start, so it needs the whole path in sight.
    if (tab === "edit" && frame === "body") return { tab, step: -1, frame: "path", camera: null };
    return { tab, step: -1 };
  });
}

function startTabs() {
  tabs.forEach((tab, i) => {
    tab.onclick = () => chooseTab(panelOf(tab));
    tab.onkeydown = (event) => {
      const move = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
      if (!move) return;
      event.preventDefault();
      const next = tabs[(i + tabs.length + move) % tabs.length];
      next.focus();
      next.click();
    };
  });
}

/** @param {Job} job */
async function copyValues(job) {
  const { runs, moment } = await upToDate(job);
  const { text } = await ask(job, runs, "values", { tick: moment.tick });
  await navigator.clipboard.writeText(text);
  notify("Copied the exact values.", "brief");
}

export function startStory() {
  watch(({ runs }) => [runs], showRuns);
  watch((shown) => [openTab(shown)], showTabs);
  onShown(showMoment);
  counters.ontoggle = derive(
    { slot: "counters" },
    (shown) => (counters.open && openTab(shown) === "state" ? [shown.runs, shown.state.view.range] : []),
    showCounters,
  );
  first.onchange = () => chooseEnd(first);
  last.onchange = () => chooseEnd(last);
  exact.onchange = () => amend(() => ({ exact: exact.checked }));
  byId("copy-state").onclick = () => runJob({ slot: "copy" }, copyValues);
  startTabs();
}
