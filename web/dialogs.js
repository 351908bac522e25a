// Opening and closing the dialogs.

import { all, button, byId } from "./dom.js";

for (const opener of all("[data-dialog]")) opener.onclick = () => byId(opener.dataset.dialog ?? "", HTMLDialogElement).showModal();
all("[data-dialog=lessons]")[0].addEventListener("click", () => import("./lessons.js"));
for (const dialog of document.querySelectorAll("dialog")) {
  dialog.append(button("✕", () => dialog.close(), { className: "close quiet", ariaLabel: "Close" }));
  dialog.setAttribute("closedby", "any");
}
