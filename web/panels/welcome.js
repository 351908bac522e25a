// The ways in, for someone who has come without a link.

import { byId } from "../base/dom.js";
import { onShown } from "../state/derive.js";
import { open } from "../state/navigation.js";
import { store } from "../state/store.js";

let firstFixture = store.state?.fixture;

function hide() {
  byId("welcome").hidden = true;
}

/** An edit does not hide it, as the control that is being dragged would move. */
function hideOnceElsewhere() {
  const state = store.shown?.state;
  if (!state) return;
  firstFixture ??= state.fixture;
  if (state.view.lesson || state.recording || (!state.edited && state.fixture !== firstFixture)) hide();
}

function offerPresets() {
  const menu = byId("preset", HTMLSelectElement);
  menu.focus();
  menu.showPicker?.(); // Safari has none
}

byId("welcome-close").onclick = hide;
byId("welcome-lesson").onclick = () => open("#lesson=1&step=1");
byId("welcome-preset").onclick = offerPresets;
onShown(hideOnceElsewhere);
