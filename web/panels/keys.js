// The keyboard's shortcuts, and the sheet that lists them.

import { byId, element } from "../base/dom.js";
import { look, redo, store, undo } from "../state/store.js";
import { openTab } from "./story.js";
import { goTo, goToFirstDifference, goToMark, step, togglePlay } from "./transport.js";

/**
 * @param {"azimuth" | "elevation" | "zoom"} part
 * @param {(value: number) => number} change
 */
function moveCamera(part, change) {
  const { azimuth, elevation } = store.moment.focus;
  const camera = { ...(store.state.view.camera ?? { azimuth, elevation, zoom: 1, pan: [0, 0, 0] }) };
  camera[part] = Number(change(camera[part]).toFixed(3));
  look({ camera, ...(part !== "zoom" && { view: "orbit" }) });
}

/**
 * Each entry has its keys, what they do, and the action, which gets the key's place in the list
 * and may decline by returning false.
 * @type {[string[], string, (which: number, event: KeyboardEvent) => unknown][]}
 */
const shortcuts = [
  [
    ["ArrowLeft", "ArrowRight"],
    "Step back or forward; ten ticks with Shift",
    (which, { shiftKey }) => step((which ? 1 : -1) * (shiftKey ? 10 : 1)),
  ],
  [[" "], "Play or pause", togglePlay],
  [["[", "]"], "Previous or next mark", (which) => goToMark(which ? 1 : -1)],
  [["Home", "End"], "First or last tick", (which) => goTo(which * store.loaded.last)],
  [
    ["ArrowUp", "ArrowDown"],
    "Walk through the steps, in the Steps tab; Esc lets go",
    (which) => openTab() === "steps" && import("./steps.js").then(({ walkSteps }) => walkSteps(which ? 1 : -1)),
  ],
  [["f"], "First difference between two runs", goToFirstDifference],
  [["1", "2", "3"], "Orbit, top or side view", (which) => look({ view: ["orbit", "top", "side"][which], camera: null })],
  [["j", "l"], "Turn the camera", (which) => moveCamera("azimuth", (azimuth) => (azimuth + (which ? 15 : -15)) % 360)],
  [
    ["i", "k"],
    "Tilt the camera",
    (which) => moveCamera("elevation", (elevation) => Math.max(-89, Math.min(89, elevation + (which ? -10 : 10)))),
  ],
  [["+", "-"], "Zoom", (which) => moveCamera("zoom", (zoom) => Math.max(0.005, Math.min(200, zoom * (which ? 0.8 : 1.25))))],
  [["c"], "Copy the link", () => !store.loaded.tracks && byId("copy-link").click()],
  [["Ctrl+z", "Ctrl+y"], "Undo or redo", (which, { shiftKey }) => (which || shiftKey ? redo() : undo())],
  [["?"], "This sheet", () => byId("help", HTMLDialogElement).showModal()],
];

/**
 * Whether the focused control has its own use for a key.
 * @param {EventTarget | null} target
 * @param {string} key
 */
function isTaken(target, key) {
  if (!(target instanceof HTMLElement)) return false;
  if (target.closest("dialog[open], textarea, input:not([type=range], [type=checkbox])")) return true;
  if (target.matches("select")) return !/^(ArrowLeft|ArrowRight|Ctrl.*|[?[\]])$/.test(key);
  if (target.matches("[type=range]")) return /^(Arrow.*|Home|End)$/.test(key) && !(target.id === "tick" && /Left|Right/.test(key));
  return key === " " && target.matches("button, summary, a, [type=checkbox]");
}

/** @param {KeyboardEvent} event */
function onKey(event) {
  const plain = event.key.length === 1 ? event.key.toLowerCase() : event.key;
  const command = (event.ctrlKey || event.metaKey) && !event.altKey; // both together are AltGr
  const key = command ? `Ctrl+${plain}` : plain.replace("=", "+");
  if (event.defaultPrevented || (event.altKey && key.startsWith("Arrow")) || !store.state || !store.moment || isTaken(event.target, key))
    return;
  const shortcut = shortcuts.find(([keys]) => keys.includes(key));
  if (shortcut && shortcut[2](shortcut[0].indexOf(key), event) !== false) event.preventDefault();
}

/** @type {Record<string, string>} */
const names = { ArrowLeft: "←", ArrowRight: "→", ArrowUp: "↑", ArrowDown: "↓", " ": "Space" };
for (const [keys, what] of shortcuts) {
  byId("keys").append(element("dt", {}, ...keys.flatMap((key) => [element("kbd", {}, names[key] ?? key), " "])), element("dd", {}, what));
}
addEventListener("keydown", onKey);
// After a click, Space and the arrows should drive time, not press that button again.
addEventListener("click", ({ detail, target }) => {
  if (detail && target instanceof HTMLButtonElement && !target.closest("dialog")) target.blur();
});
