// Replacing the whole state: opening something, and Back and Undo.

/** @import { Job, OpenReply, Saved, State } from "./types" */
import { clearNotices, notify, report } from "../base/notices.js";
import { FilesDeclined } from "../core/core.js";
import { changes, dropChanges, endGesture, endWaitingJobs, inTurn, isTurning, showTakenValues } from "./changes.js";
import { canReach, disownEntry, position, savedHere, startHistory, travel } from "./history.js";
import { endJob, isAnyAsking } from "./jobs.js";
import { hasSource } from "./runs.js";
import { aheadOfSlowRun, discardShown, screen, setState, store } from "./store.js";

/**
 * @typedef {object} Opening
 * @property {boolean} [isNewEntry]
 * @property {Partial<State["view"]>} [keep]
 * @property {boolean} [carriesEdits] what opens was made from the present fixture
 */

export const FIRST_VISIT = "#preset=glide-45";

/** Why there is nothing on screen, with the fixture that could not be shown, so that the user does not lose it. */
export const nothingOpen = { fixture: "", tell: (/** @type {unknown} */ _error) => {} };

/** Whether a place that names no files is looked for on the sample island first. */
export let islandInUse = false;
/** @type {string | Uint8Array<ArrayBuffer> | null} What is being opened, or was not for lack of the game's files. */
let unopened = null;

/** @param {unknown} error */
export function fail(error) {
  if (!store.shown) nothingOpen.tell(error);
  else if (error instanceof FilesDeclined) notify(error.message);
  else report(error);
}

/**
 * @param {Saved} saved
 * @returns {State}
 */
export function stateOf({ fixture, edited, view, recording, draft, seek }) {
  endGesture();
  const exact = store.state?.exact ?? false;
  return { fixture, edited, view, recording, draft, seek, exact, entry: position, playing: false, driven: null, promisedHash: "" };
}

/**
 * @param {State} state
 * @param {boolean} [isNewEntry]
 */
function enter(state, isNewEntry) {
  setState(state, isNewEntry);
  // If the runs stay, nothing else sets back a control whose change was never shown.
  if (store.shown && hasSource(state, store.shown.runs.source)) showTakenValues();
}

/** @type {(a: Saved, b: Saved) => boolean} */
const isSame = (a, b) =>
  a.fixture === b.fixture && a.recording === b.recording && a.draft === b.draft && JSON.stringify(a.view) === JSON.stringify(b.view);

/**
 * What becomes of a recording when its fixture is replaced, or another second run is chosen.
 * @param {Saved | null} state
 */
export function putAside(state) {
  const recording = state?.recording;
  if (!recording || recording.capture) return null;
  if (recording.aside) return recording;
  notify(`The trace ${recording.name} is put aside. Choose it under Compare to bring it back.`, "brief");
  return { ...recording, aside: true };
}

/** The state whose rules and view are the user's own choice, as a lesson's are not. */
const sandbox = () => (store.state?.view.lesson ? null : store.state);

/** What stays of the view when a preset or a location opens, as those name none. */
export function chosenView() {
  const view = sandbox()?.view;
  return view ? { tab: view.tab, compare: view.compare, eachTick: view.eachTick && view.compare !== "" } : {};
}

/**
 * Within a turn: opens a link, a preset's name, a fixture's text or a location.
 * @param {Job} job
 * @param {string | Uint8Array<ArrayBuffer>} source
 * @param {Opening} [how]
 */
export async function openNow(job, source, how) {
  const bytes = typeof source === "string" ? new TextEncoder().encode(source) : source;
  unopened = source;
  const opened = await job.call("open", { bytes, islandInUse, current: sandbox()?.fixture ?? "" }).catch((error) => {
    if (unopened === source && !(error instanceof FilesDeclined)) unopened = null;
    throw error;
  });
  unopened = null;
  enterOpened(opened, how);
}

/**
 * A preset under other rules, or a lesson's step, is no work of the user's.
 * @param {State} state
 */
export function tellOfEditsLeft({ edited, view }) {
  if (edited && !view.lesson && !store.shown?.runs.preset) notify("Your edits are left behind. Back returns to them.", "brief");
}

/**
 * Within a turn. What is open already gets no second entry.
 * @param {OpenReply} opened
 * @param {Opening} [how]
 */
function enterOpened({ fixture, view, hash, warnings, isLocation }, { isNewEntry = true, keep = {}, carriesEdits = false } = {}) {
  const { state } = store;
  const keepsEdits = carriesEdits || fixture === state?.fixture;
  for (const warning of warnings) notify(warning);
  if (state?.draft?.fault) notify("Your JSON text, which has a mistake, is left behind. Back returns to it.");
  else if (state && !keepsEdits) tellOfEditsLeft(state);
  const edited = keepsEdits && Boolean(state?.edited);
  const kept = isLocation ? chosenView() : keep;
  const saved = { fixture, edited, view: { ...view, ...kept }, recording: putAside(state), draft: null, seek: "" };
  const isOther = state !== null && !isSame(state, saved);
  enter({ ...stateOf(saved), promisedHash: hash }, isNewEntry && isOther);
}

/** Ends what belongs to the present state, as the user has asked for another. */
export function leave() {
  clearNotices();
  unopened = null;
  endJob("open");
  endWaitingJobs();
  changes.dispatchEvent(new Event("left"));
}

/**
 * Takes a turn that replaces the state.
 * @param {(job: Job) => Promise<unknown>} work
 */
export function replace(work) {
  leave();
  return aheadOfSlowRun(() => inTurn(work, { onError: fail }));
}

/** @param {string | Uint8Array<ArrayBuffer>} source anything that openNow takes */
export const open = (source) => replace((job) => openNow(job, source));

/**
 * @param {string} name of a starting point on the sample island
 * @param {string} rules with their quirks
 */
export function openStart(name, rules) {
  return replace(async (job) => {
    const opened = await job.call("openStart", { name });
    const { fixture } = await job.call("edit", { fixture: opened.fixture, id: "rules", value: rules, tick: 0 });
    enterOpened({ ...opened, fixture });
  });
}

export function reopenOnIsland() {
  islandInUse = true;
  if (unopened) open(unopened);
}

/**
 * Other game files are in use. What came from the old ones goes, and what was refused is tried again.
 * @param {boolean} haveFiles
 */
export function filesChanged(haveFiles) {
  islandInUse = false;
  if (store.shown?.runs.ownFiles) {
    nothingOpen.tell(new Error("the game's files have changed, so the place is being read again"));
    discardShown();
  } else if (store.state && store.shown?.runs.atEdge) {
    setState({ ...store.state }); // it may now go on
  }
  // A job that waits for the files goes on by itself.
  if (!haveFiles || isAnyAsking()) return;
  if (unopened) open(unopened);
  else if (!store.state) replace(restoreNow);
}

/**
 * Within a turn: takes the state of the entry that the browser is at.
 * @param {Job} job
 * @param {Partial<State["view"]>} [keep]
 */
async function restoreNow(job, keep = {}) {
  const saved = savedHere();
  if (saved) enter(stateOf({ ...saved, view: { ...saved.view, ...keep } }));
  else await openNow(job, location.hash || FIRST_VISIT, { isNewEntry: false });
}

/** @param {-1 | 1} direction */
function stepThroughHistory(direction) {
  if (!isTurning() && !canReach(position + direction)) return;
  return replace(async (job) => {
    const from = position;
    const tab = store.state?.view.tab;
    await travel(from + direction);
    // The Undo button must stay under the pointer.
    if (position !== from) await restoreNow(job, tab === "edit" && !store.state?.view.lesson && !savedHere()?.view.lesson ? { tab } : {});
  });
}

export const undo = () => stepThroughHistory(-1);
export const redo = () => stepThroughHistory(1);

/** Within a turn: if the browser is at a link that did not open, takes it back to the state's entry. */
async function returnToState() {
  if (!store.state || store.state.entry === position) return;
  disownEntry();
  await travel(store.state.entry);
  setState(stateOf(store.state));
  showTakenValues();
}

/** @type {string | undefined} */
let followedFixture;

/** The files that a place came from stay in use, until another place is shown or files are chosen. */
function followFilesOfRuns() {
  const runs = store.shown?.runs;
  if (!runs || runs.source.fixture === followedFixture) return;
  followedFixture = runs.source.fixture;
  if (runs.island || runs.ownFiles) islandInUse = runs.island;
}

/** Opens what the address names, now and whenever the user navigates. */
export function startNavigation() {
  const arrive = () => {
    dropChanges();
    replace(restoreNow);
    inTurn(returnToState);
  };
  screen.addEventListener("shown", followFilesOfRuns);
  startHistory(arrive);
  arrive();
}
