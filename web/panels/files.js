// Taking what is dropped, picked or pasted. The code that opens it is fetched then.

/** @import { Job } from "../state/types" */
/** @import { Offered } from "../game/types" */
import { all, byId, isTextField } from "../base/dom.js";
import { notify } from "../base/notices.js";
import { runJob } from "../state/jobs.js";
import { fail, leave } from "../state/navigation.js";
import { aheadOfSlowRun } from "../state/store.js";

/** @param {string} text */
const pasted = (text) => new File([text], "pasted text");

/** @param {Offered[] | Promise<Offered[]>} offered */
function takeGameFiles(offered) {
  byId("open", HTMLDialogElement).close();
  runJob({ slot: "dialog" }, async () => (await import("./game-files.js")).takeFiles(offered));
}

/** @param {File} file */
const isGameFile = ({ name }) => name.toLowerCase().endsWith(".dat") && /^(client_|cell|portal)/i.test(name);

/**
 * The best form of a dropped file or folder: a handle can be remembered. It must be asked for during the event.
 * @param {DataTransferItem} item
 */
async function offeredBy(item) {
  const entry = item.webkitGetAsEntry();
  const plain = entry?.isDirectory ? entry : /** @type {File} */ (item.getAsFile());
  return (await item.getAsFileSystemHandle?.().catch(() => null)) ?? plain;
}

/** @param {File[]} files */
function openFiles(files) {
  if (files.some(isGameFile)) return takeGameFiles(files);
  byId("open", HTMLDialogElement).close();
  leave();
  const names = files.map(({ name }) => name).join(", ");
  const onSuperseded = () =>
    byId("game", HTMLDialogElement).open || notify(`Stopped reading ${names}, as something else took its place.`, "unrelated");
  /** @param {Job} job */
  const work = async (job) => (await job.wait(import("./opening.js"))).openEach(job, files);
  aheadOfSlowRun(() => runJob({ slot: "open", label: "Reading the file…", onSuperseded, onError: fail }, work));
}

/**
 * @param {DataTransfer | null} transfer
 * @param {Event} event
 */
function openTransfer(transfer, event) {
  const files = [...(transfer?.files ?? [])];
  const text = transfer?.getData("text/plain");
  if (files.length === 0 && text && !isTextField(event.target)) files.push(pasted(text));
  if (files.length === 0) return;
  event.preventDefault();
  const items = [...(transfer?.items ?? [])].filter(({ kind }) => kind === "file");
  const hasFolder = items.some((item) => item.webkitGetAsEntry()?.isDirectory);
  if (hasFolder || files.some(isGameFile)) takeGameFiles(Promise.all(items.map(offeredBy)));
  else openFiles(files);
}

const picker = byId("file", HTMLInputElement);
for (const each of all("[data-pick]")) each.onclick = () => picker.click();
picker.onchange = () => {
  const files = [...(picker.files ?? [])];
  picker.value = "";
  if (files.length > 0) openFiles(files);
};
byId("open-pasted").onclick = () => openFiles([pasted(byId("pasted", HTMLTextAreaElement).value)]);
addEventListener("paste", (event) => openTransfer(event.clipboardData, event));
addEventListener("drop", (event) => openTransfer(event.dataTransfer, event));
addEventListener("dragover", (event) => event.preventDefault());
