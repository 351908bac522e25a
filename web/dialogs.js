// Opening and closing the dialogs.

import { all, button, byId } from "./dom.js";

export function startDialogs() {
  for (const opener of all("[data-dialog]")) opener.onclick = () => byId(opener.dataset.dialog ?? "", HTMLDialogElement).showModal();
  for (const dialog of document.querySelectorAll("dialog")) {
    dialog.append(button("✕", () => dialog.close(), { className: "close quiet", ariaLabel: "Close" }));
    dialog.setAttribute("closedby", "any");
  }
}
