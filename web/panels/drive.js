// Driving the body with the keyboard: one call to the core for each tick.

import { all, byId, fillSelect } from "../base/dom.js";
import { notify } from "../base/notices.js";
import { call } from "../core/core.js";
import { commit, endGesture, forgetRuns, look, store } from "../state/store.js";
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
  document.body.classList.toggle("driving", on);
  for (const part of all("header, #tools, #transport, #handles")) part.inert = on;
  byId("announcer").ariaLive = on ? "off" : "polite";
  byId(on ? "stop-driving" : "drive").focus();
}

/** @param {number} ms */
const sleep = (ms) => new Promise((resolve) => setTimeout(resolve, ms));

/** The user went Back or Forward, which ends the drive; its own history entry keeps it. */
let abandoned = false;

async function runTicks() {
  for (let due = performance.now(); driving; await sleep(due - performance.now())) {
    const [w, a, s, d] = KEYS.map((code) => Number(held.has(code) || tapped.has(code)));
    const { view } = store.state;
    const numbers = [w - s, d - a, Number(tapped.has("Space")), Number(speed.value), view.camera?.azimuth ?? store.moment.focus.azimuth];
    tapped.clear();
    const { tick, dt, ended } = await call("drive", { view, numbers });
    if (abandoned) return;
    look({ tick });
    due = Math.max(due + 1000 * dt, performance.now() - 100);
    if (ended) notify("The drive is over: that was the edge of the terrain, or the longest run.");
    driving &&= !ended;
  }
}

async function drive() {
  pause();
  abandoned = false;
  setDriving(true);
  endGesture();
  try {
    await commit({ view: { step: -1, frame: "body", tab: "state" } }, "drive");
    while (driving && tapped.size === 0) await sleep(10); // time starts with the first key
    await runTicks();
    if (abandoned) return;
    const { fixture } = await call("edit", { id: "driven" });
    forgetRuns();
    await commit({ fixture, view: { range: null, tab: "edit" } }, "drive");
  } finally {
    setDriving(false);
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
addEventListener("popstate", () => {
  abandoned = true;
  driving = false;
});
addEventListener("blur", () => held.clear());
for (const pad of all("#pad button")) {
  for (const type of ["pointerdown", "pointerup", "pointerleave", "pointercancel"]) {
    pad.addEventListener(type, () => press(pad.dataset.key ?? "", type === "pointerdown"));
  }
}
