// Driving the body with the keyboard: one call to the core for each tick.

import { call } from "./core.js";
import { all, byId, fillSelect } from "./dom.js";
import { notify } from "./notices.js";
import { commit, forgetRuns, look, store } from "./store.js";
import { pause } from "./transport.js";

const KEYS = ["KeyW", "KeyA", "KeyS", "KeyD", "Space"];
const speed = byId("drive-speed", HTMLSelectElement);

/** @type {Set<string>} */
const held = new Set();
/** @type {Set<string>} A tap that falls between two ticks still counts. */
const tapped = new Set();
let driving = false;

/**
 * @param {string} code
 * @param {boolean} down
 */
function press(code, down) {
  if (down && !held.has(code)) tapped.add(code);
  held[down ? "add" : "delete"](code);
}

/** @param {KeyboardEvent} event */
function onKey(event) {
  if (!driving) return;
  event.stopImmediatePropagation();
  if (event.key === "Escape") driving = false;
  if (!KEYS.includes(event.code)) return;
  event.preventDefault();
  press(event.code, event.type === "keydown");
}

/** @param {boolean} on */
function setDriving(on) {
  driving = on;
  held.clear();
  tapped.clear();
  byId("driving").hidden = !on;
  for (const part of all("header, #tools, #transport, #handles")) part.inert = on;
  byId("announcer").ariaLive = on ? "off" : "polite";
  byId(on ? "stop-driving" : "drive").focus();
}

/** @param {number} ms */
const sleep = (ms) => new Promise((resolve) => setTimeout(resolve, ms));

async function drive() {
  pause();
  const before = store.state;
  await look({ step: -1, frame: "body", hidden: [...(before.view.hidden ?? []), "handle"] });
  setDriving(true);
  try {
    while (driving && tapped.size === 0) await sleep(10); // time starts with the first key
    if (!driving) return;
    for (let due = performance.now(); driving; await sleep(due - performance.now())) {
      const [w, a, s, d] = KEYS.map((code) => Number(held.has(code) || tapped.has(code)));
      const { view } = store.state;
      const numbers = [w - s, d - a, Number(tapped.has("Space")), Number(speed.value), view.camera?.[0] ?? store.moment.focus.azimuth];
      tapped.clear();
      const { tick, dt, ended } = await call("drive", { view, numbers });
      look({ tick });
      due = Math.max(due + 1000 * dt, performance.now() - 100);
      if (ended) notify("The drive is over: that was the edge of the terrain, or the longest run.");
      driving &&= !ended;
    }
    const { fixture } = await call("edit", { id: "driven" });
    const view = { ...store.state.view, range: null };
    store.state = before;
    forgetRuns();
    await commit({ fixture, view });
  } finally {
    setDriving(false);
    look({ hidden: before.view.hidden });
  }
}

const speeds = store.catalogue.speeds.map(({ value, label }) => ({ value: value.toFixed(2), label: `${label} m/s` }));
fillSelect(speed, speeds, speeds[1].value);
speed.onchange = () => byId("stop-driving").focus();
byId("drive").onclick = drive;
byId("stop-driving").onclick = () => {
  driving = false;
};
addEventListener("keydown", onKey, true);
addEventListener("keyup", onKey, true);
addEventListener("blur", () => held.clear());
for (const pad of all("#pad button")) {
  pad.onpointerdown =
    pad.onpointerup =
    pad.onpointerleave =
    pad.onpointercancel =
      (event) => press(pad.dataset.key ?? "", event.type === "pointerdown");
}
