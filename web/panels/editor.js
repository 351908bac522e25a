// The Edit tab.

import { byId, element } from "../base/dom.js";
import { call } from "../core/core.js";
import "./drive.js";
import { editQueue } from "../state/edits.js";
import { showFields } from "./form.js";
import "./json.js";
import { latest } from "../base/notices.js";
import { edit, on, redo, redoable, store, undo, undoable } from "../state/store.js";
import { openTab } from "./story.js";

/** Applies an edit from the form or a drag in the scene. */
export const sendEdit = editQueue(
  (message) => {
    byId("edit-error").textContent = message;
  },
  (id) => (id === "shape" ? { tick: 15, frame: "path", camera: null, range: null, map: "" } : {}),
);

const opened = new Set(["Shape and movement"]);

const show = latest(async () => {
  if (openTab() !== "edit") return;
  byId("undo", HTMLButtonElement).disabled = undoable.length === 0;
  byId("redo", HTMLButtonElement).disabled = redoable.length === 0;
  const { sections } = await call("form", { names: [...opened] });
  sections.forEach(({ title, columns, fields }, i) => {
    if (!byId("form").children[i]) {
      const section = element(
        "details",
        { open: opened.has(title) },
        element("summary", {}, title),
        element("div", { className: "fields" }),
      );
      section.ontoggle = () => {
        opened[section.open ? "add" : "delete"](title);
        show();
      };
      byId("form").append(section);
    }
    const holder = /** @type {HTMLElement} */ (byId("form").children[i].lastChild);
    holder.style.setProperty("--columns", String(columns));
    if (fields.length) showFields(holder, fields, sendEdit);
  });
});

let wasOpen = false;
on("load", () => {
  byId("edit-error").textContent = "";
  show();
});
on("moment", () => {
  if (!wasOpen) show();
  wasOpen = store.state.view.tab === "edit" && !store.state.view.lesson;
});
byId("undo").onclick = undo;
byId("redo").onclick = redo;
byId("from-here").onclick = () => edit("from-here", "", { view: { tick: 0, range: null } });
