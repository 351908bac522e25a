// Which of the user's own files are in use.

import { messageOf } from "../base/notices.js";
import { findFiles, NAMES } from "./finding.js";
import { recallHandles, storeHandles } from "./memory.js";
import { read } from "./reader.js";

/** @typedef {import("../state/jobs.js").Job} Job */
/** @typedef {import("./types").Found} Found */
/** @typedef {import("./types").Pair} Pair */
/** @typedef {{pair: Pair, origin: "served" | "remembered" | "chosen"}} Own */

export const choice = {
  /** @type {Own | null} */
  inUse: null,
  /** @type {(Found | null)[]} A file that waits for the other, in the order of NAMES. */
  waiting: [null, null],
  /** @type {FileSystemHandle[]} Those of an earlier visit, which need the user's permission again. */
  locked: [],
  /** Why the files of the server, or of an earlier visit, are not in use. */
  fault: "",
};

/** Tells of "changed" when other files, or none, come into use. */
export const choices = new EventTarget();

/** @param {Found} found */
const gameFile = ({ file }) => ({ name: file.name, size: file.size, blob: file });

/** @param {string} url */
async function servedFile(url) {
  const response = await fetch(url, { method: "HEAD" }).catch(() => null);
  if (response?.status === 403) throw new Error("the server offers its game files only to a page at localhost or 127.0.0.1");
  if (!response?.ok) throw new Error("the server no longer offers its game files");
  return { url, size: Number(response.headers.get("Content-Length")) };
}

/** @param {string} folder */
async function takeServed(folder) {
  const [cell, portal] = await Promise.all(
    NAMES.map(async (name) => ({ name, ...(await servedFile(new URL(folder + name, location.href).href)) })),
  );
  choice.inUse = { pair: [cell, portal], origin: "served" };
}

async function takeRemembered() {
  const handles = await recallHandles();
  if (handles.length === 0) return;
  const permissions = await Promise.all(handles.map((handle) => handle.queryPermission?.()));
  if (permissions.some((permission) => permission !== "granted")) {
    choice.locked = handles;
    return;
  }
  const [cell, portal] = await findFiles(handles).catch(() => []);
  if (!cell || !portal) throw new Error("the files of your last visit are no longer where they were");
  choice.inUse = { pair: [gameFile(cell), gameFile(portal)], origin: "remembered" };
}

const served = /** @type {HTMLMetaElement} */ (document.querySelector("meta[name=slopelab-game]")).content;

/** Resolves when it is known whether there are files that need no questions. */
export const restored = (served ? takeServed(served) : takeRemembered()).catch((error) => {
  choice.fault = messageOf(error);
});

/** @param {Own | null} own */
function use(own) {
  Object.assign(choice, { inUse: own, waiting: [null, null], locked: [], fault: "" });
  choices.dispatchEvent(new Event("changed"));
}

/**
 * Checks one file or both, and uses them once both are there. After an error all is as it was.
 * @param {Job} job
 * @param {import("./types").Offered[]} offered
 */
export async function choose(job, offered) {
  await job.wait(restored);
  const found = await job.wait(findFiles(offered));
  await read(job, () => found.filter((each) => each !== null).map(gameFile), {});
  const [cell, portal] = found.map((each, i) => each ?? choice.waiting[i]);
  if (!cell || !portal) {
    choice.waiting = [cell, portal];
    return;
  }
  const handles = cell.handle && portal.handle ? [...new Set([cell.handle, portal.handle])] : [];
  const isRemembered = await job.wait(storeHandles(handles));
  use({ pair: [gameFile(cell), gameFile(portal)], origin: isRemembered ? "remembered" : "chosen" });
}

/**
 * It must follow a click, as the browser asks the user.
 * @param {Job} job
 */
export async function unlock(job) {
  const { locked } = choice;
  for (const handle of locked) {
    const permission = await job.wait(Promise.resolve(handle.requestPermission?.()).catch(() => "prompt"));
    if (permission !== "granted")
      throw new Error(`the browser gave no permission to read ${handle.name}; try again, or choose the files anew`);
  }
  await choose(job, locked);
}

export async function forget() {
  await storeHandles([]);
  use(null);
}
