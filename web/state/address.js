// Keeps the address bar on the present state.

import { stored } from "../base/dom.js";
import { notify } from "../base/notices.js";

// A state that no link can hold, such as one with a recording, lives in its history entry.
const TOO_LARGE = "#too-large-for-a-link";
const GAP = 150; // ms between writes; browsers refuse more than about ten a second

/** @type {{fragment: string, state: import("../core/types").State} | null} */
let unwritten = null;
let newEntry = false;
let timer = 0;

/** History cannot hold a file. Back finds it here by its id, and a reload has only a small one's bytes. */
const files = new Map();

/** @param {import("../core/types").State} state */
function toEntry({ recording, ...rest }) {
  if (recording) files.set(recording.id, recording.file);
  return { ...rest, recording: recording && { ...recording, file: null } };
}

/**
 * @param {ReturnType<typeof toEntry>} entry
 * @returns {import("../core/types").State}
 */
function fromEntry({ recording, ...rest }) {
  const file = recording && (files.get(recording.id) ?? (recording.bytes && new Blob([recording.bytes])));
  if (recording && !file) notify(`${recording.name} is too large to keep across a reload; open it again.`);
  return { ...rest, recording: recording && file ? { ...recording, file } : null };
}

function write() {
  if (!unwritten) return;
  const { fragment, state } = unwritten;
  const entry = fragment && !state.recording ? null : toEntry(state);
  unwritten = null;
  try {
    history[newEntry ? "pushState" : "replaceState"](entry, "", fragment || TOO_LARGE);
  } catch {
    // The browser's quota is spent; the next write catches up.
  }
  newEntry = false;
  clearTimeout(timer);
  timer = window.setTimeout(() => {
    timer = 0;
    write();
  }, GAP);
}

/**
 * @param {string} fragment empty if the state is too large for one
 * @param {import("../core/types").State} state
 */
export function follow(fragment, state) {
  unwritten = { fragment, state };
  if (newEntry || !timer) write();
}

/** Makes the next state one that Back returns from. */
export function beginEntry() {
  write();
  newEntry = true;
}

/**
 * Calls arrive now, and whenever the user navigates.
 * @param {(fragment: string, state: import("../core/types").State | null) => Promise<unknown>} arrive
 */
export function watchAddress(arrive) {
  const arrived = () => {
    unwritten = null;
    newEntry = false;
    return arrive(location.hash, history.state && fromEntry(history.state));
  };
  addEventListener("popstate", arrived);
  // A reload has read the address by now, so a write that is still waiting is kept for it.
  addEventListener("pagehide", () =>
    stored("sessionStorage", "unwritten", unwritten?.fragment ? `${location.hash} ${unwritten.fragment}` : ""),
  );
  const [written, newer] = stored("sessionStorage", "unwritten").split(" ");
  const navigation = /** @type {PerformanceNavigationTiming | undefined} */ (performance.getEntriesByType("navigation")[0]);
  if (newer && written === location.hash && navigation?.type === "reload") history.replaceState(history.state, "", newer);
  addEventListener("blur", write);
  return arrived();
}
