// Opening and closing a dialog.

import { button, byId } from "../base/dom.js";
import { pause } from "../state/changes.js";

/**
 * Nothing plays on behind a dialog.
 * @param {string} id
 */
export function showDialog(id) {
  pause();
  byId(id, HTMLDialogElement).showModal();
}

for (const dialog of document.querySelectorAll("dialog")) {
  dialog.append(button("✕", () => dialog.close(), { className: "close quiet", ariaLabel: "Close" }));
  dialog.setAttribute("closedby", "any");
}
