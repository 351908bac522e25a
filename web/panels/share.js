// Copying a link, Markdown for an issue, or a frame for a wiki.

/** @import { Job, Shown } from "../state/types" */
import { all, byId, element, writeToClipboard } from "../base/dom.js";
import { messageOf, notify } from "../base/notices.js";
import { readStored, writeStored } from "../base/storage.js";
import { CoreError } from "../core/core.js";
import { pause, upToDate } from "../state/changes.js";
import { derive } from "../state/derive.js";
import { runJob } from "../state/jobs.js";
import { ask } from "../state/runs.js";
import { store } from "../state/store.js";
import { showDialog } from "./dialogs.js";

const DRAFT_LEFT_OUT = "Your JSON text has a mistake, so the link and these files hold the fixture on screen, without that text.";

const dialog = byId("share", HTMLDialogElement);
const base = byId("base", HTMLInputElement);
const link = byId("link", HTMLInputElement);
const markdown = byId("markdown", HTMLTextAreaElement);
const frame = byId("frame-html", HTMLInputElement);
const byReference = byId("by-reference", HTMLInputElement);
const excerpt = byId("excerpt", HTMLInputElement);
const status = byId("copied");

/**
 * @param {string} href a link
 * @param {string} title
 */
function frameOf(href, title) {
  const address = new URL(href);
  address.searchParams.set("embed", "1");
  const attributes = { src: address.href, title: `slopelab: ${title}`, width: "100%", height: "520" };
  return element("iframe", { ...attributes, loading: "lazy" }).outerHTML;
}

/**
 * Fills the dialog, and returns what the sender should know.
 * @param {Job} job
 * @param {Shown} shown
 */
async function fill(job, { state, runs }) {
  const request = { view: state.view, base: base.value || base.placeholder, byReference: byReference.checked, excerpt: excerpt.checked };
  const shared = await ask(job, runs, "share", request).catch((error) => {
    if (!(error instanceof CoreError)) throw error;
    return {
      link: "",
      markdown: "",
      caveat: "",
      offer: "",
      needsWholePlace: false,
      warnings: [`Nothing can be copied: ${messageOf(error)}`],
    };
  });
  const warning = [...(state.draft?.fault ? [DRAFT_LEFT_OUT] : []), ...shared.warnings].join(" ");
  link.value = shared.link;
  markdown.value = shared.markdown;
  frame.value = URL.canParse(shared.link) ? frameOf(shared.link, runs.title) : "";
  byId("share-frame", HTMLButtonElement).disabled = !frame.value;
  byId("share-link", HTMLButtonElement).disabled = !shared.link;
  byId("share-markdown", HTMLButtonElement).disabled = !shared.markdown;
  byId("link-warning").textContent = warning;
  byId("payloads").hidden = shared.needsWholePlace;
  byId("caveat").textContent = shared.caveat;
  byId("excerpt-row").hidden = !shared.offer;
  byId("excerpt-offer").textContent = shared.offer;
  return [shared.caveat, warning, shared.offer && `Share can send ${shared.offer}.`].join(" ").trim();
}

const refresh = derive({ slot: "share" }, (shown) => (dialog.open ? [shown, base.value, byReference.checked, excerpt.checked] : []), fill);

export function showShare() {
  showDialog("share");
  refresh();
}

/** The word that something was copied does not hold for another link. */
function onOtherLink() {
  status.textContent = "";
  refresh();
}

/**
 * Copies a field of the dialog. If that cannot be done, the dialog opens to say why.
 * @param {HTMLInputElement | HTMLTextAreaElement} field
 */
function copy(field) {
  runJob({ slot: "copy" }, async (job) => {
    status.textContent = "";
    const filled = upToDate(job).then((shown) => fill(job, shown));
    const copied = await writeToClipboard(filled.then(() => field.value));
    const warning = await job.wait(filled);
    if (copied && dialog.open) status.textContent = "Copied.";
    else if (copied) notify(`Link copied. ${warning}`, "brief");
    else explain(field);
  });
}

/** @param {HTMLInputElement | HTMLTextAreaElement} field */
function explain(field) {
  if (!dialog.open) showShare();
  if (!field.value) return;
  field.select();
  status.textContent = "The browser did not allow copying. It is selected; copy it yourself.";
}

base.placeholder = all("meta[name=slopelab-base]")[0].getAttribute("content") || store.catalogue.base || location.href.split("#")[0];
base.value = readStored("localStorage", "base");
base.oninput = () => {
  writeStored("localStorage", "base", base.value);
  onOtherLink();
};
for (const choice of all("[name=payload], #excerpt")) choice.onchange = onOtherLink;
dialog.onclose = () => {
  excerpt.checked = false; // Copy link sends the whole run
  onOtherLink();
};
byId("copy-link").onclick = () => {
  pause();
  copy(link);
};
byId("share-link").onclick = () => copy(link);
byId("share-markdown").onclick = () => copy(markdown);
byId("share-frame").onclick = () => copy(frame);
byId("save-gif").onclick = async () => (await import("./gif.js")).saveGif();
