// The dialog that asks for the game's files, and shows which are in use.

import { byId, sentenceCase } from "../base/dom.js";
import { messageOf, notify } from "../base/notices.js";
import { call, FilesDeclined } from "../core/core.js";
import { choice, choices, choose, forget, restored, unlock } from "../game/choice.js";
import { NAMES } from "../game/finding.js";
import { changes } from "../state/changes.js";
import { endJob, runJob } from "../state/jobs.js";
import { filesChanged, reopenOnIsland } from "../state/navigation.js";
import { withoutShowing } from "../state/store.js";

/** @typedef {import("../state/jobs.js").Job} Job */
/** @typedef {import("../game/types").Need} Need */
/** @typedef {import("../game/types").Offered} Offered */

const SLOT = "game files";
const ORIGINS = {
  served: "They come from slopelab serve, on this computer.",
  remembered: "This browser remembers where they are.",
  chosen: "The browser cannot remember these, so choose them again after a reload.",
};

const dialog = byId("game", HTMLDialogElement);

/** @type {Need[]} Those that jobs wait for, the newest last. */
let needs = [];

/** @param {import("../game/types").GameFile} file */
const described = ({ name, size }) => `${name} (${(size / 1e6).toLocaleString("en", { maximumSignificantDigits: 3 })} MB)`;

function statusText() {
  const { inUse, waiting, locked } = choice;
  const first = waiting.find((found) => found !== null);
  const sentences = [];
  if (inUse) sentences.push(`In use: ${inUse.pair.map(described).join(" and ")}.`, ORIGINS[inUse.origin]);
  if (locked.length > 0) {
    const names = locked.map(({ name, kind }) => (kind === "directory" ? `the folder ${name}` : name));
    sentences.push(`Last time you chose ${names.join(" and ")}. The browser needs your permission again.`);
  }
  if (first) sentences.push(`You have given ${first.file.name}. Now choose or drop ${NAMES[waiting.indexOf(null)]}.`);
  return sentences.join(" ");
}

/** @param {Need} need */
function needText({ what, islandWouldDo, islandLacksIt, filesLackIt }) {
  if (filesLackIt) return `Your game files have no ${what}, but the sample island has one of that number.`;
  const promise = `${sentenceCase(what)} opens as soon as you choose the game's files.`;
  if (islandWouldDo) return `${promise} The sample island has a landblock of that number too.`;
  if (islandLacksIt) return `${promise} The sample island does not have it.`;
  return promise;
}

/** @param {string} [fault] */
function draw(fault = choice.fault) {
  const need = needs.at(-1);
  const isLocked = choice.locked.length > 0;
  byId("game-title").textContent = need && !need.filesLackIt ? "This needs the game's files" : "Game files";
  byId("game-need").textContent = need ? needText(need) : "";
  byId("game-status").textContent = statusText();
  byId("game-error").textContent = fault && `${sentenceCase(fault)}${fault.endsWith("?") ? "" : "."}`;
  byId("game-unlock").hidden = !isLocked;
  byId("game-folder").classList.toggle("primary", !isLocked && !choice.inUse);
  byId("game-forget").hidden = !isLocked && (!choice.inUse || choice.inUse.origin === "served");
  byId("game-on-island").hidden = !need?.islandWouldDo;
  byId("game-on-island").classList.toggle("primary", Boolean(need?.filesLackIt));
}

/** @param {string} [fault] */
function show(fault) {
  for (const other of document.querySelectorAll("dialog")) {
    if (other !== dialog) other.close();
  }
  draw(fault);
  if (dialog.open) return;
  dialog.showModal();
  const likeliest = choice.locked.length > 0 ? "game-unlock" : "game-folder";
  byId(needs.at(-1)?.filesLackIt ? "game-on-island" : likeliest).focus();
}

export async function showGameFiles() {
  await restored;
  show();
}

/**
 * The state that is being left must not ask again while the next one opens.
 * @param {Job} job
 */
function giveWay(job) {
  withoutShowing(() => new Promise((resolve) => changes.addEventListener("idle", resolve, { once: true })));
  job.end();
}

/**
 * Resolves when the choice of files has changed. It fails if the user closes the dialog, and the job
 * ends if they open something else.
 * @param {Job} job
 * @param {Need} need
 */
export async function askForFiles(job, need) {
  const listening = new AbortController();
  const { signal } = listening;
  const answer = new Promise((resolve, reject) => {
    const lack = need.filesLackIt
      ? `your game files have no ${need.what}; choose others`
      : `${need.what} needs the game's files; choose them`;
    const declined = new FilesDeclined(`${lack} under Open, or drop them on this page`);
    choices.addEventListener("changed", resolve, { signal });
    // The event of an earlier closing may come after the dialog has opened again.
    dialog.addEventListener("close", () => dialog.open || reject(declined), { signal });
    changes.addEventListener("left", () => giveWay(job), { signal });
  });
  needs.push(need);
  show();
  try {
    await job.waitForUser(answer);
  } finally {
    listening.abort();
    needs = needs.filter((other) => other !== need);
    if (job.ended && needs.length === 0) dialog.close();
  }
}

/** @param {(job: Job) => Promise<void>} work */
function attempt(work) {
  const before = choice.inUse;
  const isAwaited = needs.length > 0;
  if (dialog.open) byId("game-status").textContent = "Checking the files…";
  runJob({ slot: SLOT, label: "Checking the files…", onError: (error) => show(messageOf(error)) }, async (job) => {
    await work(job);
    if (choice.inUse === before || choice.waiting.some(Boolean)) return show("");
    dialog.close();
    if (!isAwaited) notify("The game's files are in use. Paste a location anywhere to open it.", "brief");
  });
}

/** @param {Offered[] | Promise<Offered[]>} offered */
export const takeFiles = (offered) => attempt(async (job) => choose(job, await job.wait(Promise.resolve(offered))));

choices.addEventListener("changed", () => {
  call("forgetPlaces", {});
  filesChanged(choice.inUse !== null);
});

const folderInput = byId("game-folder-input", HTMLInputElement);
const filesInput = byId("game-files-input", HTMLInputElement);
for (const input of [folderInput, filesInput]) {
  input.onchange = () => {
    const files = [...(input.files ?? [])];
    input.value = "";
    if (files.length > 0) takeFiles(files);
  };
}
// A picker's handle can be remembered, but Chromium gives none under Program Files or AppData. An input takes any file.
byId("game-folder").onclick = () => {
  if (!window.showDirectoryPicker) return folderInput.click();
  window.showDirectoryPicker({ id: "game" }).then(
    (folder) => takeFiles([folder]),
    (error) => error.name === "AbortError" || folderInput.click(),
  );
};
byId("game-files").onclick = () => filesInput.click();
byId("game-unlock").onclick = () => attempt(unlock);
byId("game-on-island").onclick = reopenOnIsland;
byId("game-forget").onclick = async () => {
  await forget();
  draw();
  byId("game-folder").focus();
};
dialog.addEventListener("close", () => dialog.open || endJob(SLOT));
