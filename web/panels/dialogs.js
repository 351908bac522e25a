// Opening and closing the dialogs. Their code is fetched when it is first needed.

import { all, button, byId } from "../base/dom.js";
import { pause } from "../state/changes.js";
import { runJob } from "../state/jobs.js";

/**
 * Nothing plays on behind a dialog.
 * @param {string} id
 */
export function showDialog(id) {
  pause();
  if (id === "game") runJob({ slot: "dialog" }, async () => (await import("../game/places.js")).showGameFiles());
  else byId(id, HTMLDialogElement).showModal();
  if (id === "lessons") runJob({ slot: "dialog" }, () => import("./lessons.js"));
  if (id === "share") runJob({ slot: "dialog" }, async () => (await import("./share.js")).refresh());
}

for (const opener of all("[data-dialog]")) opener.onclick = () => showDialog(opener.dataset.dialog ?? "");
for (const dialog of document.querySelectorAll("dialog")) {
  dialog.append(button("✕", () => dialog.close(), { className: "close quiet", ariaLabel: "Close" }));
  dialog.setAttribute("closedby", "any");
}
byId("copy-link").onclick = async () => {
  pause();
  (await import("./share.js")).copyLink();
};
byId("save-unopened").onclick = async () => (await import("./save.js")).saveUnopened();
for (const each of all("[data-save]")) each.onclick = async () => (await import("./save.js")).save(each.dataset.save ?? "");
