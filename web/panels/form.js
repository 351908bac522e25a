// Controls built from the core's descriptions of fields.

/** @import { Field } from "../state/types" */
import { button, element, fillSelect, isTextField, onFirstClick } from "../base/dom.js";
import { messageOf } from "../base/notices.js";
import { isTyping, restoreTyping } from "./typing.js";

/** @typedef {{gesture?: object, control?: HTMLElement}} Origin */
/** @typedef {(id: string, value: string, from?: Origin) => void} Send */

/** @type {WeakSet<Element>} Controls whose own value is newer than the last one from the core. */
const ahead = new WeakSet();

/**
 * Clears a form's line of error, and says how to send an edit so that a refusal is told there.
 * @param {HTMLElement} line
 * @param {Origin} [origin]
 * @returns {import("../state/changes.js").How}
 */
export function reportingTo(line, { gesture, control } = {}) {
  line.textContent = "";
  /** @param {unknown} error */
  const onError = (error) => {
    control?.setAttribute("aria-invalid", "true");
    line.textContent = messageOf(error);
  };
  return { gesture, isTyped: isTextField(control ?? null), onError };
}

/**
 * A box whose text is sent when the user has finished typing it.
 * @template {HTMLInputElement | HTMLTextAreaElement} T
 * @param {T} control
 * @param {Field} field
 * @param {Send} send
 */
function typedBox(control, field, send) {
  control.name = field.id;
  control.dataset.edits = "";
  control.onchange = () => {
    ahead.add(control);
    control.ariaInvalid = null;
    send(field.id, control.value, { control });
  };
  return control;
}

/** @type {(field: Field, send: Send, className?: string) => HTMLInputElement} */
const numberBox = (field, send, className = "") =>
  typedBox(element("input", { inputMode: "decimal", ariaLabel: field.label, className }), field, send);

/** @param {Field} field */
const titled = ({ label, unit }) => (unit && !label.includes("°") ? `${label}, ${unit}` : label);

/** @type {(field: Field, send: Send) => HTMLElement} */
function track(field, send) {
  const [min, max, step] = field.range;
  const slider = element("input", { type: "range", name: field.id, min, max, step, ariaLabel: field.label });
  let gesture = {};
  const beginGesture = () => {
    gesture = {};
  };
  slider.onfocus = beginGesture;
  slider.onpointerdown = beginGesture;
  slider.oninput = () => {
    ahead.add(slider);
    send(field.id, slider.value, { gesture, control: slider });
  };
  const notches = field.marks.map(({ value }) => {
    const notch = element("span", { className: "notch" });
    notch.style.setProperty("--at", String((value - Number(min)) / (Number(max) - Number(min))));
    return notch;
  });
  return element("div", { className: "track" }, slider, ...notches);
}

/** @type {(label: string, control: HTMLElement) => HTMLElement} */
const stacked = (label, control) => element("label", { className: "stack" }, label, control);

/** @type {(field: Field, press: (id: string) => void) => HTMLButtonElement[]} */
const buttonsOf = ({ options }, press) =>
  options.map(({ value, label }) =>
    button(
      label,
      onFirstClick(() => press(value)),
      { name: value },
    ),
  );

/** @type {Record<string, (field: Field, send: Send) => HTMLElement>} */
const makers = {
  slider(field, send) {
    const offers = field.marks.map(({ value, label }) => button(label, () => send(field.id, value.toFixed(4))));
    const row = element("div", { className: "row" }, ...offers);
    return element("div", { className: "slider" }, titled(field), numberBox(field, send), track(field, send), row);
  },
  number: (field, send) => element("label", { className: "number hint" }, titled(field), numberBox(field, send)),
  cell: (field, send) => numberBox(field, send, "cell"),
  caption: ({ label }) => element("span", { className: "caption" }, label),
  text: (field, send) => stacked(field.label, typedBox(element("input"), field, send)),
  area: (field, send) => stacked(field.label, typedBox(element("textarea", { rows: 3 }), field, send)),
  button({ id, label, unit }, send) {
    const press = () => send(id, "");
    if (!unit) return button(label, press, { name: id });
    // After the first click of two, the next row's button is under the pointer.
    return button(unit, onFirstClick(press), { name: id, ariaLabel: label, className: "remove" });
  },
  flag(field, send) {
    const box = element("input", { type: "checkbox", name: field.id });
    box.onchange = () => {
      ahead.add(box);
      send(field.id, String(box.checked));
    };
    return element("label", {}, box, ` ${field.label}`);
  },
  select(field, send) {
    const select = element("select", { name: field.id, onchange: () => send(field.id, select.value) });
    fillSelect(select, field.options, field.value);
    select.options[0].disabled = true;
    return stacked(field.label, select);
  },
  paste(field, send) {
    const area = element("textarea", { id: `paste-${field.id}`, rows: 2, placeholder: field.unit, spellcheck: false });
    restoreTyping(area);
    const uses = buttonsOf(field, (id) => send(id, area.value));
    return element("div", { className: "stack" }, stacked(field.label, area), element("div", { className: "row" }, ...uses));
  },
  ask(field, send) {
    const box = element("input", { id: `ask-${field.id}`, placeholder: field.unit, spellcheck: false, size: 12 });
    restoreTyping(box);
    const uses = buttonsOf(field, (id) => send(id, box.value));
    box.onkeydown = ({ key }) => {
      if (key === "Enter") uses[0].click();
    };
    return element("div", { className: "row" }, element("label", {}, `${field.label} `, box), ...uses);
  },
  buttons: (field, send) => element("div", { className: "row" }, field.label, ...buttonsOf(field, (id) => send(id, ""))),
};

/**
 * Keeps the controls while their layout stays the same, so that a drag or the focus is not lost.
 * @param {HTMLElement} holder
 * @param {Field[]} fields
 * @param {Send} send
 */
function layOut(holder, fields, send) {
  const layout = JSON.stringify(fields.map((field) => ({ ...field, value: "" })));
  if (holder.dataset.layout === layout) return;
  holder.dataset.layout = layout;
  const focused = holder.contains(document.activeElement) ? document.activeElement?.getAttribute("name") : null;
  holder.replaceChildren(...fields.map((field) => makers[field.kind](field, send)));
  if (!focused) return;
  const successor = holder.querySelector(`[name="${focused}"]`) ?? holder.lastChild;
  if (successor instanceof HTMLElement) successor.focus();
}

/**
 * @param {HTMLElement} holder
 * @param {Field[]} fields
 * @param {Send} send
 * @param {boolean} areLatest no newer edit is on its way
 */
export function showFields(holder, fields, send, areLatest) {
  layOut(holder, fields, send);
  const values = new Map(fields.map(({ id, value }) => [id, value]));
  for (const control of /** @type {NodeListOf<HTMLInputElement>} */ (holder.querySelectorAll("[name]:not(button)"))) {
    if (areLatest) ahead.delete(control);
    if (ahead.has(control) || isTyping(control)) continue;
    const value = values.get(control.name) ?? "";
    control.ariaInvalid = null;
    if (control.type === "checkbox") control.checked = value === "true";
    else if (control.value !== value) control.value = value;
  }
}
