// Sends edits to the core in order. While one is computed, a drag keeps only its latest value.

import { latest, messageOf } from "../base/notices.js";
import { edit } from "./store.js";

/**
 * @param {(message: string) => void} tell gets an error's message, or "" after a good edit
 * @param {(id: string) => Partial<import("../core/types").View>} [viewAfter]
 * @returns {import("../panels/form.js").Send}
 */
export function editQueue(tell, viewAfter = () => ({})) {
  /** @type {Parameters<import("../panels/form.js").Send>[]} */
  const queue = [];
  const drain = latest(async () => {
    for (let next = queue.shift(); next; next = queue.shift()) {
      const [id, value, control] = next;
      try {
        await edit(id, value, { gesture: control && id, view: viewAfter(id) });
        control?.removeAttribute("aria-invalid");
        tell("");
      } catch (error) {
        control?.setAttribute("aria-invalid", "true");
        tell(messageOf(error));
      }
    }
  });
  return (id, value, control) => {
    if (control && queue.at(-1)?.[0] === id) queue.pop();
    queue.push([id, value, control]);
    drain();
  };
}
