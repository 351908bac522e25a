// Cancel during a map: back to what was on screen before it, from where Forward tries it again.

/** @import { Shown } from "../state/types" */
import { amendNow, inTurn } from "../state/changes.js";
import { onShown } from "../state/derive.js";
import { position, rememberedAt, travel } from "../state/history.js";
import { stateOf } from "../state/navigation.js";
import { tellOfCancel } from "../state/returning.js";
import { setState, store } from "../state/store.js";
import { mapKey, specInSight } from "./map-cells.js";

/** @type {Shown | null} The last that had no unfinished map in sight. */
let atRest = null;

/** @param {Shown} shown one whose map is now complete */
export function noteFinished(shown) {
  atRest = store.shown && haveSameMap(store.shown, shown) ? store.shown : shown;
}

/** @type {(a: Shown, b: Shown) => boolean} */
const haveSameMap = (a, b) => mapKey(a).every((part, i) => part === mapKey(b)[i]);

/** The state to return to, if another entry of the history still has it. */
function stateBefore() {
  const state = atRest?.state;
  if (!state || state.entry === position) return null;
  const saved = rememberedAt(state.entry);
  return saved?.fixture === state.fixture && saved.view.map === state.view.map ? state : null;
}

export function cancelMap() {
  inTurn(async () => {
    const from = store.state;
    const before = stateBefore();
    if (before) await travel(before.entry);
    if (!from || before?.entry !== position) return amendNow({ view: { map: "", mapCell: null } });
    // Steps that were taken meanwhile count, if they were in the same run.
    const { tick, step } = (before.fixture === from.fixture ? from : before).view;
    setState(stateOf({ ...before, view: { ...before.view, tick, step } }));
    tellOfCancel(before.entry < from.entry);
  });
}

onShown((shown) => {
  if (!specInSight(shown) || (atRest && haveSameMap(atRest, shown))) atRest = shown;
});
