// The controls of a page in another's frame. It has no shortcuts, so that keys scroll its host.

import { byId } from "../base/dom.js";
import { look } from "../state/changes.js";
import { onShown, watch } from "../state/derive.js";
import "./transport.js";

const wholePage = byId("whole-page", HTMLAnchorElement);

/** @param {string} fragment */
function pointTo(fragment) {
  const address = new URL(fragment, location.href);
  address.searchParams.delete("embed");
  wholePage.href = address.href;
}

/** @param {Event} event is kept from the camera, so that the browser scrolls with it */
const leaveToHost = (event) => event.stopPropagation();

byId("viewport").addEventListener("wheel", leaveToHost, { capture: true, passive: true });
byId("viewport").addEventListener("pointerdown", (event) => event.pointerType === "mouse" || leaveToHost(event), { capture: true });

pointTo(location.hash);
wholePage.hidden = false;
onShown(({ state, moment }) => {
  pointTo(moment.fragment || location.hash);
  if (state.view.tab === "edit") look({ tab: "state" }); // its handles are in the scene
});
// A new step of a lesson begins with its title. Unlike scrollIntoView, this does not move the host.
watch(
  ({ state }) => [state.view.lesson],
  () => byId("side").scrollTo(0, 0),
);
