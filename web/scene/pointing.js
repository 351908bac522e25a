// Pointing at the scene: a tooltip names what is there, and a click moves the start to it, chooses it or opens it.

/** @import { PickReply } from "../state/types" */
/** @import { Point } from "./placing.js" */
import { byId, clamp, element } from "../base/dom.js";
import { edit, look } from "../state/changes.js";
import { watch } from "../state/derive.js";
import { endJob, runJob } from "../state/jobs.js";
import { ask } from "../state/runs.js";
import { store } from "../state/store.js";
import { lineOfSight } from "./camera.js";
import { labelsInSight } from "./labels.js";
import { overlap, squareAround } from "./placing.js";

// Sizes in px.
const LONGEST_CLICK = 5; // a pointer that moves farther is dragging
const SAME_TAP = 24;
const BESIDE_POINTER = 16;

const REST = 120; // ms, so that a mouse that only passes leaves the picture clear

const canvas = byId("scene");
const tooltip = element("div", { id: "pointed", className: "card", role: "status", hidden: true });

/** The timer that runs while the mouse rests. */
let resting = 0;
/** @type {{spot: Point, isTouch: boolean} | null} Where the pointer went down, for as long as this may be a click. */
let pressed = null;
/** @type {{spot: Point, picked: PickReply} | null} A finger cannot hover, so its first tap only asks. */
let tapped = null;

/** @param {PointerEvent} event */
const spotOf = ({ offsetX, offsetY }) => ({ x: offsetX, y: offsetY });

/** @type {(a: Point, b: Point) => number} */
const apart = (a, b) => Math.hypot(a.x - b.x, a.y - b.y);

function hide() {
  clearTimeout(resting);
  endJob("point");
  tooltip.hidden = true;
  tapped = null;
}

/**
 * @param {PickReply} picked
 * @param {Point} spot
 * @param {string} gesture that acts on it
 */
function show({ name, facts, startAt, object, finding }, { x, y }, gesture) {
  tooltip.hidden = !name;
  tooltip.replaceChildren(element("strong", {}, name), ...facts.map((fact) => element("div", {}, fact)));
  const action = (object && "change it") || (startAt && "start here") || (finding && "see the way in");
  if (action) tooltip.append(element("em", {}, `${gesture} to ${action}`));
  const { offsetWidth: width, offsetHeight: height } = tooltip;
  const fitsBelow = y + BESIDE_POINTER + height < canvas.clientHeight;
  const left = clamp(x + BESIDE_POINTER, 0, canvas.clientWidth - width);
  const top = fitsBelow ? y + BESIDE_POINTER : Math.max(y - BESIDE_POINTER - height, 0);
  tooltip.style.translate = `${Math.round(left)}px ${Math.round(top)}px`;
}

/**
 * A finding's label stands for its mark.
 * @param {Point} spot
 */
function meantBy(spot) {
  const label = labelsInSight.find(({ quantity, box }) => quantity === "finding" && overlap(box, squareAround(spot, 1)) > 0);
  return label?.at ?? spot;
}

/**
 * @param {string} slot
 * @param {Point} spot
 * @param {(picked: PickReply) => unknown} onPicked is not called if other runs have come meanwhile
 */
function pick(slot, spot, onPicked) {
  const { shown } = store;
  if (!shown || shown.state.driven) return;
  runJob({ slot }, async (job) => {
    const picked = await ask(job, shown.runs, "pick", { view: shown.state.view, ...lineOfSight(meantBy(spot)) });
    if (store.shown?.runs === shown.runs) onPicked(picked);
  });
}

/** @param {PickReply} picked */
async function act({ object, startAt, finding }) {
  if (finding) (await import("../panels/survey.js")).openFinding(finding);
  else if (object) look({ object });
  else if (startAt) edit("startAt", startAt, { also: { view: { tick: 0, step: -1, range: null } } });
}

/** @param {Point} spot */
function isOnTooltip({ x, y }) {
  const { left, top } = canvas.getBoundingClientRect();
  const box = tooltip.getBoundingClientRect();
  return left + x >= box.left && left + x <= box.right && top + y >= box.top && top + y <= box.bottom;
}

/** @param {Point} spot */
function tap(spot) {
  const first = tapped;
  const isAgain = first && (apart(first.spot, spot) < SAME_TAP || isOnTooltip(spot));
  hide();
  if (isAgain) return act(first.picked);
  pick("point", spot, (picked) => {
    show(picked, spot, "Tap again");
    tapped = { spot, picked };
  });
}

/** @param {PointerEvent} event */
function onMove(event) {
  const spot = spotOf(event);
  if (pressed && apart(pressed.spot, spot) > LONGEST_CLICK) pressed = null;
  if (pressed) return;
  hide();
  if (event.buttons || event.pointerType === "touch") return;
  resting = window.setTimeout(() => pick("point", spot, (picked) => show(picked, spot, "Click")), REST);
}

/** @param {MouseEvent} event */
function onClick({ detail }) {
  const click = pressed;
  pressed = null;
  if (click?.isTouch) tap(click.spot);
  // The second click of a double click would land in the picture that the first has moved.
  else if (click && detail <= 1) pick("click", click.spot, act);
}

export function startPointing() {
  byId("viewport").append(tooltip);
  canvas.addEventListener("pointerdown", (event) => {
    pressed = event.isPrimary && event.button === 0 ? { spot: spotOf(event), isTouch: event.pointerType === "touch" } : null;
  });
  canvas.addEventListener("pointermove", onMove);
  canvas.addEventListener("click", onClick);
  canvas.addEventListener("pointerleave", ({ pointerType }) => pointerType === "touch" || hide());
  // What it said may no longer be true. The next move of the mouse asks again.
  watch(({ moment }) => [moment], hide);
}
