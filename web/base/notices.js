// Messages over the scene.

import { all, button, byId, element, sentenceCase } from "./dom.js";

const MOST = 4;
const BRIEFLY = 5000; // ms

/**
 * @param {string} text nothing is shown if it is empty
 * @param {"brief" | "passing" | "lasting" | "error"} [kind] a passing one is brief, and the next change ends it sooner
 */
export function notify(text, kind = "lasting") {
  if (!text) return;
  const notice = element("div", { className: `notice ${kind}`, role: kind === "error" ? "alert" : null });
  const dismiss = button("✕", () => notice.remove(), { ariaLabel: "Dismiss", className: "quiet" });
  notice.append(element("p", {}, sentenceCase(text)), dismiss);
  const holder = byId("notices");
  const others = [...holder.children].filter((other) => other.textContent !== notice.textContent);
  holder.replaceChildren(...[...others, notice].slice(-MOST));
  if (kind === "brief" || kind === "passing") setTimeout(() => notice.remove(), BRIEFLY);
}

export const clearNotices = () => byId("notices").replaceChildren();

export function clearPassingNotices() {
  for (const notice of all("#notices .passing")) notice.remove();
}

/** @param {unknown} error */
export const messageOf = (error) => (error instanceof Error ? error.message : String(error));

/** @param {unknown} error */
export const report = (error) => notify(messageOf(error), "error");
