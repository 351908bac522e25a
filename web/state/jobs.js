// The one mechanism for work that takes time: start, progress, cancel and supersede.
//
// A job that has ended rejects whatever it is waiting for, so its results never reach the page.

import { byId } from "../base/dom.js";
import { report } from "../base/notices.js";
import { CoreError, call, hasAnswered } from "../core/core.js";

/**
 * @typedef {object} Terms
 * @property {string} slot a new job supersedes the one in its slot
 * @property {string} [label] with one, a slow job gets the progress bar and Cancel
 * @property {(job: Job) => boolean} [wanted] is asked whenever the state changes
 * @property {() => void} [onCancel]
 * @property {() => void} [onSuperseded] is called before whatever takes its place
 * @property {(error: unknown) => void} [onError] in place of a notice
 * @property {boolean} [endless] it lasts until the user stops it, so the page is not busy with it
 */

const SLOW = 300; // ms before the progress bar appears

/** @type {Map<string, Job>} By slot, oldest first. */
const running = new Map();

/** A dialog lies above the state, so app.js sets this. It resolves when the choice of files has changed. */
export const user = { askForFiles: async (/** @type {Job} */ _job, /** @type {import("../game/types").Need} */ _need) => {} };

export class Job {
  #controller = new AbortController();
  #timer;
  /** It has run long enough for the progress bar. */
  slow = false;
  /** The share that is done, once it has needed more than one call. */
  share = Number.NaN;
  /** It waits for an answer in a dialog. */
  isAsking = false;

  /** @param {Terms} terms */
  constructor(terms) {
    this.terms = terms;
    this.label = terms.label ?? "";
    this.#timer = window.setTimeout(() => {
      this.slow = true;
      endUnwantedJobs();
      showProgress();
    }, SLOW);
  }

  get ended() {
    return this.#controller.signal.aborted;
  }

  /**
   * Calls the core, and gives it the places that it lacks.
   * @template {keyof import("../core/types").Calls} Name
   * @param {Name} name
   * @param {import("../core/types").Calls[Name]["request"]} request
   * @returns {Promise<import("../core/types").Calls[Name]["reply"]>}
   */
  async call(name, request) {
    try {
      return await this.wait(call(name, request, this.#controller.signal));
    } catch (error) {
      if (!(error instanceof CoreError) || !error.missing) throw error;
      const { providePlace } = await this.wait(import("../game/places.js"));
      await providePlace(this, error.missing);
      return this.call(name, request);
    }
  }

  /** @param {import("../game/types").Need} need */
  askForFiles(need) {
    return user.askForFiles(this, need);
  }

  /**
   * As wait, but the page is not busy meanwhile.
   * @param {Promise<unknown>} answer
   */
  async waitForUser(answer) {
    this.isAsking = true;
    showProgress();
    await this.wait(answer).finally(() => {
      this.isAsking = false;
      showProgress();
    });
  }

  /**
   * Waits for a promise, or until the job ends.
   * @template T
   * @param {Promise<T>} promise
   */
  async wait(promise) {
    const { signal } = this.#controller;
    let stop = () => {};
    const ended = new Promise((resolve) => {
      stop = () => resolve(null);
    });
    signal.addEventListener("abort", stop);
    if (signal.aborted) stop();
    await Promise.race([promise, ended]).finally(() => signal.removeEventListener("abort", stop));
    signal.throwIfAborted();
    return promise;
  }

  /**
   * @param {number} share
   * @param {string} [label]
   */
  progress(share, label = this.label) {
    this.share = share;
    this.label = label;
    endUnwantedJobs();
    showProgress();
  }

  end() {
    if (this.ended) return;
    clearTimeout(this.#timer);
    running.delete(this.terms.slot);
    this.#controller.abort();
    showProgress();
  }
}

/**
 * Resolves when the job is over, however it ended.
 * @param {Terms} terms
 * @param {(job: Job) => unknown} work
 */
export async function runJob(terms, work) {
  endJob(terms.slot);
  const job = new Job(terms);
  running.set(terms.slot, job);
  showProgress();
  try {
    await work(job);
  } catch (error) {
    if (!job.ended) (terms.onError ?? report)(error);
  } finally {
    job.end();
  }
}

/** @param {string} slot */
export const jobIn = (slot) => running.get(slot);

/** @param {string} slot */
export function endJob(slot) {
  const job = running.get(slot);
  job?.end();
  job?.terms.onSuperseded?.();
}

export function endUnwantedJobs() {
  for (const job of [...running.values()]) {
    if (job.terms.wanted?.(job) === false) job.end();
  }
}

export const isAnyAsking = () => [...running.values()].some((job) => job.isAsking);

/** The job that the progress bar stands for: the newest slow one. */
function jobInSight() {
  if (!hasAnswered || isAnyAsking()) return undefined;
  return [...running.values()].findLast((job) => job.slow && job.label);
}

function showProgress() {
  document.body.dataset.busy = String(!isAnyAsking() && [...running.values()].some((job) => !job.terms.endless));
  const job = jobInSight();
  byId("busy").hidden = !job;
  if (!job) return;
  const bar = byId("busy-bar", HTMLProgressElement);
  byId("busy").dataset.slot = job.terms.slot;
  if (Number.isNaN(job.share)) {
    bar.removeAttribute("value");
    byId("busy-text").textContent = job.label;
  } else {
    bar.value = job.share;
    byId("busy-text").textContent = `${job.label} ${Number((100 * job.share).toPrecision(2))}%`;
  }
}

byId("cancel").onclick = () => {
  const job = jobInSight();
  job?.end();
  job?.terms.onCancel?.();
};
