// After any sequence of actions, the page shows what a fresh page shows for its link.
// SEEDS=5,6,7 tries other sequences.

import { createHash } from "node:crypto";
import { scenePicture } from "./drawing.js";
import {
  click,
  controlTime,
  dragSlider,
  errors,
  expect,
  fault,
  freshCopy,
  HEAVY,
  menu,
  reference,
  settle,
  tab,
  test,
  upload,
  visit,
} from "./support.js";

const SEEDS = (process.env.SEEDS ?? "1").split(",").map(Number);
const ACTIONS_BETWEEN_CHECKS = 6;
const TRACES = { "ace.jsonl": reference("ace/glide-45.trace.jsonl"), "uneven.jsonl": fault("uneven.jsonl") };

/** Park and Miller's generator. */
function diceOf(seed) {
  let state = seed * 7919;
  const random = () => {
    state = (state * 48271) % 2147483647;
    return state / 2147483647;
  };
  const pick = (items) => items[Math.floor(random() * items.length)];
  const shuffled = (items) =>
    items
      .map((item) => ({ item, place: random() }))
      .sort((a, b) => a.place - b.place)
      .map(({ item }) => item);
  return { random, pick, shuffled };
}

const isAfterFirstEntry = (page) => page.evaluate(() => history.state.position > 0);

async function leaveLesson(page) {
  if (await page.locator("#lesson").isVisible()) await click(page, "Open in the sandbox");
}

async function openTab(page, name) {
  await leaveLesson(page);
  await tab(page, name);
}

async function submitMap(page, size) {
  await openTab(page, "Map");
  await page.locator("[name=x]").selectOption("speed");
  await page.getByLabel("Across from").fill("0");
  await page.locator("[name=y]").selectOption("friction");
  await page.getByLabel("Cells a side").fill(size);
  await click(page, "Map this fixture");
}

/** None waits for its result, so the next action often meets a job that is still running. */
const actions = {
  preset: (page, { pick }) => menu(page, "Fixture").selectOption(pick(["glide-45", "bounce-flat", "stairs-up", "cliff-top"])),
  rules: (page, { pick }) => menu(page, "Rules").selectOption(pick(["retail", "ace", "acdream-2026-07"])),
  compare: (page, { pick }) => menu(page, "Compare").selectOption(pick(["", "ace", "acdream-2026-07"])),
  step: (page, { pick }) => click(page, pick(["Step forward", "Step back", "Next mark"])),
  play: (page) => page.locator("#play").click(),
  tab: (page, { pick }) => openTab(page, pick(["State", "Steps", "Compare", "Edit", "Map"])),
  import: (page, { pick }) => upload(page, ...pick(Object.entries(TRACES))),
  "endless import": (page) => upload(page, "endless.jsonl", TRACES["ace.jsonl"]),
  "endless run": (page) => upload(page, "heavy.json", HEAVY),
  "long map": (page) => submitMap(page, "500"),
  async edit(page, { pick }) {
    await openTab(page, "Edit");
    await page.getByRole("textbox", { name: "Held speed" }).fill(pick(["0", "3", "12"]));
    await page.getByRole("textbox", { name: "Held speed" }).blur();
  },
  async shape(page, { pick }) {
    await openTab(page, "Edit");
    await menu(page, "Start from a shape").selectOption(pick(["steep-face", "stairs", "corner"]));
  },
  async drag(page, { random }) {
    const shares = [random(), random()];
    await openTab(page, "Edit");
    await dragSlider(page, page.getByRole("slider", { name: "Held speed" }), ...shares);
  },
  async drive(page, { pick }) {
    const key = pick(["w", "a", "s", "d"]);
    await openTab(page, "Edit");
    await click(page, "Drive it");
    await page.keyboard.press(key, { delay: 300 });
    await page.keyboard.press("Escape");
  },
  async map(page, { random }) {
    const position = { x: 100 * random(), y: 100 * random() };
    await submitMap(page, "12");
    await page.getByRole("application").click({ position });
  },
  async blame(page) {
    await leaveLesson(page);
    await menu(page, "Compare").selectOption("ace");
    await settle(page);
    if (await page.locator("#blame").isVisible()) await click(page, "What explains it?");
  },
  async lesson(page, { pick, random }) {
    const share = random();
    await page.evaluate((link) => location.assign(link), pick(["#lesson=3&step=1", "#lesson=2&step=1", "#lesson=4&step=3"]));
    await dragSlider(page, page.locator("#lesson-controls [type=range]").first(), 0.5, share);
  },
  async cancel(page) {
    await upload(page, "heavy.json", HEAVY);
    await click(page, "Cancel");
  },
  undo: (page) => page.locator("body").dispatchEvent("keydown", { key: "z", ctrlKey: true }),
  async back(page) {
    await page.evaluate(() => history.state.position > 1 && history.back());
  },
};

/** Stops what would never end, and waits for the rest. */
async function comeToRest(page) {
  await expect(async () => {
    const isBusy = await page.evaluate(() => {
      const bar = document.getElementById("busy");
      const isSmallMap = bar.dataset.slot === "map" && !/,500&/.test(location.hash);
      if (!bar.hidden && !isSmallMap) document.getElementById("cancel").click();
      if (document.getElementById("driving").checkVisibility()) document.getElementById("stop-driving").click();
      if (document.getElementById("play").textContent === "Pause") document.getElementById("next-mark").click();
      return document.body.dataset.busy === "true" || document.getElementById("play").textContent === "Pause";
    });
    expect(isBusy).toBe(false);
  }).toPass({ intervals: [100], timeout: 60_000 });
  await settle(page);
}

/** All that is in sight, but for notices and what is only typed into the map's form. */
async function snapshot(page) {
  const scene = createHash("sha1")
    .update(await scenePicture(page))
    .digest("hex");
  const rest = await page.evaluate(async () => {
    const inSight = (selector) => [...document.querySelectorAll(selector)].filter((part) => part.checkVisibility());
    const digest = async (text) => String(new Uint32Array(await crypto.subtle.digest("SHA-1", new TextEncoder().encode(text))));
    const pictures = inSight("canvas:not(#scene)").map((canvas) => [canvas.id, canvas.toDataURL()]);
    const texts =
      "#about, #announcer, #warnings, #lesson, #state-table, #tree, #verdict, #compare-table, #heat-title, #heat .axis, #labels, #legend button, #signs, #last";
    const controls = ":is(header, #form, #lesson, #quirks) :is(input, select), #ready-map, #tick, #go-to";
    return {
      texts: inSight(texts).map((part) => part.textContent),
      controls: inSight(controls).map((control) => [control.name || control.id, control.value, control.checked]),
      cursor: inSight("#timeline-cursor").map(({ style }) => style.left),
      tab: inSight("[role=tab][aria-selected=true]").map((each) => each.id),
      pictures: await Promise.all(pictures.map(async ([id, picture]) => [id, await digest(picture)])),
    };
  });
  return { scene, ...rest };
}

/** A link holds no trace, no pointer and no search, so the fresh page is given the same ones. */
async function repeatWhatNoLinkHolds(page, fresh) {
  const secondRun = await menu(page, "Compare").getByRole("option", { selected: true }).textContent();
  if (secondRun in TRACES) {
    await upload(fresh, secondRun, TRACES[secondRun]);
    for (const each of [page, fresh]) {
      await expect(menu(each, "Compare")).toHaveValue("recording");
      await tab(each, "Compare");
      await settle(each);
    }
  }
  if (await page.locator("#blame-result").isVisible()) {
    await click(fresh, "What explains it?");
    await expect(fresh.locator("#blame-result")).toHaveText(await page.locator("#blame-result").textContent());
  }
  if (await page.locator("#heat-cursor").isVisible()) {
    const { x, y, width } = await page.locator("#heat-cursor").boundingBox();
    const map = await page.getByRole("application").boundingBox();
    await fresh.getByRole("application").hover({ position: { x: x + width / 2 - map.x, y: y + width / 2 - map.y } });
    await expect(fresh.locator("#heat-cell")).toHaveText(await page.locator("#heat-cell").textContent());
  }
}

async function check(page, done) {
  await comeToRest(page);
  await expect(errors(page), done.join(", ")).toHaveCount(0);
  const fresh = await freshCopy(page);
  await repeatWhatNoLinkHolds(page, fresh);
  const [used, expected] = [await snapshot(page), await snapshot(fresh)];
  expect(used, done.join(", ")).toEqual(expected);
  await fresh.close();
}

for (const seed of SEEDS) {
  test(`after random actions the page equals a fresh page at its link, seed ${seed}`, async ({ page }) => {
    test.slow();
    const dice = diceOf(seed);
    const done = [];
    await controlTime(page);
    await visit(page);
    for (const [i, name] of dice.shuffled(Object.keys(actions)).entries()) {
      // An earlier action's result may take a control away at any moment, as it may for a person.
      page.setDefaultTimeout(3000);
      const outcome = await actions[name](page, dice).then(
        () => name,
        (error) => (error.name === "TimeoutError" || /boundingBox|destructure/.test(error.message) ? `(${name})` : Promise.reject(error)),
      );
      done.push(outcome);
      page.setDefaultTimeout(20_000);
      if (i % ACTIONS_BETWEEN_CHECKS === 1 && i > 1) await check(page, done);
    }
    expect(await isAfterFirstEntry(page)).toBe(true);
    if (process.env.SEEDS) console.log(done.join(", "));
  });
}
