// What the first tick needs beside the scene: the sentence, the tabs and the state's table.

/** @import { Shown } from "../state/types" */
import { all, asSentences, byId, fillTable, words } from "../base/dom.js";
import { look } from "../state/changes.js";
import { onRuns, onShown, openTab, watch } from "../state/derive.js";
import { store } from "../state/store.js";

const LONG_NOTE = 150; // characters
const FEW_WARNINGS = 2; // more are counted, as some may be scrolled out of sight

const tabs = all("[role=tab]");

/** @param {HTMLElement} tab */
const panelOf = (tab) => tab.getAttribute("aria-controls") ?? "";

/** @param {string[]} warnings */
function showWarnings(warnings) {
  const count = warnings.length > FEW_WARNINGS ? `${warnings.length} warnings. ` : "";
  byId("warnings").textContent = count + asSentences(warnings);
  byId("warnings").tabIndex = 0; // they may scroll
}

/** @param {Shown} shown */
function showRuns({ runs }) {
  byId("title").textContent = runs.note ? `${runs.title}.` : runs.title;
  byId("note").textContent = runs.note;
  showWarnings([...(runs.source.recording?.warnings ?? []), ...runs.warnings]);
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

/** @param {string} tab */
function chooseTab(tab) {
  look(({ frame }) => {
    // The editor's handles are at the start, so it needs the whole path in sight.
    if (tab === "edit" && frame === "body") return { tab, step: -1, frame: "path", camera: null };
    return { tab, step: -1 };
  });
}

function startTabs() {
  tabs.forEach((tab) => {
    tab.onclick = () => chooseTab(panelOf(tab));
    tab.onkeydown = (event) => {
      const move = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
      if (!move) return;
      event.preventDefault();
      const inSight = tabs.filter((each) => each.offsetParent);
      const next = inSight[(inSight.indexOf(tab) + inSight.length + move) % inSight.length];
      next.focus();
      next.click();
    };
  });
}

export function startStory() {
  onRuns(showRuns);
  watch((shown) => [openTab(shown)], showTabs);
  onShown(showMoment);
  startTabs();
}
