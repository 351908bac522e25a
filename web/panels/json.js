// The fixture as JSON text, with an error marked at its place.

import { byId, stored } from "../base/dom.js";
import { latest, messageOf } from "../base/notices.js";
import { CoreError } from "../core/core.js";
import { edit, endGesture, on, store } from "../state/store.js";

const LINE = 18; // px, as in the style sheet
const MOST = 500_000; // characters that a text area handles well

const area = byId("json", HTMLTextAreaElement);
const section = byId("json-section", HTMLDetailsElement);
/** @type {unknown} */
let fault = null;
/** The fixture that the text area was filled from, or last gave. */
let source = "";
let applying = false;

function showFault() {
  const line = fault instanceof CoreError ? fault.line : 0;
  byId("json-error").textContent = fault ? messageOf(fault) : "";
  area.ariaInvalid = String(Boolean(fault));
  byId("json-mark").hidden = byId("json-goto").hidden = !line;
  byId("json-mark").style.top = `${4 + (line - 1) * LINE - area.scrollTop}px`;
}

const apply = latest(async () => {
  applying = true;
  fault = await edit("json", area.value, { gesture: "json" }).then(
    () => null,
    (error) => error,
  );
  applying = false;
  source = store.state.fixture;
  // An invalid draft is in no link, so it is kept for a reload.
  stored("sessionStorage", "draft", fault ? JSON.stringify([source, area.value]) : "");
  showFault();
});

function fill() {
  const { fixture } = store.state;
  if (applying || fixture === source) return;
  const [draftOf, draft] = JSON.parse(stored("sessionStorage", "draft") || "[]");
  section.open ||= draftOf === fixture;
  if (!section.open) return;
  source = fixture;
  fault = null;
  area.readOnly = fixture.length > MOST;
  area.value = area.readOnly ? "This fixture is too large to edit here. Save it as a file, edit that, and open it again." : fixture;
  showFault();
  if (draftOf === fixture) {
    area.value = draft;
    apply();
  }
}

on("load", fill);
section.ontoggle = fill;
area.oninput = apply;
area.onfocus = endGesture;
area.onscroll = showFault;
byId("json-goto").onclick = () => {
  if (!(fault instanceof CoreError)) return;
  const lines = area.value.split("\n");
  const start = lines.slice(0, fault.line - 1).reduce((length, line) => length + line.length + 1, 0);
  area.focus();
  area.setSelectionRange(start + fault.column - 1, start + (lines[fault.line - 1]?.length ?? 0));
  area.scrollTop = (fault.line - 4) * LINE;
};
