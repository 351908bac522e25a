// Adding objects to the fixture.

/** @import { Job } from "../state/types" */
import { notify } from "../base/notices.js";
import { commitFromCore } from "../state/changes.js";
import { store } from "../state/store.js";

/**
 * Adds an object and chooses it, in a picture that has it in sight.
 * @param {string} id of the edit
 * @param {(job: Job) => Promise<string> | string} getValue
 * @param {import("../state/changes.js").How} [how]
 */
export function addObject(id, getValue, how) {
  return commitFromCore(async (job, state) => {
    const value = await getValue(job);
    const { fixture, notice, added } = await job.call("edit", { fixture: state.fixture, id, value, tick: state.view.tick });
    notify(notice);
    const framing = state.view.frame === "body" ? { frame: "path", camera: null } : {};
    return { fixture, view: { ...framing, tab: "edit", step: -1, lesson: null, object: added } };
  }, how);
}

/**
 * Reads the model with an id from the game's files, as the value for the edit "add.model".
 * @param {Job} job
 * @param {string} typed
 */
export async function modelText(job, typed) {
  const { id, island } = await job.call("findModel", { fixture: store.state?.fixture ?? "", typed });
  const { readModel } = await job.wait(import("../game/places.js"));
  return readModel(job, id, island);
}
