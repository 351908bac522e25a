// Driving the body with the keyboard: one call to the core for each tick.

import { all, byId, fillSelect } from "../base/dom.js";
import { notify } from "../base/notices.js";
import { amend, commit, look, pause, upToDate } from "../state/changes.js";
import { runJob } from "../state/jobs.js";
import { putAside } from "../state/navigation.js";
import { takeOver } from "../state/runs.js";
import { store } from "../state/store.js";

/** @typedef {import("../state/jobs.js").Job} Job */
/** @typedef {import("../state/types").Runs} Runs */

const KEYS = ["KeyW", "KeyA", "KeyS", "KeyD", "Space"];
const MOST_BEHIND = 100; // ms that late ticks may catch up

const speed = byId("drive-speed", HTMLSelectElement);

/** @type {Set<string>} */
const held = new Set();
/** @type {Set<string>} A tap that falls between two ticks still counts. */
const tapped = new Set();
let driving = false;
/** Is called on each press, and on Stop. */
let onAction = () => {};

/**
 * @param {string} code
 * @param {boolean} down
 */
function press(code, down) {
  if (!down) {
    held.delete(code);
    return;
  }
  if (!held.has(code)) tapped.add(code);
  held.add(code);
  onAction();
}

function stop() {
  driving = false;
  onAction();
}

/** @param {KeyboardEvent} event */
function onKey(event) {
  if (!driving) return;
  event.stopImmediatePropagation();
  if (event.key === "Escape") stop();
  if (!KEYS.includes(event.code)) return;
  event.preventDefault();
  press(event.code, event.type === "keydown");
}

/** @returns {import("../core/types").Keys} */
function takeKeys() {
  /** @param {string} code */
  const down = (code) => Number(held.has(code) || tapped.has(code));
  const keys = {
    forward: down("KeyW") - down("KeyS"),
    right: down("KeyD") - down("KeyA"),
    jump: tapped.has("Space"),
    speed: Number(speed.value),
    azimuth: (store.state?.view.camera ?? store.shown?.moment.focus)?.azimuth ?? 0,
  };
  tapped.clear();
  return keys;
}

/** @param {boolean} on */
function setDriving(on) {
  driving = on;
  held.clear();
  tapped.clear();
  document.body.classList.toggle("driving", on);
  for (const part of all("header, #tools, #transport, #handles")) part.inert = on;
  byId("announcer").ariaLive = on ? "off" : "polite";
  // Afterwards Space should play what was driven, and not begin another drive.
  byId(on ? "stop-driving" : "play").focus();
}

/**
 * @param {Job} job
 * @param {Runs} driven
 */
async function runTicks(job, driven) {
  let due = performance.now();
  for (;;) {
    const { tick, dt, ended, fixture } = await job.call("drive", { runs: driven.id, keys: driving ? takeKeys() : null });
    await amend((state) => ({ fixture: fixture || state.fixture, view: { tick } }));
    if (ended) break;
    due = Math.max(due + 1000 * dt, performance.now() - MOST_BEHIND);
    await job.wait(new Promise((resolve) => setTimeout(resolve, due - performance.now())));
  }
  if (driving) notify("The drive is over: that was the edge of the terrain, or the longest run.");
}

/** @param {Job} job */
async function drive(job) {
  pause();
  look({ step: -1, frame: "body" });
  // Time starts with the first key. Until then nothing has changed.
  await job.wait(
    new Promise((resolve) => {
      onAction = () => resolve(null);
    }),
  );
  if (!driving) return;
  const { runs, moment } = await upToDate(job);
  const driven = await takeOver(job, runs, moment.tick);
  await commit((state) => ({ driven, recording: putAside(state), view: { tab: "state" } }));
  try {
    await runTicks(job, driven);
  } finally {
    await amend((state) => (state.driven === driven ? { driven: null, view: { range: null, tab: "edit" } } : {}));
  }
}

const speeds = store.catalogue.speeds.map(({ value, label }) => ({ value: value.toFixed(2), label: `${label} m/s` }));
fillSelect(speed, speeds, speeds[1].value);
speed.onchange = () => byId("stop-driving").focus();
byId("drive").onclick = async () => {
  setDriving(true);
  // In this slot, Back or opening something ends the drive. Its entry of the history keeps it.
  await runJob({ slot: "open", endless: true }, drive);
  setDriving(false);
};
byId("stop-driving").onclick = stop;
addEventListener("keydown", onKey, true);
addEventListener("keyup", onKey, true);
addEventListener("blur", () => held.clear());
for (const pad of all("#pad button")) {
  for (const type of ["pointerdown", "pointerup", "pointerleave", "pointercancel"]) {
    pad.addEventListener(type, () => press(pad.dataset.key ?? "", type === "pointerdown"));
  }
}
