// The keyboard's shortcuts, and the sheet that lists them.

/** @import { Camera, Shown } from "../state/types" */
import { byId, clamp, element, isTextField } from "../base/dom.js";
import { look } from "../state/changes.js";
import { cameraOf, openTab } from "../state/derive.js";
import { redo, undo } from "../state/navigation.js";
import { store } from "../state/store.js";
import { showDialog } from "./dialogs.js";
import { goTo, goToFirstDifference, goToMark, step, togglePlay } from "./transport.js";

/** @typedef {(shown: Shown, event: KeyboardEvent) => unknown} Action */

/**
 * @param {(camera: Camera) => Partial<Camera>} change
 * @param {{view?: string}} [also]
 * @returns {Action}
 */
function moveCamera(change, also = {}) {
  return ({ moment: { focus } }) =>
    look((view) => {
      const camera = cameraOf(view.camera, focus);
      return { ...also, camera: { ...camera, ...change(camera) } };
    });
}

/** @param {number} value */
const tidy = (value) => Number(value.toFixed(3));

/** @param {number} degrees */
const turn = (degrees) => moveCamera(({ azimuth }) => ({ azimuth: tidy((azimuth + degrees) % 360) }), { view: "orbit" });

/** @param {number} degrees */
const tilt = (degrees) => moveCamera(({ elevation }) => ({ elevation: tidy(clamp(elevation + degrees, -89, 89)) }), { view: "orbit" });

/** @param {number} factor */
const zoomBy = (factor) => moveCamera(({ zoom }) => ({ zoom: tidy(clamp(zoom * factor, 0.005, 200)) }));

/** @type {(direction: 1 | -1) => Action} */
const stepBy = (direction) => (_, event) => step(event.shiftKey ? 10 * direction : direction);

/** @type {(direction: 1 | -1) => Action} */
const walk = (direction) => async () => (await import("./steps.js")).walkSteps(direction);

/** @type {(view: string) => Action} */
const lookFrom = (view) => () => look({ view, camera: null });

/** @type {{what: string, keys: Record<string, Action>, when?: (shown: Shown) => boolean}[]} */
const shortcuts = [
  { what: "Step back or forward; ten ticks with Shift", keys: { ArrowLeft: stepBy(-1), ArrowRight: stepBy(1) } },
  { what: "Play or pause", keys: { " ": togglePlay } },
  { what: "Previous or next mark", keys: { "[": () => goToMark(-1), "]": () => goToMark(1) } },
  { what: "First or last tick", keys: { Home: () => goTo(0), End: ({ runs }) => goTo(runs.last) } },
  {
    what: "Walk through the steps, in the Steps tab; Esc lets go",
    keys: { ArrowUp: walk(-1), ArrowDown: walk(1) },
    when: (shown) => openTab(shown) === "steps",
  },
  { what: "First difference between two runs", keys: { f: goToFirstDifference } },
  { what: "Orbit, top or side view", keys: { 1: lookFrom("orbit"), 2: lookFrom("top"), 3: lookFrom("side") } },
  { what: "Turn the camera", keys: { j: turn(-15), l: turn(15) } },
  { what: "Tilt the camera", keys: { i: tilt(10), k: tilt(-10) } },
  { what: "Zoom", keys: { "+": zoomBy(1.25), "-": zoomBy(0.8) } },
  { what: "Copy the link", keys: { c: () => byId("copy-link").click() }, when: ({ runs }) => !runs.capture },
  { what: "Undo or redo, as Back and Forward do", keys: { "Ctrl+z": (_, { shiftKey }) => (shiftKey ? redo() : undo()), "Ctrl+y": redo } },
  { what: "This sheet", keys: { "?": () => showDialog("help") } },
];

/** These choose what is shown, and the keys should go on to explore it. */
const MENUS = "header select, #pace, #ready-map";

/**
 * Whether the focused control has its own use for a key.
 * @param {EventTarget | null} target
 * @param {string} key
 */
function isTaken(target, key) {
  if (!(target instanceof HTMLElement)) return false;
  if (isTextField(target) || target.closest("dialog[open]")) return true;
  const steps = key === "ArrowLeft" || key === "ArrowRight";
  const spellsName = key.length === 1 && !["?", "[", "]"].includes(key);
  if (target.matches(MENUS)) return spellsName || key === "ArrowUp" || key === "ArrowDown";
  if (target.matches("select")) return spellsName || (key.length > 1 && !steps && !key.startsWith("Ctrl"));
  if (target.id === "tick" && steps) return false;
  if (target.matches("[type=range]")) return key.startsWith("Arrow") || key === "Home" || key === "End";
  return key === " " && target.matches("button, summary, a, [type=checkbox]");
}

/** @param {KeyboardEvent} event */
function nameOf({ key, ctrlKey, metaKey, altKey }) {
  const plain = key.length === 1 ? key.toLowerCase() : key;
  if ((ctrlKey || metaKey) && !altKey) return `Ctrl+${plain}`; // both together are AltGr
  if (altKey && key.startsWith("Arrow")) return `Alt+${plain}`; // the browser's Back and Forward
  return plain === "=" ? "+" : plain;
}

/** @param {KeyboardEvent} event */
function onKey(event) {
  const { shown } = store;
  const key = nameOf(event);
  if (event.defaultPrevented || !shown || isTaken(event.target, key)) return;
  const shortcut = shortcuts.find(({ keys }) => Object.hasOwn(keys, key));
  if (!shortcut || shortcut.when?.(shown) === false) return;
  event.preventDefault();
  shortcut.keys[key](shown, event);
}

/** @type {Record<string, string>} */
const names = { ArrowLeft: "←", ArrowRight: "→", ArrowUp: "↑", ArrowDown: "↓", " ": "Space" };
for (const { keys, what } of shortcuts) {
  const caps = Object.keys(keys).flatMap((key) => [element("kbd", {}, names[key] ?? key), " "]);
  byId("keys").append(element("dt", {}, ...caps), element("dd", {}, what));
}
addEventListener("keydown", onKey);
// After a click, Space and the arrows should drive time, not press that button again.
addEventListener("click", ({ detail, target }) => {
  if (detail && target instanceof HTMLButtonElement && !target.closest("dialog")) target.blur();
});
// Likewise after a choice from a menu, unless the user is going through it with the arrow keys, or typing a name.
let isBrowsing = false;
addEventListener("keydown", ({ key, altKey }) => {
  isBrowsing = !altKey && (key === "ArrowUp" || key === "ArrowDown" || key.length === 1);
});
// A key that opens the menu's list may never be heard to come up.
for (const end of ["keyup", "pointerdown"]) {
  addEventListener(end, () => {
    isBrowsing = false;
  });
}
addEventListener("change", ({ target }) => {
  if (target instanceof HTMLElement && target.matches(MENUS) && !isBrowsing) target.blur();
});
