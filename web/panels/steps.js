// The tree of everything that the engine did in the tick.

/** @import { Job, Row, Runs, Shown } from "../state/types" */
import { byId, element, words } from "../base/dom.js";
import { look } from "../state/changes.js";
import { derive, openTab } from "../state/derive.js";
import { ask } from "../state/runs.js";
import { store } from "../state/store.js";

const tree = byId("tree");
const addresses = byId("addresses", HTMLInputElement);

/**
 * @param {Runs | null} runs
 * @param {number} tick
 * @returns {{runs: unknown, tick: number, opened: number[], closed: number[], more: number[]}}
 */
const folded = (runs, tick) => ({ runs, tick, opened: [], closed: [], more: [] });

/** What the reader has done to the tree of one tick. */
let unfolding = folded(null, 0);
/** @type {Row[]} Those on screen. */
let rows = [];

/**
 * @param {Row} row
 * @param {{opened?: number[], closed?: number[]}} [change]
 */
function select(row, change = {}) {
  const { opened, closed, more } = { ...unfolding, ...change };
  // What the selection had held open stays open.
  const inSight = rows.filter(({ open }) => open).map(({ index }) => index);
  unfolding = { ...unfolding, opened: [...new Set([...opened, ...inSight])], closed, more: row.more ? [...more, row.parent] : more };
  look({ step: row.index });
}

/** @param {Row} row */
function toggle(row) {
  const closed = unfolding.closed.filter((index) => index !== row.index);
  if (row.open) select(row, { closed: [...closed, row.index] });
  else select(row, { closed, opened: [...unfolding.opened, row.index] });
}

/**
 * @param {Row} row
 * @param {number} selected
 */
function rowElement(row, selected) {
  const item = element("div", {
    id: `step-${row.index}`,
    role: "treeitem",
    ariaLevel: String(row.depth + 1),
    ariaSelected: String(row.index === selected),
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

/** @param {boolean} isNewTick */
function scrollToStory(isNewTick) {
  const selected = tree.querySelector("[aria-selected=true]");
  if (selected) {
    tree.setAttribute("aria-activedescendant", selected.id);
    selected.scrollIntoView({ block: "nearest" });
    return;
  }
  tree.removeAttribute("aria-activedescendant");
  // With nothing chosen, the sub-steps are where the story is.
  const subStep = rows.find((row) => row.depth === 2);
  if (isNewTick && subStep) byId("steps").scrollTop = byId(`step-${subStep.index}`).offsetTop - byId("steps").offsetTop;
}

/**
 * @param {Job} job
 * @param {Shown} shown
 */
async function showTree(job, { runs, moment: { tick, step } }) {
  const isNewTick = unfolding.runs !== runs || unfolding.tick !== tick;
  if (isNewTick) unfolding = folded(runs, tick);
  const { opened, closed, more } = unfolding;
  ({ rows } = await ask(job, runs, "steps", { tick, unfolding: { opened, closed, more, selected: step } }));
  tree.replaceChildren(...rows.map((row) => rowElement(row, step)));
  tree.hidden = rows.length === 0;
  byId("steps-hint").textContent = rows.length
    ? "Choose a step to see it in the scene; ↑ ↓ walk, → ← open and close."
    : "Tick 0 is the start. Step forward to see a tick's steps.";
  scrollToStory(isNewTick);
}

/** @param {1 | -1} direction */
export function walkSteps(direction) {
  const next = rows[rows.findIndex((row) => row.index === store.state?.view.step) + direction];
  if (next) select(next);
  tree.focus({ preventScroll: true });
}

/** @param {KeyboardEvent} event */
function onKey(event) {
  const row = rows.find(({ index }) => index === store.state?.view.step);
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

addresses.onchange = derive(
  { slot: "steps" },
  (shown) => (openTab(shown) === "steps" ? [shown.runs, shown.state.view, addresses.checked] : []),
  showTree,
);
tree.onkeydown = onKey;
