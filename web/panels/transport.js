// Playing, stepping and seeking.

/** @import { Shown } from "../state/types" */
import { byId, clamp } from "../base/dom.js";
import { amend, look } from "../state/changes.js";
import { newestView, onShown, watch } from "../state/derive.js";
import { store } from "../state/store.js";
import { rangeInSight, seriesOf } from "./series.js";
import { isTyping } from "./typing.js";

const LONGEST_FRAME = 250; // ms; a longer pause is not caught up

const slider = byId("tick", HTMLInputElement);
const number = byId("go-to", HTMLInputElement);

const lastTick = () => store.shown?.runs.last ?? 0;

/** @param {number} tick */
const at = (tick) => ({ tick: clamp(Math.round(tick), 0, lastTick()), step: -1 });

/** @param {number} tick */
export const goTo = (tick) => look(at(tick));

/** @param {number} ticks */
export const step = (ticks) => look((view) => at(view.tick + ticks));

export function togglePlay() {
  amend(({ playing, view }) => {
    const fromTheStart = !playing && view.tick >= lastTick();
    return fromTheStart ? { playing: true, view: at(0) } : { playing: !playing };
  });
}

/** @param {number} ticks */
function advance(ticks) {
  amend(({ playing, view }) => {
    if (!playing) return {};
    const next = at(view.tick + ticks);
    return { view: next, playing: next.tick < lastTick() };
  });
}

let frame = 0;

/** @param {Shown} shown */
function followPlaying({ state: { playing }, runs }) {
  cancelAnimationFrame(frame);
  byId("play").textContent = playing ? "Pause" : "Play";
  byId("announcer").ariaLive = playing ? "off" : "polite";
  if (!playing) return;
  let then = performance.now();
  let owed = 0;
  /** @param {number} now */
  const onFrame = (now) => {
    const seconds = clamp(now - then, 0, LONGEST_FRAME) / 1000;
    then = now;
    owed += seconds * runs.tickRate * Number(byId("pace", HTMLSelectElement).value);
    frame = requestAnimationFrame(onFrame);
    if (owed >= 1) advance(Math.floor(owed));
    owed %= 1;
  };
  frame = requestAnimationFrame(onFrame);
}

/** @param {1 | -1} direction */
export function goToMark(direction) {
  const runs = store.shown?.runs;
  if (!runs) return;
  const marks = store.catalogue.signs.reduce((bits, sign, i) => (sign.symbol ? bits | (1 << i) : bits), 0);
  look((view) => {
    const beyond = runs.series.flatMap((run) => {
      const { ticks, signs } = seriesOf(runs, run);
      /** @type {(tick: number, i: number) => boolean} */
      const isMarkBeyond = (tick, i) => (tick - view.tick) * direction > 0 && (signs[i] & marks) !== 0;
      return (direction > 0 ? ticks.find(isMarkBeyond) : ticks.findLast(isMarkBeyond)) ?? [];
    });
    if (beyond.length === 0) return {};
    return at(direction > 0 ? Math.min(...beyond) : Math.max(...beyond));
  });
}

export function goToFirstDifference() {
  const difference = store.shown?.runs.difference;
  if (difference && difference.first >= 0) look({ tick: difference.first, step: difference.step });
}

/** @param {Shown} shown */
function showCursor(shown) {
  const { state, runs } = shown;
  const { tick } = newestView(shown);
  const last = Math.max(runs.last, state.view.tick);
  // The slider covers the timeline's ticks, so that its thumb is over the cursor.
  const inSight = state.view.range ? rangeInSight(shown) : { first: 0, last };
  slider.min = String(inSight.first);
  slider.max = String(inSight.last);
  slider.value = String(tick);
  number.max = String(last);
  if (!isTyping(number)) number.value = String(tick);
  byId("last").textContent = `of ${last.toLocaleString("en")}`;

  const { range } = state.view;
  const ends = range ? `${range.first}–${range.last}` : "";
  byId("whole-run").hidden = !range;
  byId("whole-run").textContent = `${ends} ✕`;
  byId("whole-run").ariaLabel = `${ends}: show the whole run`;
}

byId("play").onclick = togglePlay;
byId("back").onclick = () => step(-1);
byId("forward").onclick = () => step(1);
byId("previous-mark").onclick = () => goToMark(-1);
byId("next-mark").onclick = () => goToMark(1);
byId("whole-run").onclick = () => look({ range: null });
slider.oninput = () => goTo(slider.valueAsNumber);
number.onchange = () => goTo(number.valueAsNumber || 0);
watch(({ state }) => [state.playing], followPlaying);
onShown(showCursor);
