// Copying a link or Markdown, and saving files.

import { all, byId, element, stored } from "../base/dom.js";
import { messageOf, notify } from "../base/notices.js";
import { call } from "../core/core.js";
import { refresh, store, unopened } from "../state/store.js";

const dialog = byId("share", HTMLDialogElement);
const base = byId("base", HTMLInputElement);
const link = byId("link", HTMLInputElement);
const markdown = byId("markdown", HTMLTextAreaElement);

/** Fills the dialog, and returns what it warns of. */
export async function prepare() {
  let shared = { link: "", markdown: "" };
  let warning = "";
  try {
    await refresh();
    const reply = await call("share", { text: base.value || base.placeholder, view: store.state.view });
    shared = reply;
    if (!reply.link)
      warning = `This link would have ${reply.length.toLocaleString("en")} characters, and past 2,000 some apps cut it. Share the fixture file instead.`;
    else if (reply.local)
      warning =
        "This link is local only: others must paste it into their own slopelab. To link to a hosted page, give its address as “Links start with” in Share.";
    if (store.state.recording) warning += " Your trace is not in the link; attach its file.";
  } catch (error) {
    warning = messageOf(error);
  }
  link.value = shared.link;
  markdown.value = shared.markdown;
  byId("share-link", HTMLButtonElement).disabled = !shared.link;
  byId("link-warning").textContent = warning;
  byId("copied").textContent = "";
  return warning;
}

/** @param {HTMLInputElement | HTMLTextAreaElement} source */
async function copy(source) {
  try {
    await navigator.clipboard.writeText(source.value);
    byId("copied").textContent = "Copied.";
    return true;
  } catch {
    if (!dialog.open) dialog.showModal();
    source.select();
    byId("copied").textContent = "The browser did not allow copying. It is selected; copy it yourself.";
    return false;
  }
}

export async function copyLink() {
  const warning = await prepare();
  if (!link.value) dialog.showModal();
  else if (await copy(link)) notify(`Link copied. ${warning}`, "brief");
}

/** @param {string} format */
export async function save(format) {
  let content;
  if (format === "json") content = new Blob([store.state?.fixture ?? unopened]);
  else if (format === "png") content = await (await import("../scene/picture.js")).picture();
  else content = new Blob([(await call("export", { id: format })).bytes]);
  const href = URL.createObjectURL(content);
  element("a", { href, download: `${store.state ? store.loaded.fileName : "fixture"}.${format}` }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

base.placeholder = all("meta[name=slopelab-base]")[0].getAttribute("content") || store.catalogue.base || location.href.split("#")[0];
base.value = stored("localStorage", "base");
base.onchange = () => {
  stored("localStorage", "base", base.value);
  prepare();
};
byId("share-link").onclick = () => prepare().then(() => copy(link));
byId("share-markdown").onclick = () => prepare().then(() => copy(markdown));
