// Driving the body with the keyboard: one call to the core for each tick.

/** @import { Job, Keys, Runs, View } from "../state/types" */
import { all, byId, fillSelect } from "../base/dom.js";
import { notify } from "../base/notices.js";
import { amend, amendNow, commitNow, inTurn, look, pause, upToDate } from "../state/changes.js";
import { cameraOf } from "../state/derive.js";
import { runJob } from "../state/jobs.js";
import { putAside } from "../state/navigation.js";
import { release, takeOver } from "../state/runs.js";
import { store } from "../state/store.js";

const KEYS = ["KeyW", "KeyA", "KeyS", "KeyD", "Space"];
const MOST_BEHIND = 100; // ms that late ticks may catch up

const speed = byId("drive-speed", HTMLSelectElement);

/** @type {Set<string>} */
const held = new Set();
/** @type {Set<string>} A tap that falls between two ticks still counts. */
const tapped = new Set();
let driving = false;
/** @type {Runs | null} Until there are these, the drive has changed nothing. */
let driven = null;
let onPress = () => {};
let giveUp = () => {};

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
  onPress();
}

function stop() {
  driving = false;
  if (!driven) giveUp();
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

/** @returns {Keys} */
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
  driven = null;
  held.clear();
  tapped.clear();
  document.body.classList.toggle("driving", on);
  for (const part of all("header, #tools, #transport, #handles")) part.inert = on;
  byId("announcer").ariaLive = on ? "off" : "polite";
  // Afterwards Space should play what was driven, and not begin another drive.
  byId(on ? "stop-driving" : "play").focus();
}

/**
 * Runs at least one tick, so that a drive never only cuts the run short.
 * @param {Job} job
 * @param {Runs} runs
 */
async function runTicks(job, runs) {
  let due = performance.now();
  do {
    const { tick, dt, ended, fixture } = await job.call("drive", { runs: runs.id, keys: takeKeys() });
    await amend((state) => (state.driven === runs ? { fixture: fixture || state.fixture, view: { tick } } : {}));
    if (ended) return notify("The drive is over: that was the edge of the terrain or the cut-out, or the longest run.");
    due = Math.max(due + 1000 * dt, performance.now() - MOST_BEHIND);
    await job.wait(new Promise((resolve) => setTimeout(resolve, due - performance.now())));
  } while (driving && store.state?.driven === runs);
}

/**
 * The core chooses new angles for the run that was driven, so the camera is held where it stands.
 * Not so in the side view, which must face its section.
 * @param {View} view
 */
function heldCamera({ view, camera }) {
  return view === "orbit" && store.shown ? cameraOf(camera, store.shown.moment.focus) : camera;
}

/** Puts all that was driven into the state, whose fixture is a few ticks behind until then. */
function finish() {
  const runs = driven;
  if (!runs) return;
  /** @param {Job} job */
  const work = async (job) => {
    if (store.state?.driven !== runs) return;
    try {
      const { tick, fixture } = await job.call("drive", { runs: runs.id, keys: null });
      amendNow({ fixture, view: { tick } });
    } finally {
      amendNow({ driven: null, view: { range: null, tab: "edit", camera: heldCamera(store.state.view) } });
    }
  };
  return inTurn(work, { gesture: runs });
}

/** @param {Job} job */
async function drive(job) {
  giveUp = () => job.end();
  pause();
  look({ step: -1, frame: "body" });
  // Time starts with the first key.
  await job.wait(
    new Promise((resolve) => {
      onPress = () => resolve(null);
    }),
  );
  const { runs, moment } = await upToDate(job);
  const copy = await takeOver(job, runs, moment.tick);
  await inTurn(() => {
    if (job.ended) return;
    driven = copy;
    commitNow({ driven, recording: putAside(store.state), view: { tab: "state" } }, copy);
  });
  if (!driven) return release(copy.id);
  await runTicks(job, copy).finally(finish);
}

const speeds = store.catalogue.speeds.map(({ value, label }) => ({ value: value.toFixed(2), label: `${label} m/s` }));
fillSelect(speed, speeds, speeds[1].value);
speed.onchange = () => byId("stop-driving").focus();
byId("drive").onclick = async () => {
  setDriving(true);
  // In this slot, Back or opening something ends the drive. Its entry of the history keeps it.
  await runJob({ slot: "open", endless: true, onSuperseded: finish }, drive);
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
