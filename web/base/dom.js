// Small helpers for the DOM. Text only ever becomes text nodes, never markup.

/** @import { Line, Option, Span } from "../core/types" */

/**
 * @template {HTMLElement} [T=HTMLElement]
 * @param {string} id
 * @param {new () => T} [_type] tells the type checker what the element is
 */
export const byId = (id, _type) => /** @type {T} */ (document.getElementById(id));

/** The page is in the frame of a wiki or a blog, whose scrolling, keys, focus and history it must leave alone. */
export const isEmbedded = new URLSearchParams(location.search).has("embed");

/** @param {string} selector */
export const all = (selector) => [.../** @type {NodeListOf<HTMLElement>} */ (document.querySelectorAll(selector))];

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Partial<HTMLElementTagNameMap[Tag]>} properties
 * @param {(Node | string)[]} children
 * @returns {HTMLElementTagNameMap[Tag]}
 */
export function element(tag, properties = {}, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

/**
 * @param {string} text
 * @param {(event: MouseEvent) => unknown} onclick
 * @param {Partial<HTMLButtonElement>} [properties]
 */
export const button = (text, onclick, properties) => element("button", { type: "button", onclick, ...properties }, text);

/**
 * Gives an element its quantity's colour.
 * @template {HTMLElement} T
 * @param {T} target
 * @param {string} quantity
 */
export function tint(target, quantity) {
  if (quantity) target.style.color = `var(--${quantity})`;
  return target;
}

/**
 * The colour that a CSS variable has in the present theme, for drawing on a canvas.
 * @param {string} name
 */
export function colour(name) {
  const key = `${name} ${dark.matches}`;
  if (!colours.has(key)) {
    const probe = document.body.appendChild(tint(element("span"), name));
    colours.set(key, getComputedStyle(probe).color);
    probe.remove();
  }
  return colours.get(key) ?? "";
}

/** @type {Map<string, string>} */
const colours = new Map();
export const dark = matchMedia("(prefers-color-scheme: dark)");

/** @param {Span[]} spans */
export const words = (spans) =>
  spans.map(({ text, quantity, term }) => {
    if (!quantity && !term) return text;
    const span = tint(term ? element("button", { type: "button", className: "term" }, text) : element("span", {}, text), quantity);
    Object.assign(span.dataset, { quantity, term });
    return span;
  });

/**
 * @param {HTMLElement} table
 * @param {Line[]} lines
 * @param {{label: string}[]} runs
 */
export function fillTable(table, lines, runs) {
  const heads = runs.map((run, i) => tint(element("th", { scope: "col" }, run.label), i ? "other" : ""));
  const rows = lines.map(({ label, quantity, values, differs }) =>
    element(
      "tr",
      { className: differs ? "differs" : "" },
      tint(element("th", { scope: "row" }, label), quantity),
      ...values.map((value) => element("td", {}, value)),
    ),
  );
  const head = runs.length > 1 ? [element("thead", {}, element("tr", {}, element("td"), ...heads))] : [];
  table.replaceChildren(...(rows.length ? [...head, element("tbody", {}, ...rows)] : []));
}

/**
 * @param {HTMLSelectElement} select
 * @param {Option[]} options
 * @param {string} value
 */
export function fillSelect(select, options, value) {
  select.replaceChildren(...options.map((option) => new Option(option.label, option.value)));
  select.value = value;
}

/** @param {string} text */
export const sentenceCase = (text) => text.charAt(0).toUpperCase() + text.slice(1);

/** @param {string[]} phrases as the core writes its warnings */
export const asSentences = (phrases) => phrases.map((phrase) => `${sentenceCase(phrase)}.`).join(" ");

/**
 * For an action that must not happen twice: the second click of a double click is ignored.
 * @param {() => unknown} action
 */
export const onFirstClick = (action) => (/** @type {MouseEvent} */ event) => {
  if (event.detail <= 1) action();
};

/** @param {EventTarget | null} target */
export const isTextField = (target) =>
  target instanceof HTMLElement && target.matches("textarea, input:not([type=range], [type=checkbox], [type=radio], [type=file])");

/**
 * @param {number} value
 * @param {number} low
 * @param {number} high
 */
export const clamp = (value, low, high) => Math.max(low, Math.min(value, high));

/**
 * Reports whether the text was copied. Safari allows that only during the click, so call this before anything is awaited.
 * @param {Promise<string>} coming if it fails or is empty, the clipboard keeps what it has
 */
export async function writeToClipboard(coming) {
  const blob = coming.then((text) => (text ? new Blob([text], { type: "text/plain" }) : Promise.reject(new Error("nothing to copy"))));
  const write = async () => navigator.clipboard.write([new ClipboardItem({ "text/plain": blob })]);
  const outcomes = await Promise.allSettled([blob, write()]);
  return outcomes.every(({ status }) => status === "fulfilled");
}
