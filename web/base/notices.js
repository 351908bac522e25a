// Messages, and the progress bar with its Cancel button.

import { Cancelled, core, restart } from "../core/core.js";
import { button, byId, element, sentenceCase } from "./dom.js";

/**
 * @param {string | undefined} text
 * @param {"brief" | "lasting" | "error"} [kind]
 */
export function notify(text, kind = "lasting") {
  if (!text) return;
  const notice = element(
    "div",
    { className: `notice ${kind}`, role: kind === "error" ? "alert" : null },
    element("p", {}, sentenceCase(text)),
  );
  notice.append(button("✕", () => notice.remove(), { ariaLabel: "Dismiss", className: "quiet" }));
  const others = [...byId("notices").children].filter((other) => other.textContent !== notice.textContent);
  byId("notices").replaceChildren(...others.slice(-3), notice);
  if (kind === "brief") setTimeout(() => notice.remove(), 5000);
}

export const clearNotices = () => byId("notices").replaceChildren();

/** @param {unknown} error */
export const messageOf = (error) => (error instanceof Error ? error.message : String(error));

/** @param {unknown} error */
export function report(error) {
  if (!(error instanceof Cancelled)) notify(messageOf(error), "error");
}

/**
 * Wraps work so that it never overlaps itself: calls made meanwhile become one more run.
 * @param {() => Promise<unknown>} work
 */
export function latest(work) {
  /** @type {Promise<void> | null} */
  let running = null;
  let again = false;
  const loop = async () => {
    while (again) {
      again = false;
      await work().catch(report);
    }
    running = null;
  };
  return () => {
    again = true;
    running ??= Promise.resolve().then(loop);
    return running;
  };
}

/** @type {AbortController | null} A job made of many short calls. */
let job = null;
let timer = 0;
let working = false;
/** Until the core has answered once it is still downloading, and there is nothing to cancel. */
let answered = false;

/** @param {number} share */
function showShare(share) {
  const bar = byId("busy-bar", HTMLProgressElement);
  if (Number.isNaN(share)) bar.removeAttribute("value");
  else bar.value = share;
  if (!job && share) byId("busy-text").textContent = `Computing… ${(100 * share).toPrecision(2)}%`;
}

/** Quick work shows nothing. */
function showBusy() {
  document.body.dataset.busy = String(working || job !== null);
  if (working || job) {
    timer ||= window.setTimeout(() => {
      byId("busy").hidden = !answered;
    }, 300);
  } else {
    clearTimeout(timer);
    timer = 0;
    byId("busy").hidden = true;
    byId("busy-text").textContent = "Computing…";
  }
}

/**
 * Runs work with a progress bar. Its report function throws once the user has cancelled.
 * @template T
 * @param {string} label
 * @param {(progress: (share: number) => void) => Promise<T>} work
 */
export async function withProgress(label, work) {
  job?.abort(new Cancelled());
  const mine = new AbortController();
  job = mine;
  byId("busy-text").textContent = label;
  showBusy();
  try {
    return await work((share) => {
      mine.signal.throwIfAborted();
      showShare(share);
    });
  } finally {
    if (job === mine) job = null;
    showBusy();
  }
}

core.addEventListener("progress", (event) => {
  working = true;
  if (!job) showShare(/** @type {CustomEvent<number>} */ (event).detail);
  showBusy();
});
core.addEventListener("idle", () => {
  working = false;
  answered = true;
  showBusy();
});
/** What the user asks for next must not queue behind a slow run. */
export function cancelSlowWork() {
  if (!job && !byId("busy").hidden) restart();
}

byId("cancel").onclick = () => {
  const cancelled = job;
  if (!cancelled) return restart();
  cancelled.abort(new Cancelled());
  // A job stops between its calls, unless one of them is itself slow.
  setTimeout(() => job === cancelled && restart(), 500);
};
