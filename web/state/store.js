// The page's one state, what the core computed from it, and undo.

import { cancelSlowWork, clearNotices, latest, notify, report, withProgress } from "../base/notices.js";
import { Cancelled, call, core } from "../core/core.js";
import { beginEntry, follow } from "./address.js";

/** @typedef {import("../core/types").State} State */
/** @typedef {import("../core/types").View} View */

/** Filled in before any listener is told, so listeners may take every part as present. */
export const store =
  /** @type {{state: State, loaded: import("../core/types").Loaded, moment: import("../core/types").Moment, catalogue: import("../core/types").Catalogue, exact: boolean}} */ ({
    exact: false,
  });

/** @type {Record<"load" | "moment" | "failure", ((error?: unknown) => void)[]>} */
const listeners = { load: [], moment: [], failure: [] };

/**
 * "load" follows new runs, "moment" any change, and "failure" a state that could not be opened.
 * @param {keyof typeof listeners} name
 * @param {(error?: unknown) => void} listener
 */
export function on(name, listener) {
  listeners[name].push(listener);
  // A part that starts late catches up, once its module has finished starting.
  if (name !== "failure") queueMicrotask(() => good && store.state && listener());
}

/** @type {{state: State | null, file: Blob | null}} What the core holds. */
const held = { state: null, file: null };
/** @type {State | null} The last state that could be shown. */
let good = null;
let promisedHash = "";

/** Makes the next refresh compute the runs again. */
export const forgetRuns = () => Object.assign(held, { state: null });

core.addEventListener("restart", () => {
  Object.assign(held, { state: null, file: null });
  queueMicrotask(refresh);
});

/**
 * Streams a trace or capture into the core. If that fails, the core keeps what it had.
 * @param {Blob} file
 * @param {boolean} restoring it was accepted before
 */
export function importFile(file, restoring) {
  const piece = 1 << 20;
  return withProgress("Reading the file…", async (progress) => {
    try {
      for (let at = 0; at === 0 || at < file.size; at += piece) {
        progress(at / file.size || 0);
        await call("import", { id: at ? "more" : "first" }, new Uint8Array(await file.slice(at, at + piece).arrayBuffer()));
      }
    } catch (error) {
      await call("import", { id: "cancel" });
      throw error;
    }
    const imported = await call("import", { id: "end", flag: restoring });
    held.file = file;
    return imported;
  });
}

/** @type {(a: State | null, b: State) => boolean} */
const sameRuns = (a, b) => a?.fixture === b.fixture && a.view.compare === b.view.compare && a.recording === b.recording;

/** @param {State} state */
async function load(state) {
  const { fixture, view, recording } = state;
  if (sameRuns(held.state, state)) return false;
  if (recording && recording.file !== held.file) await importFile(recording.file, true);
  const shown = recording ? { name: recording.name, track: recording.track, fold: recording.fold } : undefined;
  store.loaded = await call("load", { text: fixture, view, recording: shown, id: promisedHash });
  held.state = state;
  promisedHash = "";
  notify(store.loaded.mismatch, "error");
  return true;
}

/** Brings the page up to date with the state. A state that cannot be shown gives way to the last good one. */
export const refresh = latest(async () => {
  const { state } = store;
  if (!state) return;
  try {
    const isNew = await load(state);
    store.moment = await call("moment", { view: state.view, flag: store.exact });
    const { tick, step, fragment } = store.moment;
    good = { ...state, view: { ...state.view, tick, step } };
    if (store.state === state) store.state = good;
    follow(fragment ?? location.hash, good);
    for (const listener of [...(isNew ? listeners.load : []), ...listeners.moment]) listener();
  } catch (error) {
    if (!sameRuns(store.state, state)) return; // the user has moved on
    const fallback = sameRuns(good, state) ? null : good;
    store.state = /** @type {State} */ (fallback);
    good = null;
    if (fallback) {
      redoable.push(state);
      if (undoable.at(-1)?.fixture === fallback.fixture) undoable.pop();
      notify(error instanceof Cancelled ? "Cancelled. Redo (in Edit) tries it again." : undefined);
      refresh();
    }
    fail(error, state.fixture);
  }
});

/** The text of the fixture that could not be shown, so that the user does not lose it. */
export let unopened = "";

/**
 * @param {unknown} error
 * @param {string} [fixture]
 */
export function fail(error, fixture = "") {
  unopened = fixture;
  if (store.state) report(error);
  else for (const listener of listeners.failure) listener(error);
}

/**
 * Changes how the run is looked at.
 * @param {Partial<View>} change
 */
export function look(change) {
  if (store.state) store.state = { ...store.state, view: { ...store.state.view, ...change } };
  return refresh();
}

/** @param {number} tick */
export const seek = (tick) => look({ tick: Math.max(0, Math.min(Math.round(tick), store.loaded.last)), step: -1 });

/** @type {State[]} */
export const undoable = [];
/** @type {State[]} */
export const redoable = [];
let gesture = "";

/** Ends a drag or a burst of typing, so that the next change is undone on its own. */
export function endGesture() {
  gesture = "";
}

/**
 * Makes a change that Undo and Back return from. Changes in one gesture count as one.
 * @param {Partial<Omit<State, "view">> & {view?: Partial<View>}} change
 * @param {string} [inGesture]
 */
export function commit(change, inGesture = "") {
  if (store.state && (!inGesture || inGesture !== gesture)) {
    if (undoable.push(store.state) > 200) undoable.shift();
    redoable.length = 0;
    if (!inGesture || !store.state.view.lesson) beginEntry();
  }
  gesture = inGesture;
  store.state = { ...store.state, ...change, view: { ...store.state?.view, ...change.view } };
  return refresh();
}

/**
 * @param {State[]} from
 * @param {State[]} to
 */
function travel(from, to) {
  const state = from.pop();
  if (!state) return;
  to.push(store.state);
  endGesture();
  clearNotices();
  restore({ ...state, view: { ...state.view, tab: store.state.view.tab } });
}

export const undo = () => travel(undoable, redoable);
export const redo = () => travel(redoable, undoable);

/** @param {State} state */
export function restore(state) {
  cancelSlowWork();
  store.state = state;
  return refresh();
}

/**
 * Opens a link, a preset's name or a fixture's text.
 * @param {string | Uint8Array} source
 * @param {{arrived?: boolean, answered?: boolean, keep?: Partial<View>}} [how] arrived: the address bar has it already
 */
export async function open(source, { arrived = false, answered = false, keep = {} } = {}) {
  cancelSlowWork();
  const isText = typeof source === "string";
  const opened = await call("open", { text: isText ? source : "", flag: answered }, isText ? undefined : source);
  clearNotices();
  for (const warning of opened.warnings ?? []) notify(warning);
  promisedHash = opened.hash;
  forgetRuns();
  const state = { fixture: opened.fixture, view: { ...opened.view, ...keep }, recording: null };
  await (arrived ? restore(state) : commit(state));
}

/**
 * Has the core set one thing in the fixture, and shows the result.
 * @param {string} id
 * @param {string} text
 * @param {{view?: Partial<View>, gesture?: string}} [how]
 */
export async function edit(id, text, { view = {}, gesture = "" } = {}) {
  const edited = await call("edit", { id, text, view: store.state?.view });
  notify(edited.notice);
  await commit({ fixture: edited.fixture, view: { step: -1, ...view, ...(edited.map && { map: edited.map }) } }, gesture);
}
