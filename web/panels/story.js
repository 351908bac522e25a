// The sentence, the tabs, and the state in numbers.

import { all, byId, fillTable, sentenceCase, words } from "../base/dom.js";
import { latest, notify } from "../base/notices.js";
import { call } from "../core/core.js";
import { look, on, refresh, store } from "../state/store.js";

const tabs = all("[role=tab]");
const first = byId("range-first", HTMLInputElement);
const last = byId("range-last", HTMLInputElement);
const counters = byId("counters", HTMLDetailsElement);

/** The tab whose panel is in sight, if any. */
export function openTab() {
  if (!store.state || store.state.view.lesson) return "";
  return store.loaded.tracks ? "state" : store.state.view.tab;
}

function showRuns() {
  const { title, note, warnings, tracks, rules } = store.loaded;
  byId("title").textContent = `${title}${note ? "." : ""}`;
  byId("note").textContent = note;
  byId("warnings").textContent = (warnings ?? []).map((warning) => `${sentenceCase(warning)}.`).join(" ");
  byId("trust").textContent = store.catalogue.rules.find(({ name }) => name === rules)?.trust ?? "";
  document.body.classList.toggle("recording", Boolean(tracks));
}

function showMoment() {
  const { headline, sentence, lines } = store.moment;
  const told = sentence.map((span) => span.text).join("");
  // Rewriting the same words would have a screen reader say them again.
  if (byId("headline").textContent !== headline || byId("sentence").textContent !== told) {
    byId("headline").textContent = headline;
    byId("sentence").replaceChildren(...words(sentence));
  }
  for (const tab of tabs) {
    const selected = tab.id === `tab-${openTab()}`;
    Object.assign(tab, { ariaSelected: String(selected), tabIndex: selected ? 0 : -1 });
    byId(tab.id.slice(4)).hidden = !selected;
  }
  // A long note scrolls, and what scrolls must be reachable by keyboard.
  if (store.loaded.note.length > 150) byId("about").tabIndex = 0;
  else byId("about").removeAttribute("tabindex");
  fillTable(byId("state-table"), lines, store.loaded.runs);
}

/** @type {unknown[]} What the counters in sight were counted from. */
let counted = [];

const showCounters = latest(async () => {
  if (!counters.open || openTab() !== "state") return;
  const { view } = store.state;
  if (counted[0] === store.loaded && counted[1] === view.range) return;
  counted = [store.loaded, view.range];
  [first.value, last.value] = [view.range?.first ?? 0, view.range?.last ?? store.loaded.last].map(String);
  fillTable(byId("counter-table"), (await call("counters", { view })).lines, store.loaded.runs);
});

export function startStory() {
  on("load", showRuns);
  on("moment", showMoment);
  on("moment", showCounters);
  counters.ontoggle = showCounters;
  for (const end of [first, last]) {
    end.onchange = () => {
      const ends = [first, last].map((input) => Math.max(0, Math.min(Math.round(Number(input.value)), store.loaded.last)));
      look({ range: { first: Math.min(...ends), last: Math.max(...ends) } });
    };
  }
  tabs.forEach((tab, i) => {
    // The editor's handles are at the start, so it needs the whole path in sight.
    tab.onclick = () =>
      look({
        tab: tab.id.slice(4),
        step: -1,
        ...(tab.id === "tab-edit" && store.state.view.frame === "body" && { frame: "path", camera: null }),
      });
    tab.onkeydown = (event) => {
      const next = tabs[(i + tabs.length + ({ ArrowLeft: -1, ArrowRight: 1 }[event.key] ?? 0)) % tabs.length];
      if (next === tab) return;
      event.preventDefault();
      next.focus();
      next.click();
    };
  });
  const exact = byId("exact", HTMLInputElement);
  exact.onchange = () => {
    store.exact = exact.checked;
    refresh();
  };
  byId("copy-state").onclick = async () => {
    const { headline, text } = await call("moment", { view: store.state.view, flag: true });
    await navigator.clipboard.writeText(`${headline}\n${text}`);
    notify("Copied the exact values.", "brief");
  };
}
