// Opening what is dropped, picked or pasted, and the controls of a capture.

import { all, byId, fillSelect } from "../base/dom.js";
import { cancelSlowWork, clearNotices, messageOf, notify, report } from "../base/notices.js";
import { call } from "../core/core.js";
import { commit, importFile, on, open, store } from "../state/store.js";

const HEAD = 1 << 16; // bytes that tell one kind of file from another

/** @param {Blob} blob */
const bytesOf = async (blob) => new Uint8Array(await blob.arrayBuffer());

/**
 * @param {Blob} file
 * @param {string} name
 */
async function openRecording(file, name) {
  const { capture, warnings } = await importFile(file, false);
  const recording = { id: Date.now(), file, bytes: file.size < 1e6 ? await bytesOf(file) : undefined, name, track: 0, fold: true };
  const view = { compare: "", step: -1, range: null, lesson: null };
  for (const warning of warnings ?? []) notify(warning);
  if (capture) {
    if (!store.state) await open("#preset=glide-45"); // a state needs a fixture to return to
    return commit({ recording, view: { ...view, tick: 0, camera: null } });
  }
  return commit({ recording, view: { ...view, tab: "compare" } });
}

/**
 * @param {Blob} file
 * @param {string} name
 */
async function openFile(file, name) {
  byId("open", HTMLDialogElement).close();
  clearNotices();
  cancelSlowWork();
  try {
    const { recording } = await call("sniff", { numbers: [file.size] }, await bytesOf(file.slice(0, HEAD)));
    await (recording ? openRecording(file, name) : open(await bytesOf(file)));
  } catch (error) {
    if (error instanceof Error) error.message = `could not open ${name}: ${messageOf(error)}`;
    report(error);
  }
}

/**
 * @param {DataTransfer | null} transfer
 * @param {Event} event
 */
function openTransfer(transfer, event) {
  const [file, text] = [transfer?.files[0], transfer?.getData("text/plain")];
  const typing = event.target instanceof HTMLElement && event.target.matches("textarea, input:not([type=range], [type=checkbox])");
  if (!file && (typing || !text)) return;
  event.preventDefault();
  openFile(file ?? new Blob([text ?? ""]), file?.name ?? "pasted text");
}

function startCapture() {
  const [track, fold] = [byId("track", HTMLSelectElement), byId("fold", HTMLInputElement)];
  track.onchange = fold.onchange = () => {
    const { recording } = store.state;
    commit({ recording: recording && { ...recording, track: Number(track.value), fold: fold.checked }, view: { tick: 0, range: null } });
  };
  byId("rebuild").onclick = async () => {
    const { fixture } = await call("edit", { id: "from-here", view: store.state.view });
    commit({ fixture, recording: null, view: { tick: 1, range: null, tab: "state" } });
  };
  on("load", () => {
    const [{ tracks }, { recording }] = [store.loaded, store.state];
    byId("capture").hidden = !tracks;
    fillSelect(
      track,
      (tracks ?? []).map((label, i) => ({ value: String(i), label })),
      String(recording?.track),
    );
    fold.checked = Boolean(recording?.fold);
  });
}

const picker = byId("file", HTMLInputElement);
for (const each of all("[data-pick]")) each.onclick = () => picker.click();
picker.onchange = () => {
  const file = picker.files?.[0];
  picker.value = "";
  if (file) openFile(file, file.name);
};
byId("open-pasted").onclick = () => openFile(new Blob([byId("pasted", HTMLTextAreaElement).value]), "pasted text");
addEventListener("paste", (event) => openTransfer(event.clipboardData, event));
addEventListener("drop", (event) => openTransfer(event.dataTransfer, event));
addEventListener("dragover", (event) => event.preventDefault());
startCapture();
