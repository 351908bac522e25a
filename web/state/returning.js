// Returning to what is on screen, when a state was cancelled or could not be computed.

/** @import { Job, Shown } from "./types" */
import { notify } from "../base/notices.js";
import { dropChanges, endWaitingJobs, inTurn, showTakenValues } from "./changes.js";
import { position, record, recordNew, travel } from "./history.js";
import { fail, nothingOpen, stateOf } from "./navigation.js";
import { hasSource, takeOver } from "./runs.js";
import { screen, setState, store, withoutShowing } from "./store.js";

/**
 * A gesture has one entry. If only its beginning was shown, its end gets the next, for Forward to reach.
 * @param {Shown} shown
 */
function splitEntry(shown) {
  const { state } = store;
  if (!state || state.driven || state.entry !== shown.state.entry || hasSource(state, shown.runs.source)) return;
  record(shown.state);
  recordNew(state);
}

/** @param {boolean} canRedo */
export const tellOfCancel = (canRedo) => notify(canRedo ? "Cancelled. Forward, or Redo in Edit, tries it again." : "Cancelled.", "passing");

/** @param {unknown} error undefined if the user cancelled */
function returnToShown(error) {
  const { state, shown } = store;
  dropChanges();
  endWaitingJobs();
  if (!shown) {
    nothingOpen.fixture = state?.fixture ?? "";
    store.state = null;
    nothingOpen.tell(error ?? new Error("cancelled: this fixture is slow to compute"));
    return;
  }
  // The page's description of driven runs dates from the start of the drive.
  const hasDriveEnded = shown.state.driven && !state?.driven;
  /** @param {Job} job */
  const goBack = async (job) => {
    splitEntry(shown);
    if (error) fail(error);
    else tellOfCancel(shown.state.entry < position);
    await travel(shown.state.entry);
    const driven = hasDriveEnded ? await takeOver(job, shown.runs, shown.moment.tick) : shown.state.driven;
    setState({ ...stateOf(shown.state), driven });
    showTakenValues();
  };
  withoutShowing(() => inTurn(goBack));
}

screen.addEventListener("unshown", (event) => returnToShown(/** @type {CustomEvent} */ (event).detail));
