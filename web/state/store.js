// The page's one state, and the loop that keeps the screen on it.

/** @import { CatalogueReply, Job, Shown, State } from "./types" */
import { clearSettledNotices, notify, settleNotices } from "../base/notices.js";
import { position, record, recordNew, remember } from "./history.js";
import { endJob, endUnwantedJobs, jobIn, runJob } from "./jobs.js";
import { ask, hasSource, loadRuns, release, sourceOf, wholePlaceAtHand } from "./runs.js";

const PATIENCE = 1000; // ms that work may wait beside a slow run

/** A state that no link can hold lives in its history entry alone. */
const TOO_LARGE = "#too-large-for-a-link";
const CAPTURE = "#a-capture-has-no-link";

/**
 * Actions start from the state; panels draw only what is shown. Both are null until something opens.
 * @type {{state: State | null, shown: Shown | null, catalogue: CatalogueReply}}
 */
export const store = { state: null, shown: null, catalogue: /** @type {any} */ (null) };

/** Tells of "shown", and of "unshown" when a state was cancelled or failed. Its detail is the error, if any. */
export const screen = new EventTarget();

/**
 * @param {State} state
 * @param {boolean} [isNewEntry]
 */
export function setState(state, isNewEntry = false) {
  if (store.state && !hasSource(state, sourceOf(store.state))) clearSettledNotices();
  if (isNewEntry) recordNew(state);
  else if (state.entry === position) record(state);
  else remember(state.entry, state); // the end of a gesture that Back has overtaken
  store.state = isNewEntry ? { ...state, entry: position } : state;
  endUnwantedJobs();
  catchUp();
}

let isShowing = false;
/** How many pieces of work must end before a state is computed again. */
let waitingFor = 0;

/**
 * Does work that will most likely replace the run that is being computed. It may yet fail, so the
 * run goes on, and is given up only if the work takes long beside it.
 * @param {() => Promise<unknown>} work
 */
export function aheadOfSlowRun(work) {
  const showing = jobIn("show");
  const working = work();
  const giveWay = () => {
    if (!showing || showing.ended) return;
    withoutShowing(() => working);
    showing.end();
  };
  const timer = setTimeout(giveWay, PATIENCE);
  return working.finally(() => clearTimeout(timer));
}

/** @param {() => Promise<unknown>} work */
export async function withoutShowing(work) {
  waitingFor += 1;
  try {
    await work();
  } finally {
    waitingFor -= 1;
    catchUp();
  }
}

/** Computes the state anew, and does not return to what was on screen if that fails. */
export function discardShown() {
  endJob("show");
  if (store.shown) release(store.shown.runs.id);
  store.shown = null;
  if (store.state) setState({ ...store.state, playing: false, driven: null });
}

/** Asks the core for the same moment again, as a survey has more to draw in it. */
export function redrawMoment() {
  if (store.state) store.state = { ...store.state, view: { ...store.state.view } };
  catchUp();
}

/** @param {unknown} [error] why the state will not be shown, unless the user cancelled it */
export function giveUp(error) {
  endJob("show");
  screen.dispatchEvent(new CustomEvent("unshown", { detail: error }));
}

async function catchUp() {
  const { state, shown } = store;
  if (isShowing || waitingFor > 0 || !state || state === shown?.state) return;
  const source = sourceOf(state);
  const isCurrent = () => store.state?.driven === state.driven && (state.driven !== null || hasSource(store.state, source));
  isShowing = true;
  await runJob(
    {
      slot: "show",
      label: "Computing…",
      // A run that takes one quick call is shown in passing, so that a drag has live pictures.
      wanted: (job) => isCurrent() || (!job.slow && Number.isNaN(job.share)),
      onCancel: giveUp,
      onError: (error) => isCurrent() && giveUp(error),
    },
    (job) => show(job, state, isCurrent),
  );
  isShowing = false;
  catchUp();
}

/**
 * @param {Job} job
 * @param {State} begun
 * @param {() => boolean} isCurrent whether the state still has the same runs
 */
async function show(job, begun, isCurrent) {
  const before = store.shown;
  const isKnown = before && !before.state.driven && hasSource(begun, before.runs.source);
  const runs = begun.driven ?? (isKnown ? before.runs : await loadRuns(job, sourceOf(begun)));
  try {
    const whole = runs.atEdge && !begun.driven && (await wholePlaceAtHand(job, begun.fixture));
    const state = (isCurrent() && store.state) || begun;
    if (whole) return goOnInWholePlace(state, whole);
    const { view, exact, seek, promisedHash } = state;
    const isSame = runs === before?.runs && view === before.state.view && exact === before.state.exact && !seek && !promisedHash;
    const moment = isSame ? before.moment : await ask(job, runs, "moment", { view, exact, seek, promisedHash });
    publish(state, runs, moment);
  } finally {
    const unused = store.shown?.runs === runs ? before?.runs : runs;
    if (unused && unused !== store.shown?.runs) release(unused.id);
  }
}

/**
 * @param {State} state whose run has passed the edge of its cut-out
 * @param {string} fixture
 */
function goOnInWholePlace(state, fixture) {
  if (state !== store.state) return;
  notify("The run passes the edge of its cut-out, so it goes on in the whole place.");
  setState({ ...state, fixture, promisedHash: "", view: { ...state.view, step: -1 } });
}

/**
 * @param {State} asked
 * @param {Shown["runs"]} runs
 * @param {Shown["moment"]} moment
 */
function publish(asked, runs, moment) {
  const { tick, step } = moment;
  const view = tick === asked.view.tick && step === asked.view.step ? asked.view : { ...asked.view, tick, step };
  const state = { ...asked, view, seek: "", promisedHash: "" };
  if (store.state === asked) store.state = state;
  store.shown = { state, runs, moment };
  if (store.state && state.entry === position) record(store.state, moment.fragment || (runs.capture ? CAPTURE : TOO_LARGE));
  if (asked.promisedHash && moment.mismatch && store.state && hasSource(store.state, runs.source)) {
    notify(moment.mismatch, "error");
    settleNotices(); // a change may be on its way already
  }
  screen.dispatchEvent(new Event("shown"));
}
