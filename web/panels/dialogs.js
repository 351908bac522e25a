// Opening and closing the dialogs. Their code is fetched when it is first needed.

import { all, button, byId } from "../base/dom.js";

for (const opener of all("[data-dialog]")) opener.onclick = () => byId(opener.dataset.dialog ?? "", HTMLDialogElement).showModal();
all("[data-dialog=lessons]")[0].addEventListener("click", () => import("./lessons.js"));
all("[data-dialog=share]")[0].addEventListener("click", async () => (await import("./share.js")).prepare());
byId("copy-link").onclick = async () => (await import("./share.js")).copyLink();
for (const each of all("[data-save]")) each.onclick = async () => (await import("./share.js")).save(each.dataset.save ?? "");
for (const dialog of document.querySelectorAll("dialog")) {
  dialog.append(button("✕", () => dialog.close(), { className: "close quiet", ariaLabel: "Close" }));
  dialog.setAttribute("closedby", "any");
}
