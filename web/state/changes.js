// Changing the state. Changes take turns, so each starts from the result of the one before, even
// if it has to wait for the core.
//
// A gesture, such as a drag or a drive, is one change that takes many turns. Back and Cancel drop
// the changes that have not begun, so a gesture that has begun still gets its end.

/** @import { Change, Job, Shown, State } from "./types" */
import { clamp } from "../base/dom.js";
import { clearPassingNotices, notify, report, settleNotices } from "../base/notices.js";
import { endJob, runJob } from "./jobs.js";
import { aheadOfSlowRun, giveUp, screen, setState, store } from "./store.js";

/** @typedef {object} Gesture Any object that stands for one drag, or one burst of keys. */
/**
 * @typedef {object} How
 * @property {Gesture} [gesture]
 * @property {(error: unknown) => void} [onError] in place of a notice
 * @property {boolean} [isTyped] if it is refused, its text stays in its box to be mended
 * @property {boolean} [isPartOfJob] another job has the progress bar and Cancel for it
 */
/** @typedef {{work: (job: Job) => unknown, done: (value?: unknown) => void} & How} Turn */

/** @type {Turn[]} */
let turns = [];
/** @type {Turn | undefined} The one that is being taken. */
let turn;
export const isTurning = () => turn !== undefined;
/** @type {Gesture | undefined} The one that made the present entry of the history. */
let lastGesture;
/** @type {Set<Job>} Those that wait for the state to be shown. */
const waiting = new Set();

/**
 * Tells of "idle" when no change is waiting, of "undone" when controls may show values that were not
 * taken, and of "left" when the user has asked for another state.
 */
export const changes = new EventTarget();

export const showTakenValues = () => changes.dispatchEvent(new Event("undone"));

/**
 * Does work after the changes before it. Of a gesture's waiting turns, only the latest is kept.
 * @param {(job: Job) => unknown} work
 * @param {How} [how]
 */
export function inTurn(work, how = {}) {
  if (how.gesture && turns.at(-1)?.gesture === how.gesture) turns.pop()?.done();
  return new Promise((done) => {
    turns.push({ ...how, work, done });
    if (!isTurning()) takeTurns();
  });
}

/** One Cancel is enough, even for a change that waited behind a slow run. */
function onCancel() {
  if (store.state !== store.shown?.state) return giveUp();
  endWaitingJobs();
  showTakenValues();
}

/** @param {Turn} turn */
async function take(turn) {
  const { work, done, isTyped, onError = report } = turn;
  // The rest of a gesture is cancelled by its run, which keeps it for Redo.
  const label = hasBegun(turn) || turn.isPartOfJob ? "" : "Computing…";
  /** @param {unknown} error */
  const onRefusal = (error) => {
    if (!isTyped) showTakenValues();
    onError(error);
  };
  // What a gesture said at its beginning is still news at its end.
  if (!hasBegun(turn)) settleNotices();
  await runJob({ slot: "change", label, onError: onRefusal, onCancel }, work);
  done();
}

async function takeTurns() {
  for (turn = turns.shift(); turn; turn = turns.shift()) await take(turn);
  changes.dispatchEvent(new Event("idle"));
}

/** @param {How} how */
const hasBegun = ({ gesture }) => gesture !== undefined && gesture === lastGesture;

/** Drops the changes that have not begun, as their state is being left. */
export function dropChanges() {
  for (const each of turns) {
    if (!hasBegun(each)) each.done();
  }
  turns = turns.filter(hasBegun);
  if (turn && !hasBegun(turn)) endJob("change");
}

/** Ends the jobs that wait for a state which will not be shown now, or they would work on another. */
export function endWaitingJobs() {
  for (const job of waiting) job.end();
}

/** The next change gets an entry of its own in the history. */
export function endGesture() {
  lastGesture = undefined;
}

/** The view of a run that is new to the user. */
export const WHOLE_PATH = { step: -1, frame: "path", camera: null, range: null };

/**
 * A zoomed timeline keeps its width, and moves to a cursor that has left it.
 * @param {State["view"]} view
 */
function rangeWithCursor({ range, tick }) {
  if (!range || (tick >= range.first && tick <= range.last)) return range;
  const width = range.last - range.first;
  const end = Math.max(store.shown?.runs.last ?? 0, tick);
  const first = clamp(tick - Math.floor(width / 2), 0, end - width);
  return { first, last: first + width };
}

/**
 * @param {State} state
 * @param {Change} change
 * @returns {State}
 */
function changed(state, change) {
  const view = change.view ? { ...state.view, ...change.view } : state.view;
  // A lesson's range is where its counts begin.
  if (view.tick !== state.view.tick && !view.lesson) view.range = rangeWithCursor(view);
  const isOtherFixture = change.fixture !== undefined && change.fixture !== state.fixture;
  const edited = change.edited ?? (state.edited || isOtherFixture);
  return { ...state, ...change, view, edited };
}

/**
 * Within a turn: changes the present entry of the history.
 * @param {Change} change
 */
export function amendNow(change) {
  if (store.state) setState(changed(store.state, change));
}

/**
 * Within a turn: makes a change that Undo returns from. It ends playing and driving.
 * @param {Change} change
 * @param {Gesture} [gesture] its changes count as one
 */
export function commitNow(change, gesture) {
  if (!store.state) return;
  const isNewEntry = !hasBegun({ gesture });
  lastGesture = gesture;
  clearPassingNotices();
  setState(changed(store.state, { playing: false, driven: null, seek: "", promisedHash: "", ...change }), isNewEntry);
}

/** @param {(state: State) => Change} make */
export const amend = (make) => inTurn(() => store.state && amendNow(make(store.state)));

/** @param {(state: State) => Change} make */
export const commit = (make) => inTurn(() => store.state && commitNow(make(store.state)));

/**
 * Changes how the run is looked at. Going to a tick or a step ends playing.
 * @param {Partial<State["view"]> | ((view: State["view"]) => Partial<State["view"]>)} change
 */
export function look(change) {
  return amend((state) => {
    const view = typeof change === "function" ? change(state.view) : change;
    if ("tick" in view) return { view, playing: false, seek: "" };
    return { view, playing: state.playing && !(Number(view.step) >= 0) };
  });
}

export const pause = () => amend(() => ({ playing: false }));

/**
 * Commits a change that the core has to work out.
 * @param {(job: Job, state: State) => Promise<Change>} make
 * @param {How} [how]
 */
export function commitFromCore(make, how = {}) {
  /** @param {Job} job */
  const work = async (job) => store.state && commitNow(await make(job, store.state), how.gesture);
  return aheadOfSlowRun(() => inTurn(work, how));
}

/** @type {{id: string, value: string, also: Change} | null} The last edit, until it has had its turn. */
export let pendingEdit = null;

/**
 * Has the core set one thing in the fixture.
 * @param {string} id
 * @param {string} value
 * @param {How & {also?: Change}} [how]
 */
export async function edit(id, value, { also = { view: { step: -1 } }, ...how } = {}) {
  const asked = { id, value, also };
  pendingEdit = asked;
  await commitFromCore(async (job, state) => {
    const { fixture, notice } = await job.call("edit", { fixture: state.fixture, id, value, tick: state.view.tick });
    if (notice) settleNotices(); // it replaces what its gesture has said so far
    notify(notice);
    return { ...also, fixture };
  }, how);
  if (pendingEdit === asked) pendingEdit = null;
}

/**
 * Whether no edit is on its way that is newer than what was shown. If one is, its control keeps its own value.
 * @param {Shown} shown
 */
export function isLatest({ state }) {
  const now = store.state;
  return !isTurning() && state.fixture === now?.fixture && state.view.tick === now.view.tick && state.draft === now.draft;
}

/**
 * Waits until every change so far is on screen. If they are cancelled or replaced, the job ends.
 * @param {Job} job
 */
export async function upToDate(job) {
  while (isTurning() || !store.shown || store.shown.state !== store.state) {
    const news = new Promise((resolve) => {
      screen.addEventListener("shown", resolve, { once: true });
      changes.addEventListener("idle", resolve, { once: true });
    });
    waiting.add(job);
    await job.wait(news).finally(() => waiting.delete(job));
  }
  return store.shown;
}
