// Playing, stepping and seeking.

import { byId } from "../base/dom.js";
import { look, on, seek, store } from "../state/store.js";
import { seriesOf } from "./timeline.js";

const slider = byId("tick", HTMLInputElement);
const number = byId("go-to", HTMLInputElement);
let frame = 0;

export function pause() {
  cancelAnimationFrame(frame);
  frame = 0;
  byId("play").textContent = "Play";
  byId("announcer").ariaLive = "polite";
}

export function togglePlay() {
  if (frame) return pause();
  byId("play").textContent = "Pause";
  byId("announcer").ariaLive = "off";
  if (store.state.view.tick >= store.loaded.last) seek(0);
  let then = performance.now();
  let owed = 0;
  /** @param {number} now */
  const advance = (now) => {
    owed += (Math.min(Math.max(now - then, 0), 250) / 1000) * store.loaded.tickRate * Number(byId("pace", HTMLSelectElement).value);
    then = now;
    if (owed >= 1) seek(store.state.view.tick + Math.floor(owed));
    owed %= 1;
    if (store.state.view.tick < store.loaded.last) frame = requestAnimationFrame(advance);
    else pause();
  };
  frame = requestAnimationFrame(advance);
}

/** @param {number} tick */
export function goTo(tick) {
  pause();
  seek(tick);
}

/** @param {number} ticks */
export const step = (ticks) => goTo(store.state.view.tick + ticks);

/** @param {1 | -1} direction */
export function goToMark(direction) {
  const marks = store.catalogue.signs.reduce((bits, sign, i) => (sign.symbol ? bits | (1 << i) : bits), 0);
  const now = store.state.view.tick;
  const nearest = store.loaded.runs.flatMap((run) => {
    const { ticks, signs } = seriesOf(run);
    const tick = ticks[direction > 0 ? "find" : "findLast"]((each, i) => (each - now) * direction > 0 && (signs[i] & marks) !== 0);
    return tick === undefined ? [] : [tick];
  });
  if (nearest.length) goTo(direction > 0 ? Math.min(...nearest) : Math.max(...nearest));
}

export function goToFirstDifference() {
  const { difference } = store.loaded;
  if (difference && difference.first >= 0) look({ tick: difference.first, step: difference.step });
}

byId("play").onclick = togglePlay;
byId("back").onclick = () => step(-1);
byId("forward").onclick = () => step(1);
byId("previous-mark").onclick = () => goToMark(-1);
byId("next-mark").onclick = () => goToMark(1);
byId("whole-run").onclick = () => look({ range: null });
slider.oninput = () => goTo(slider.valueAsNumber);
number.onchange = () => goTo(number.valueAsNumber || 0);
byId("show-plots").onclick = async () => {
  const opening = byId("plots").hidden;
  byId("plots").hidden = !opening;
  byId("show-plots").ariaExpanded = String(opening);
  (await import("./plots.js")).showPlots();
};
on("failure", pause);
on("moment", () => {
  const { tick, range } = store.state.view;
  slider.max = number.max = String(Math.max(store.loaded.last, tick));
  slider.value = String(tick);
  // Leave alone a number that is being typed.
  if (number.dataset.tick !== slider.value) number.value = number.dataset.tick = slider.value;
  byId("last").textContent = `of ${Number(slider.max).toLocaleString("en")}`;
  Object.assign(byId("whole-run"), {
    hidden: !range,
    textContent: `${range?.first}–${range?.last} ✕`,
    ariaLabel: `${range?.first}–${range?.last}: show the whole run`,
  });
});
