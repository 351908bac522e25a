// Keeps the address bar on the present state.

/** A state that no link can hold lives in its history entry, so that it survives a reload. */
const TOO_LARGE = "#too-large-for-a-link";
const GAP = 350; // ms between writes; browsers refuse more than about three a second

/** @type {{fragment: string, state: import("./types").State} | null} */
let unwritten = null;
let newEntry = false;
let timer = 0;

function write() {
  if (!unwritten) return;
  const { fragment, state } = unwritten;
  const entry = fragment ? null : { ...state, recording: null };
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
 * @param {import("./types").State} state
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
 * @param {(fragment: string, state: import("./types").State | null) => Promise<unknown>} arrive
 */
export function watchAddress(arrive) {
  const arrived = () => {
    unwritten = null;
    newEntry = false;
    return arrive(location.hash, location.hash === TOO_LARGE ? history.state : null);
  };
  addEventListener("popstate", arrived);
  addEventListener("beforeunload", write);
  addEventListener("blur", write);
  return arrived();
}
