// The table of quirks, with a switch for each run.

import { byId, element, tint } from "../base/dom.js";
import { commit, edit } from "../state/changes.js";
import { onRuns } from "../state/derive.js";
import { putAside } from "../state/navigation.js";
import { store } from "../state/store.js";

const { rules, quirks } = store.catalogue;

/** @param {string} run */
const switchesFor = (run) => quirks.map(({ name }) => element("input", { type: "checkbox", ariaLabel: `${name} in ${run}` }));

const own = switchesFor("this run");
const other = switchesFor("the second run");

/**
 * Names the switches that are on by their rule set, if they are one.
 * @param {HTMLInputElement[]} switches
 */
function rulesOf(switches) {
  const named = rules.find(({ name }) => quirks.every((quirk, i) => quirk.in.includes(name) === switches[i].checked));
  const on = quirks.filter((_, i) => switches[i].checked).map(({ name }) => name);
  return named?.name ?? [rules[0].name, ...on].join();
}

/**
 * @param {HTMLInputElement[]} switches
 * @param {string[]} names of a rule set and quirks
 */
function setSwitches(switches, names) {
  quirks.forEach((quirk, i) => {
    switches[i].checked = names.includes(quirk.name) || quirk.in.some((set) => names.includes(set));
  });
}

function chooseSecondRun() {
  const chosen = rulesOf(other);
  commit((state) => {
    const constants = state.view.compare.split(",").filter((name) => name.includes("="));
    return { recording: putAside(state), view: { compare: [chosen, ...constants].join() } };
  });
}

const head = element("tr", {}, element("th", {}, "Quirk"), element("th", {}, "This run"), tint(element("th", {}, "Second run"), "other"));
const rows = quirks.map(({ name, changes, who }, i) => {
  const about = element("th", { scope: "row" }, element("code", {}, name), element("span", { className: "hint" }, `${changes} ${who}`));
  return element("tr", {}, about, element("td", {}, own[i]), element("td", {}, other[i]));
});
byId("quirks").append(element("thead", {}, head), element("tbody", {}, ...rows));

for (const each of own) each.onchange = () => edit("rules", [rulesOf(own), ...(store.shown?.runs.constants ?? [])].join());
for (const each of other) each.onchange = chooseSecondRun;
onRuns(({ runs }) => {
  setSwitches(own, [runs.rules, ...runs.quirks]);
  setSwitches(other, runs.source.compare.split(","));
});
