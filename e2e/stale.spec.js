// A result must not outlive the state that it was computed from.

import {
  addressOf,
  choose,
  cli,
  click,
  controlTime,
  copyLink,
  dragSlider,
  editor,
  errors,
  expect,
  fault,
  freshCopy,
  headline,
  mapPicture,
  menu,
  reference,
  save,
  savedFixture,
  settle,
  stall,
  tab,
  test,
  type,
  unstall,
  upload,
  visit,
} from "./support.js";

test.use({ webgl: false });

const aceTrace = reference("ace/glide-45.trace.jsonl");
const reading = (page) => page.locator("#heat-cell");

test("a drag in one motion ends on the mark that the lesson's step is about", async ({ page }) => {
  for (const [place, mark] of [
    ["#lesson=3&step=1", /landing bounce/],
    ["#lesson=2&step=1", /landing bounce/],
    ["#lesson=2&step=3", /landing bounce/],
    ["#lesson=3&step=4", /landing bounce/],
    ["#lesson=3&step=5&answer=2", /landing/],
    ["#lesson=5&step=2", /stuck/],
  ]) {
    await visit(page, place);
    await dragSlider(page, page.locator("#lesson-controls [type=range]").first(), 0.2, 0.42);
    await expect(page, place).toHaveURL(/lessonStep=/);
    await settle(page);
    await expect(headline(page), place).toHaveText(mark);
  }
});

test("a held arrow key loses no press", async ({ page }) => {
  await visit(page, "#lesson=3&step=3");
  await page.getByRole("slider", { name: "Held speed" }).focus();
  for (let i = 0; i < 40; i++) await page.keyboard.down("ArrowRight");
  await page.keyboard.up("ArrowRight");
  await settle(page);
  await expect(page.getByRole("textbox", { name: "Held speed" })).toHaveValue("9.4");
});

test("a lesson's link is the moment on screen, after a drag, an answer or other rules", async ({ page }) => {
  await visit(page, "#lesson=5&step=3");
  await click(page, "It bounces back");
  expect(await addressOf(page)).toMatch(/#lesson=5&step=3&answer=3$/);
  await type(page, "Time", "9");
  await choose(page, "Rules", "ace");
  expect(await copyLink(page)).toBe(await addressOf(page));
  const fresh = await freshCopy(page);
  await expect(headline(fresh)).toHaveText("Tick 9 · stuck");
  await expect(menu(fresh, "Rules")).toHaveValue("ace");
  await expect(fresh.locator("#lesson-verdict")).toContainText("Not quite");
});

test("a cell's reading follows the rules, an edit and Back", async ({ page }) => {
  await controlTime(page);
  await visit(page, "#preset=glide-45&map=speed,5.9,7.9,heading,80,100,glide-rate,5");
  await page.getByRole("application").focus();
  await expect(reading(page)).toContainText("crease: 0.5 ·");
  // The rules are chosen while the cell is still opening.
  await stall(page, "openCell", () => page.keyboard.press("Enter"));
  await menu(page, "Rules").selectOption("ace");
  await unstall(page);
  await expect(reading(page)).toContainText("crease: 0 ·");
  await page.goBack();
  await expect(reading(page)).toContainText("crease: 0.5 ·");
  await tab(page, "Edit");
  await page.locator("summary", { hasText: "Time and inputs" }).click();
  await type(page, "Length of the run", "1");
  await tab(page, "Map");
  await expect(reading(page)).toContainText("crease: none ·");
});

test("a cell's reading does not wait for a long map", async ({ page }) => {
  await page.goto("/#preset=glide-45&map=ticks,2000,3000,speed,0.1,0.2,distance,500");
  await page.getByRole("application").focus();
  await expect(reading(page)).toContainText(/travelled: \d/);
  const before = await reading(page).textContent();
  await page.keyboard.press("ArrowUp");
  await expect(reading(page)).not.toHaveText(before);
  await expect(reading(page)).toContainText(/travelled: \d/);
  await expect(page.locator("#heat-progress")).not.toHaveAttribute("value", "1");
});

test("a cell at speed 0 keeps its heading, so its link opens the same map", async ({ page }) => {
  await visit(page, "#preset=glide-45&map=speed,0,8,friction,0,1,distance,4");
  const before = await mapPicture(page);
  await page.getByRole("application").click({ position: { x: 3, y: 3 } });
  await expect(reading(page)).toContainText("Held speed 0 m/s");
  await expect(page).toHaveURL(/&f=/);
  expect(await mapPicture(await freshCopy(page))).toBe(before);
});

test("a preset ends a blame without a word", async ({ page }) => {
  await controlTime(page);
  await visit(page, "#preset=glide-45&compare=ace&tab=compare");
  await stall(page, "blame", () => click(page, "What explains it?"));
  await expect(page.locator("#busy-text")).toContainText("Looking for the cause");
  await menu(page, "Fixture").selectOption("bounce-flat");
  await unstall(page);
  await expect(headline(page)).toHaveText("Tick 1 · landing bounce");
  await expect(errors(page)).toHaveCount(0);
});

test("a preset, or a second file, replaces a file that is still being read", async ({ page }) => {
  await controlTime(page);
  await visit(page);
  await upload(page, "endless.jsonl", aceTrace);
  await expect(page.locator("#busy-text")).toContainText("Reading the file");
  await choose(page, "Fixture", "glide-30");
  await upload(page, "endless-too.jsonl", aceTrace);
  await expect(page.locator("#busy-text")).toContainText("Reading the file");
  await upload(page, "second.jsonl", cli(["run", "glide-30", "--format", "jsonl"]));
  await expect(page.locator("#verdict")).toContainText("The runs are the same.");
  await page.evaluate(() => window.deliver());
  await settle(page);
  await expect(menu(page, "Compare").getByRole("option", { selected: true })).toHaveText("second.jsonl");
  await expect(errors(page)).toHaveCount(0);
});

test("a trace's tick lengths are in the saved fixture, and stay out of a ready-made map", async ({ page }) => {
  await visit(page);
  await upload(page, "uneven.jsonl", fault("uneven.jsonl"));
  await expect(page.locator("#warnings")).toContainText("dt field");
  const fixture = await save(page, "Fixture file");
  expect(cli(["run", "-", "--format", "jsonl"], fixture)).toBe(String(await save(page, "Trace (JSON Lines)")));

  await tab(page, "Map");
  await choose(page, "Ready-made maps", "glide-rate");
  await page.getByRole("application").click();
  await settle(page);
  expect(JSON.stringify(await savedFixture(page))).not.toContain('"dt"');
  const withTrace = await mapPicture(page);
  await page.goto("about:blank");
  await visit(page, "#preset=glide-45&tab=map");
  await choose(page, "Ready-made maps", "glide-rate");
  expect(await mapPicture(page)).toBe(withTrace);
});

test("the second run follows the keys during a drive", async ({ page }) => {
  await editor(page, "#preset=glide-45&tick=1&view=top&compare=raw-normals");
  await click(page, "Drive it");
  await page.keyboard.down("s");
  await expect(headline(page)).toContainText(/Tick \d\d/);
  const [own, other] = await page
    .locator("#state-table tbody tr:first-child td")
    .evaluateAll((cells) => cells.map((cell) => cell.textContent));
  expect(Number(own.split(", ")[1])).toBeLessThan(79.5);
  expect(other).toBe(own);
});

test("playing stops at another preset or step, at a dialog, and at the first difference", async ({ page }) => {
  const stopsAt = async (act, moment) => {
    await menu(page, "Playback speed").selectOption("0.1");
    await click(page, "Play");
    await expect(page.locator("#play")).toHaveText("Pause");
    await act();
    await expect(page.locator("#play")).toHaveText("Play");
    await expect(headline(page)).toContainText(moment);
  };
  await visit(page, "#preset=bounce-downhill-chain&tick=0&compare=ace&tab=compare");
  await stopsAt(() => click(page, "Share"), /Tick \d\d? /);
  await page.keyboard.press("Escape");
  await stopsAt(() => menu(page, "Fixture").selectOption("glide-45"), "Tick 3 · stuck");
  await stopsAt(() => click(page, "First difference"), "Tick 3 · stuck");
  await visit(page, "#lesson=2&step=4");
  await stopsAt(() => click(page, "Next"), "Tick 3 · bounce");
});

test("a menu returns from a value that the core refuses, and a box keeps it to be mended", async ({ page }) => {
  await editor(page, "");
  await menu(page, "Rules").evaluate((rules) => rules.add(new Option("unknown")));
  await choose(page, "Rules", "unknown");
  await expect(errors(page)).toHaveCount(1);
  await expect(menu(page, "Rules")).toHaveValue("retail");
  await type(page, "Held speed", "abc");
  await expect(page.locator("#edit-error")).toContainText("abc");
  await expect(page.getByRole("textbox", { name: "Held speed" })).toHaveValue("abc");
});
