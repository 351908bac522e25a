// Two runs side by side: their first difference, the quirks' switches and the search for a cause.

import { byId, element, fillTable, tint, words } from "../base/dom.js";
import { withProgress } from "../base/notices.js";
import { call } from "../core/core.js";
import { commit, edit, look, on, store } from "../state/store.js";
import { goToFirstDifference } from "./transport.js";

/**
 * Names the switches that are on by their rule set, if they are one.
 * @param {HTMLInputElement[]} switches
 */
function rulesOf(switches) {
  const { rules, quirks } = store.catalogue;
  const named = rules.find(({ name }) => quirks.every((quirk, i) => quirk.in.includes(name) === switches[i].checked));
  return named?.name ?? [rules[0].name, ...quirks.filter((_, i) => switches[i].checked).map(({ name }) => name)].join();
}

function startQuirks() {
  const { quirks } = store.catalogue;
  const [own, other] = ["this run", "the second run"].map((run) =>
    quirks.map(({ name }) => element("input", { type: "checkbox", ariaLabel: `${name} in ${run}` })),
  );
  for (const each of own) each.onchange = () => edit("rules", rulesOf(own));
  for (const each of other) each.onchange = () => commit({ recording: null, view: { compare: rulesOf(other) } });
  byId("quirks").append(
    element(
      "thead",
      {},
      element("tr", {}, element("th", {}, "Quirk"), element("th", {}, "This run"), tint(element("th", {}, "Second run"), "other")),
    ),
    element(
      "tbody",
      {},
      ...quirks.map(({ name, changes, who }, i) =>
        element(
          "tr",
          {},
          element("th", { scope: "row" }, element("code", {}, name), element("span", { className: "hint" }, `${changes} ${who}`)),
          element("td", {}, own[i]),
          element("td", {}, other[i]),
        ),
      ),
    ),
  );
  on("load", () => {
    const names = [[store.loaded.rules, ...(store.loaded.quirks ?? [])], store.state.view.compare.split(",")];
    [own, other].forEach((switches, run) => {
      quirks.forEach((quirk, i) => {
        switches[i].checked = [quirk.name, ...quirk.in].some((name) => names[run].includes(name));
      });
    });
  });
}

async function blame() {
  const found = await withProgress("Trying sets of quirks…", async (progress) => {
    let slice = await call("blame", { flag: true });
    for (; !slice.lines; slice = await call("blame")) progress(slice.progress);
    return slice;
  });
  byId("blame-result").textContent = found.lines?.join("\n") ?? "";
  byId("apply-blame").hidden = false;
  byId("apply-blame").onclick = () => edit("rules", found.quirks?.join() ?? "").then(() => byId("blame").focus());
}

startQuirks();
byId("trust-list").append(...store.catalogue.rules.flatMap(({ name, trust }) => [element("dt", {}, name), element("dd", {}, trust)]));
byId("blame").onclick = blame;
byId("first-difference").onclick = goToFirstDifference;
byId("paths-part").onclick = () => look({ tick: store.loaded.difference?.parts, step: -1 });
on("load", () => {
  const { difference } = store.loaded;
  byId("verdict").textContent =
    difference?.verdict ?? "Choose a second rule set above, switch on a quirk for a second run below, or bring your own client's trace.";
  byId("two-runs").hidden = !difference;
  byId("first-difference").hidden = (difference?.first ?? -1) < 0;
  byId("paths-part").hidden = (difference?.parts ?? -1) < 0;
  const inTree = element(
    "button",
    { type: "button", className: "quiet", onclick: () => look({ tab: "steps" }) },
    "Show this step in the tree",
  );
  byId("first-step").replaceChildren(...(difference?.steps ?? []).map((spans) => element("p", {}, ...words(spans))), inTree);
  byId("blame-result").textContent = "";
  byId("apply-blame").hidden = true;
});
on("moment", () => {
  const [{ tick, step, lines }, { difference, runs }] = [store.moment, store.loaded];
  byId("first-step").hidden = step < 0 || tick !== difference?.first || step !== difference.step;
  if (difference) fillTable(byId("compare-table"), lines, runs);
});
