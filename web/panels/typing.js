// Text that is still being typed is not lost to a tap on a button, or to a reload.

import { byId, isTextField } from "../base/dom.js";
import { acrossReload } from "../base/storage.js";
import { edit } from "../state/changes.js";

/** @typedef {HTMLInputElement | HTMLTextAreaElement} TextField */

/** @returns {TextField | null} */
function focusedField() {
  return isTextField(document.activeElement) ? /** @type {TextField} */ (document.activeElement) : null;
}

/** @param {TextField} field */
const keyOf = (field) => field.id || field.name;

let left = acrossReload("typing", () => {
  const field = focusedField();
  return field && "typing" in field.dataset ? { key: keyOf(field), value: field.value, edits: "edits" in field.dataset } : null;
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
function markTyping({ type, target }) {
  if (!isTextField(target)) return;
  /** @type {TextField} */ (target).toggleAttribute("data-typing", type === "input");
}

for (const type of ["input", "change", "focusout"]) addEventListener(type, markTyping, true);

// On some browsers a button does not take the focus, so the field would never say that it has changed.
addEventListener(
  "pointerdown",
  ({ target }) => {
    if (target instanceof Element && target.closest("button, a, summary, canvas, #handles")) focusedField()?.blur();
  },
  true,
);

if (left?.edits) edit(left.key, left.value);
restoreTyping(byId("pasted", HTMLTextAreaElement));
