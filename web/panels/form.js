// Controls built from the core's descriptions of fields.

import { button, element, fillSelect } from "../base/dom.js";
import { endGesture } from "../state/store.js";

/** @typedef {import("../core/types").Field} Field */
/** @typedef {(id: string, value: string, control?: HTMLElement) => void} Send Without a control, the edit is no part of a gesture. */

/**
 * @template {HTMLInputElement | HTMLTextAreaElement} T
 * @param {T} control
 * @param {Field} field
 * @param {Send} send
 * @param {"input" | "change"} when
 */
function wire(control, field, send, when) {
  control.name = field.id;
  control.addEventListener(when, () => send(field.id, control.value, control));
  control.addEventListener("focus", endGesture);
  control.addEventListener("pointerdown", endGesture);
  return control;
}

/** @type {(field: Field, send: Send, properties?: Partial<HTMLInputElement>) => HTMLInputElement} */
const numberBox = (field, send, properties) =>
  wire(element("input", { inputMode: "decimal", ariaLabel: field.label, ...properties }), field, send, "change");

/** @param {Field} field */
const titled = ({ label, unit }) => (unit && !label.includes("°") ? `${label}, ${unit}` : label);

/** @type {Record<string, (field: Field, send: Send) => HTMLElement>} */
const makers = {
  slider(field, send) {
    const [min, max, step] = field.range ?? [];
    const slider = wire(element("input", { type: "range", min, max, step, ariaLabel: field.label }), field, send, "input");
    const track = element("div", { className: "track" }, slider);
    const offers = (field.marks ?? []).map(({ value, label }) => {
      track
        .appendChild(element("span", { className: "notch" }))
        .style.setProperty("--at", String((value - Number(min)) / (Number(max) - Number(min))));
      return button(label, () => send(field.id, value.toFixed(4)));
    });
    return element(
      "div",
      { className: "slider" },
      titled(field),
      numberBox(field, send),
      track,
      element("div", { className: "row" }, ...offers),
    );
  },
  number: (field, send) => element("label", { className: "number hint" }, titled(field), numberBox(field, send)),
  cell: (field, send) => numberBox(field, send, { className: "cell" }),
  caption: ({ label }) => element("span", { className: "caption" }, label),
  text: (field, send) => element("label", { className: "stack" }, field.label, wire(element("input"), field, send, "change")),
  area: (field, send) =>
    element("label", { className: "stack" }, field.label, wire(element("textarea", { rows: 3 }), field, send, "change")),
  button: ({ id, label, unit }, send) =>
    button(unit || label, () => send(id, ""), { name: id, ariaLabel: label, className: unit ? "remove" : "" }),
  flag(field, send) {
    const box = element("input", { type: "checkbox", name: field.id, onchange: () => send(field.id, String(box.checked)) });
    return element("label", {}, box, ` ${field.label}`);
  },
  select(field, send) {
    const select = element("select", { name: field.id, onchange: () => send(field.id, select.value) });
    fillSelect(select, field.options ?? [], field.value);
    select.options[0].disabled = true;
    return element("label", { className: "stack" }, field.label, select);
  },
  paste(field, send) {
    const area = element("textarea", { rows: 2, placeholder: field.unit, spellcheck: false });
    const uses = (field.options ?? []).map(({ value, label }) => button(label, () => send(value, area.value)));
    return element(
      "div",
      { className: "stack" },
      element("label", { className: "stack" }, field.label, area),
      element("div", { className: "row" }, ...uses),
    );
  },
};

/**
 * Keeps the controls while their layout stays the same, so that a drag or the focus is not lost.
 * @param {HTMLElement} holder
 * @param {Field[]} fields
 * @param {Send} send
 */
export function showFields(holder, fields, send) {
  const layout = JSON.stringify(fields.map(({ value: _, ...rest }) => rest));
  if (holder.dataset.layout !== layout) {
    const focused = holder.contains(document.activeElement) && document.activeElement?.getAttribute("name");
    holder.dataset.layout = layout;
    holder.replaceChildren(...fields.map((field) => makers[field.kind](field, send)));
    /** @type {HTMLElement | null} */ (focused ? (holder.querySelector(`[name="${focused}"]`) ?? holder.lastChild) : null)?.focus();
  }
  const values = new Map(fields.map(({ id, value }) => [id, value]));
  for (const control of /** @type {NodeListOf<HTMLInputElement>} */ (holder.querySelectorAll("[name]:not(button)"))) {
    const value = values.get(control.name) ?? "";
    const inUse =
      control === document.activeElement && (control.type === "range" ? control.matches(":active") : control.dataset.value === value);
    control.dataset.value = value;
    if (control.type === "checkbox") control.checked = value === "true";
    else if (!inUse) Object.assign(control, { value, ariaInvalid: null });
  }
}
