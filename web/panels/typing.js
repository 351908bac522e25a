// Text that is still being typed is not lost to a tap on a button, or to a reload. It belongs to the
// state that it was typed for, and never edits another.

import { byId, isTextField } from "../base/dom.js";
import { acrossReload } from "../base/storage.js";
import { changes, edit, pendingEdit, showTakenValues } from "../state/changes.js";

/** @typedef {HTMLInputElement | HTMLTextAreaElement} TextField */

/** @returns {TextField | null} */
function focusedField() {
  return isTextField(document.activeElement) ? /** @type {TextField} */ (document.activeElement) : null;
}

/** @param {HTMLElement} field */
export const isTyping = (field) => "typing" in field.dataset;

/** @param {TextField} field */
const keyOf = (field) => field.id || field.name;

let left = acrossReload("typing", () => {
  const field = focusedField();
  return field && isTyping(field) ? { key: keyOf(field), value: field.value, edits: "edits" in field.dataset } : null;
});

/**
 * Gives a field that is not part of the fixture what was in it before a reload.
 * @param {TextField} field
 */
export function restoreTyping(field) {
  if (!left || left.edits || left.key !== keyOf(field)) return;
  field.value = left.value;
  left = null;
}

/** @param {Event} event */
function markTyping(event) {
  if (!isTextField(event.target)) return;
  const field = /** @type {TextField} */ (event.target);
  // The browser may still report text that was dropped.
  if (event.type === "change" && !isTyping(field)) event.stopPropagation();
  field.toggleAttribute("data-typing", event.type === "input");
}

function dropTyping() {
  const field = focusedField();
  if (!field || !isTyping(field)) return;
  delete field.dataset.typing;
  showTakenValues();
}

for (const type of ["input", "change", "focusout"]) addEventListener(type, markTyping, true);
changes.addEventListener("left", dropTyping);
// The fixture gets the text before a dropped file replaces it.
addEventListener("drop", () => focusedField()?.blur(), true);

// On some browsers a button does not take the focus, so the field would never say that it has changed.
addEventListener(
  "pointerdown",
  ({ target }) => {
    if (target instanceof Element && target.closest("button, a, summary, canvas, #handles")) focusedField()?.blur();
  },
  true,
);

const pending = acrossReload("edit", () => pendingEdit);
if (pending) edit(pending.id, pending.value, { also: pending.also });
if (left?.edits) edit(left.key, left.value);
restoreTyping(byId("pasted", HTMLTextAreaElement));
