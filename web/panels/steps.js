// The tree of everything that the engine did in the tick.

import { byId, element, words } from "../base/dom.js";
import { latest } from "../base/notices.js";
import { call } from "../core/core.js";
import { look, on, store } from "../state/store.js";
import { openTab } from "./story.js";

/** @typedef {import("../core/types").Row} Row */

const tree = byId("tree");
const addresses = byId("addresses", HTMLInputElement);

/** @type {Record<"opened" | "closed" | "more", number[]>} */
let unfolding = { opened: [], closed: [], more: [] };
/** @type {Row[]} */
let rows = [];
/** @type {unknown[]} The run and tick that the unfolding belongs to. */
let about = [];

/** @param {Row} row */
function select(row) {
  // What the selection had held open stays open.
  unfolding.opened = [...new Set([...unfolding.opened, ...rows.filter(({ open }) => open).map(({ index }) => index)])];
  if (row.more) unfolding.more.push(row.parent);
  look({ step: row.index });
}

/** @param {Row} row */
function toggle(row) {
  unfolding.closed = unfolding.closed.filter((index) => index !== row.index);
  unfolding[row.open ? "closed" : "opened"].push(row.index);
  select(row);
}

/** @param {Row} row */
function rowElement(row) {
  const item = element("div", {
    id: `step-${row.index}`,
    role: "treeitem",
    ariaLevel: String(row.depth + 1),
    ariaSelected: String(row.index === store.moment.step),
  });
  item.style.setProperty("--depth", String(row.depth));
  item.onclick = () => select(row);
  item.ondblclick = () => row.inside && toggle(row);
  if (row.more) {
    item.append(`Show more (${row.more} left)…`);
    return item;
  }
  if (row.inside) {
    item.ariaExpanded = String(row.open);
    const twist = item.appendChild(element("span", { className: "twist", ariaHidden: "true" }, row.open ? "▾" : "▸"));
    twist.onclick = (event) => {
      event.stopPropagation();
      toggle(row);
    };
  }
  item.append(element("strong", {}, row.title), " ", element("code", {}, `${row.function} ${addresses.checked ? row.address : ""}`));
  if (row.answer) item.append(element("span", { className: `answer ${row.answer}` }, row.answer));
  item.append(element("div", {}, ...words(row.why)));
  return item;
}

const show = latest(async () => {
  if (openTab() !== "steps") return;
  const { view } = store.state;
  const fresh = about[0] !== store.loaded || about[1] !== view.tick;
  if (fresh) unfolding = { opened: [], closed: [], more: [] };
  about = [store.loaded, view.tick];
  ({ rows } = await call("steps", { view, unfolding }));
  tree.replaceChildren(...rows.map(rowElement));
  tree.hidden = rows.length === 0;
  byId("steps-hint").textContent = rows.length
    ? "Choose a step to see it in the scene; ↑ ↓ walk, → ← open and close."
    : "Tick 0 is the start. Step forward to see a tick's steps.";
  const selected = tree.querySelector("[aria-selected=true]");
  if (selected) tree.setAttribute("aria-activedescendant", selected.id);
  else tree.removeAttribute("aria-activedescendant");
  // With nothing chosen, the sub-steps are where the story is.
  const sweep = fresh && rows.find((row) => row.depth === 2);
  if (selected) selected.scrollIntoView({ block: "nearest" });
  else if (sweep) byId("steps").scrollTop = byId(`step-${sweep.index}`).offsetTop - byId("steps").offsetTop;
});

/** @param {1 | -1} direction */
export function walkSteps(direction) {
  const next = rows[rows.findIndex((row) => row.index === store.state.view.step) + direction];
  if (next) select(next);
  tree.focus({ preventScroll: true });
}

/** @param {KeyboardEvent} event */
function onKey(event) {
  const row = rows.find(({ index }) => index === store.state.view.step);
  const parent = rows.find(({ index }) => index === row?.parent);
  const action =
    row &&
    {
      ArrowRight: () => row.inside && (row.open ? walkSteps(1) : toggle(row)),
      ArrowLeft: () => (row.open ? toggle(row) : parent && select(parent)),
      Enter: () => row.inside && toggle(row),
      Home: () => select(rows[0]),
      End: () => select(rows[rows.length - 1]),
      Escape: () => look({ step: -1 }),
    }[event.key];
  if (!action) return;
  event.preventDefault();
  action();
}

on("moment", show);
addresses.onchange = show;
tree.onkeydown = onKey;
