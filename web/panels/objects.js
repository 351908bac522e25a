// Adding objects, and choosing the one to change.

import { notify } from "../base/notices.js";
import { commitFromCore, look } from "../state/changes.js";

/** @typedef {import("../state/jobs.js").Job} Job */

/** @param {string} object its key */
export const chooseObject = (object) => look({ object });

/**
 * Adds an object and chooses it, in a picture that has it in sight.
 * @param {string} id of the edit
 * @param {(job: Job) => Promise<string> | string} getValue
 * @param {import("../state/changes.js").How} [how]
 */
export function addObject(id, getValue, how) {
  return commitFromCore(async (job, state) => {
    const { fixture, notice, added } = await job.call("edit", { fixture: state.fixture, id, value: await getValue(job) });
    notify(notice);
    const framing = state.view.frame === "body" ? { frame: "path", camera: null } : {};
    return { fixture, view: { ...framing, tab: "edit", step: -1, lesson: null, object: added } };
  }, how);
}
