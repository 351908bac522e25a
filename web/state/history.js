// The one history. It is the browser's own, so Back is Undo, and a reload keeps it.
//
// Each entry has a whole state, and its address is the link to that state.

/** @import { Saved } from "./types" */
import { isEmbedded } from "../base/dom.js";
import { notify } from "../base/notices.js";
import { acrossReload, readStored, wasReloaded, writeStored } from "../base/storage.js";

/** @typedef {{saved: Saved, position: number, address: string}} Write */
/** @typedef {{visit: string, position: number, stamp: number, saved: ReturnType<typeof withoutFile> | null}} Entry */

const GAP = 150; // ms between writes; browsers refuse more than about ten a second
const RETRY = 500; // ms after a refusal
const GIVE_UP = 2000; // ms to wait for an entry that the browser may have dropped

/** Tells this page's entries from those of an earlier visit in the same tab. */
let visit = "";
/** Where the page is, and the last entry that Forward reaches. */
export let position = 0;
let furthest = 0;
/** Where the browser is. It is behind while a new entry has not been written. */
let written = { position: 0, address: "" };

/** @type {Map<number, Saved>} The newest state of each entry, which the browser may lack. */
const remembered = new Map();
/** @type {Map<number, ReturnType<typeof withoutRecording>>} What the browser does lack, to be handed over a reload. */
let unwritten = new Map();
/** @type {Write[]} At most one for each position. */
let writes = [];
let timer = 0;
/** @type {(() => void) | null} Gets the next arrival, if the page itself asked for it. */
let traveller = null;

/** @param {Saved} saved */
const withoutRecording = ({ fixture, edited, view, draft, seek }) => ({ fixture, edited, view, draft, seek });

/**
 * History cannot hold a Blob.
 * @param {Saved} saved
 */
function withoutFile(saved) {
  return { ...withoutRecording(saved), recording: saved.recording && { ...saved.recording, file: null } };
}

/**
 * @param {ReturnType<typeof withoutFile>} saved
 * @returns {Saved}
 */
function withFile({ recording, ...rest }) {
  if (!recording) return { ...rest, recording };
  const file = recording.bytes ? new Blob([recording.bytes]) : fileOf(recording.id);
  if (file) return { ...rest, recording: { ...recording, file } };
  if (!recording.aside) notify(`${recording.name} is too large to keep across a reload; open it again.`);
  return { ...rest, recording: null };
}

/** @param {string} id */
const fileOf = (id) => [...remembered.values()].find(({ recording }) => recording?.id === id)?.recording?.file;

/**
 * Some browsers refuse a write by throwing, and others without a word.
 * @param {Write} write
 */
function tryToWrite({ saved, position, address }) {
  /** @type {Entry} */
  const entry = { visit, position, stamp: Math.random(), saved: withoutFile(saved) };
  try {
    if (position > written.position) history.pushState(entry, "", address);
    else history.replaceState(entry, "", address);
  } catch {
    return false;
  }
  if (history.state?.stamp !== entry.stamp) return false;
  unwritten.delete(position);
  written = { position, address: location.hash };
  return true;
}

function flush() {
  clearTimeout(timer);
  timer = 0;
  if (writes.length === 0 || traveller) return;
  while (writes.length > 0 && tryToWrite(writes[0])) writes.shift();
  timer = window.setTimeout(flush, writes.length > 0 ? RETRY : GAP);
}

/**
 * Notes the state of any entry. The browser gets it when it is next there.
 * @param {number} entry
 * @param {Saved} saved
 */
export function remember(entry, saved) {
  remembered.set(entry, saved);
  unwritten.set(entry, withoutRecording(saved));
}

/**
 * Notes the state of the present entry.
 * @param {Saved} saved
 * @param {string} [address] its link; it is written to the browser once that is known
 */
export function record(saved, address) {
  remember(position, saved);
  if (isEmbedded) return; // a frame shares its host's history
  const known = address || writes.at(-1)?.address || location.hash;
  writes = [...writes.filter((write) => write.position !== position), { saved, position, address: known }];
  if (address !== undefined && !timer) flush();
}

/**
 * Adds an entry after the present one.
 * @param {Saved} saved
 */
export function recordNew(saved) {
  moveToNewEntry();
  record(saved);
  flush();
}

function moveToNewEntry() {
  position += 1;
  setFurthest(position);
  for (const states of [remembered, unwritten]) {
    for (const other of states.keys()) {
      if (other >= position || other < earliest()) states.delete(other);
    }
  }
}

/** @param {number} last */
function setFurthest(last) {
  furthest = last;
  writeStored("sessionStorage", `furthest ${visit}`, String(last));
}

/** Keeps Redo from leading to the present entry, if that is the last. The browser cannot remove it. */
export function disownEntry() {
  if (position === furthest) setFurthest(position - 1);
}

/** Browsers keep only the last few dozen entries. */
function earliest() {
  const unpushed = Math.max(position - written.position, 0);
  return Math.max(0, furthest - unpushed - history.length + 1);
}

/** @param {number} target */
export const canReach = (target) => !isEmbedded && target >= earliest() && target <= furthest;

/** @param {number} entry */
export const rememberedAt = (entry) => remembered.get(entry);

/** The state of the entry that the browser is at, or null if there is only its address. */
export function savedHere() {
  const known = remembered.get(position);
  if (known) return known;
  const saved = /** @type {Entry | null} */ (history.state)?.saved;
  const newer = unwritten.get(position);
  if (saved) return withFile({ ...saved, ...newer });
  return newer ? { ...newer, recording: null } : null;
}

/** Takes the browser's position as the page's. */
function locate() {
  writes = [];
  const entry = /** @type {Entry | null} */ (history.state);
  if (entry?.visit) {
    if (entry.visit !== visit) {
      remembered.clear();
      unwritten.clear();
      visit = entry.visit;
      furthest = Number(readStored("sessionStorage", `furthest ${visit}`));
    }
    position = entry.position;
    furthest = Math.max(furthest, position);
  } else {
    if (!visit) visit = String(Math.random());
    else if (location.hash !== written.address) moveToNewEntry(); // the user has followed a link
    history.replaceState({ visit, position, stamp: 0, saved: null }, "");
  }
  written = { position, address: location.hash };
}

/**
 * Goes to another entry, and resolves there. An entry that is out of reach is left alone.
 * @param {number} target
 */
export async function travel(target) {
  if (target === position || !canReach(target)) return;
  for (flush(); writes.length > 0; flush()) await new Promise((resolve) => setTimeout(resolve, RETRY));
  let deadline = 0;
  await new Promise((resolve) => {
    traveller = () => resolve(null);
    deadline = window.setTimeout(traveller, GIVE_UP);
    history.go(target - position);
  });
  clearTimeout(deadline);
  traveller = null;
}

/**
 * Finds the page's place in the history.
 * @param {() => void} arrive is called whenever the user navigates
 */
export function startHistory(arrive) {
  locate();
  // Entries beyond this one lead to another site, unless the page was only reloaded.
  if (!wasReloaded) setFurthest(position);
  addEventListener("pageshow", ({ persisted }) => persisted && setFurthest(position));
  addEventListener("popstate", () => {
    locate();
    (traveller ?? arrive)();
  });
  addEventListener("blur", flush);

  const left = acrossReload("unwritten", () => {
    // A reload has read its entry by the time the page goes, so it may have missed the last write too.
    const saved = remembered.get(position);
    if (saved) remember(written.position, saved);
    return { visit, entries: [...unwritten] };
  });
  if (left?.visit === visit) unwritten = new Map(left.entries);
}
