// Messages about what has just happened. Each goes with the runs that it speaks of.

import { all, button, byId, element, sentenceCase } from "./dom.js";

const MOST = 4;
const BRIEFLY = 5000; // ms

const holder = byId("notices");

/** @type {Element[]} Those that speak of the present runs. Later ones may speak of runs that a change is about to bring. */
let settled = [];

/**
 * @param {string} text nothing is shown if it is empty
 * @param {"brief" | "passing" | "lasting" | "error" | "unrelated"} [kind] a passing one is brief, and the next change ends
 *   it sooner; an unrelated one is not about the runs, and outlasts them
 */
export function notify(text, kind = "lasting") {
  if (!text) return;
  const notice = element("div", { className: `notice ${kind}`, role: kind === "error" ? "alert" : null });
  const dismiss = button("✕", () => notice.remove(), { ariaLabel: "Dismiss", className: "quiet" });
  notice.append(element("p", {}, sentenceCase(text)), dismiss);
  const others = [...holder.children].filter((other) => other.textContent !== notice.textContent);
  holder.replaceChildren(...[...others, notice].slice(-MOST));
  holder.scrollTop = notice.offsetTop;
  if (kind === "brief" || kind === "passing") setTimeout(() => notice.remove(), BRIEFLY);
}

export const clearNotices = () => holder.replaceChildren();

/** Ties the notices so far to the present runs. */
export function settleNotices() {
  settled = all("#notices > :not(.unrelated)");
}

export function clearSettledNotices() {
  for (const notice of settled.splice(0)) notice.remove();
}

export function clearPassingNotices() {
  for (const notice of all("#notices .passing")) notice.remove();
}

/** @param {unknown} error */
export const messageOf = (error) => (error instanceof Error ? error.message : String(error));

/** @param {unknown} error */
export const report = (error) => notify(messageOf(error), "error");

// On a small screen the scene gives up this much, so that nothing is covered or pushed away.
new ResizeObserver(([{ contentRect }]) => {
  document.documentElement.style.setProperty("--messages-height", `${contentRect.height}px`);
}).observe(byId("messages"));
