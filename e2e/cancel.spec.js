import {
  choose,
  click,
  controlTime,
  editor,
  expect,
  headline,
  mapPicture,
  menu,
  reference,
  settle,
  stall,
  test,
  unstall,
  upload,
  visit,
} from "./support.js";

test.use({ webgl: false });

const loads = (page) => page.evaluate(() => window.calls.filter((name) => name === "load").length);
const stallOtherRules = (page) => stall(page, "load", () => menu(page, "Rules").selectOption("ace"));

async function cancelOtherRules(page) {
  await stallOtherRules(page);
  await click(page, "Cancel");
  await settle(page);
  await expect(menu(page, "Rules")).toHaveValue("retail");
  await expect(page.locator("#busy")).toBeHidden();
}

test("Cancel returns to what was shown without computing it again, and Forward tries again", async ({ page }) => {
  await controlTime(page);
  await visit(page, "#preset=glide-45&tick=3");
  await cancelOtherRules(page);
  await unstall(page);
  await page.keyboard.press("ArrowRight");
  await expect(headline(page)).toHaveText("Tick 4 · glide");
  expect(await loads(page)).toBe(2);
  await page.goForward();
  await expect(menu(page, "Rules")).toHaveValue("ace");
});

test("Cancel after a drive keeps all of its ticks on the timeline", async ({ page }) => {
  await controlTime(page);
  await editor(page, "#preset=glide-45&tick=2");
  await click(page, "Drive it");
  await page.keyboard.down("s");
  await expect(headline(page)).toContainText(/Tick \d\d/);
  await stall(page, "load", () => page.keyboard.press("Escape"));
  await click(page, "Cancel");
  await unstall(page);
  await settle(page);
  const [tick] = (await headline(page).textContent()).match(/\d+/);
  await expect(page.locator("#last")).toHaveText(`of ${tick}`);
});

test("a core that hangs is replaced, and gets its fixture and its trace again", async ({ page }) => {
  await controlTime(page);
  await visit(page, "#preset=glide-45&tick=3");
  await upload(page, "ace.jsonl", reference("ace/glide-45.trace.jsonl"));
  await expect(page.locator("#verdict")).toContainText("The paths part at tick 4");
  await cancelOtherRules(page);
  await page.keyboard.press("ArrowRight");
  await expect(headline(page)).toHaveText("Tick 4 · glide");
  await expect(page.locator("#compare-table .differs").first()).toContainText("Position");
});

test("a long map shows its progress, leaves stepping alone, and Cancel returns to the map before", async ({ page }) => {
  await visit(page, "#preset=glide-45&tick=3&map=speed,1,8,heading,80,100,distance,5");
  const before = await mapPicture(page);
  await page.locator("[name=x]").selectOption("speed");
  await page.getByLabel("Across from").fill("0");
  await page.getByLabel("Across to").fill("0.1");
  await page.locator("[name=y]").selectOption("ticks");
  await page.getByLabel("Up from").fill("90,000");
  await page.getByLabel("Up to").fill("100,000");
  await page.getByLabel("Cells a side").fill("500");
  await click(page, "Map this fixture");
  await expect(page.locator("#busy")).toContainText("Mapping…");
  await expect(page.locator("#busy")).toBeInViewport();
  await page.keyboard.press("ArrowRight");
  await expect(headline(page)).toHaveText("Tick 4 · glide");
  await click(page, "Cancel");
  await settle(page);
  expect(await mapPicture(page)).toBe(before);
  await expect(headline(page)).toHaveText("Tick 4 · glide");
  await page.goForward();
  await expect(page.locator("#busy")).toContainText("Mapping…");
  await click(page, "Cancel");
  await settle(page);
  expect(await page.evaluate(() => history.state.position)).toBe(0);
  await choose(page, "Rules", "ace");
  await expect(page.locator("#heat-title")).toHaveText("Distance travelled (ace)");
});

test("Cancel returns from a ready-made map to the fixture before, and Forward tries it again", async ({ page }) => {
  await controlTime(page);
  await visit(page, "#preset=glide-45&tick=3&tab=map");
  await stall(page, "map", () => menu(page, "Ready-made maps").selectOption("glide-rate"));
  await expect(page.locator("#busy")).toContainText("Mapping…");
  await click(page, "Cancel");
  await unstall(page);
  await expect(headline(page)).toHaveText("Tick 3 · stuck");
  await expect(menu(page, "Ready-made maps")).toHaveValue("");
  await page.goForward();
  await expect(page.locator("#heat-progress")).toHaveAttribute("value", "1");
  await expect(menu(page, "Ready-made maps")).toHaveValue("glide-rate");
});

test("what waits for a slow run is cancelled with it, and the notice goes when the change is made again", async ({ page }) => {
  await controlTime(page);
  await editor(page, "#preset=glide-45&tick=3");
  await stallOtherRules(page);
  await click(page, "Start from here");
  await click(page, "Cancel");
  await expect(page.locator("#notices")).toContainText("Cancelled");
  await unstall(page);
  await settle(page);
  await expect(page.locator("#last")).toHaveText("of 30");
  await expect(page.getByRole("button", { name: "Undo" })).toBeDisabled();
  await stallOtherRules(page);
  expect(await page.locator("#notices").textContent()).toBe("");
});

test("a drive that is stopped before it began changes nothing", async ({ page }) => {
  await controlTime(page);
  await editor(page, "#preset=glide-45&tick=3");
  await stallOtherRules(page);
  await click(page, "Drive it");
  await page.keyboard.press("w");
  await page.keyboard.press("Escape");
  await expect(page.locator("#driving")).toBeHidden();
  await unstall(page);
  await settle(page);
  await expect(menu(page, "Rules")).toHaveValue("ace");
  await expect(page.locator("#last")).toHaveText("of 30");
});

test("Cancel within one burst of typing keeps the text for Redo", async ({ page }) => {
  await controlTime(page);
  await editor(page, "#preset=glide-45", "JSON");
  const area = page.getByLabel("Fixture JSON");
  const original = await area.inputValue();
  const withTicks = (ticks) => original.replace('"ticks": 30', `"ticks": ${ticks}`);
  await area.fill(withTicks(40));
  await expect(page.locator("#last")).toHaveText("of 40");
  await area.evaluate((box) => box.setSelectionRange(...Array(2).fill(box.value.indexOf("40,"))));
  await stall(page, "load", () => area.press("1"));
  await click(page, "Cancel");
  await unstall(page);
  await expect(area).toHaveValue(withTicks(40));
  await click(page, "Redo");
  await expect(area).toHaveValue(withTicks(140));
  await expect(page.locator("#last")).toHaveText("of 140");
});

/** Types a speed while a run hangs. Time stands still, so the page does not lose patience with it. */
async function editBehindSlowRun(page, speed) {
  await controlTime(page);
  await page.clock.install();
  await editor(page, "");
  await stallOtherRules(page);
  await expect(page.locator("#busy")).toBeVisible();
  await page.clock.pauseAt(Date.now() + 600_000);
  await page.getByRole("textbox", { name: "Held speed" }).fill(speed);
  await page.keyboard.press("Enter");
}

test("one Cancel ends a slow run and the edit that waits behind it", async ({ page }) => {
  await editBehindSlowRun(page, "3");
  await page.clock.runFor(400);
  await click(page, "Cancel");
  await unstall(page);
  await page.clock.resume();
  await settle(page);
  await expect(menu(page, "Rules")).toHaveValue("retail");
  await expect(page.getByRole("textbox", { name: "Held speed" })).toHaveValue("6.9");
});

test("an edit that is refused lets a slow run go on", async ({ page }) => {
  await editBehindSlowRun(page, "abc");
  await unstall(page);
  await expect(page.locator("body")).toHaveAttribute("data-busy", "false");
  await expect(menu(page, "Rules")).toHaveValue("ace");
  expect(await loads(page)).toBe(2);
});

test("a preset gets past a run whose tick never ends", async ({ page }) => {
  await controlTime(page);
  await visit(page);
  await stallOtherRules(page);
  await choose(page, "Fixture", "bounce-flat");
  await expect(headline(page)).toHaveText("Tick 1 · landing bounce");
});

test("a slow first link leaves the menus in reach, and shows one message at a time", async ({ page }) => {
  await controlTime(page);
  await page.addInitScript(() => {
    window.stallAt = "load";
  });
  await page.goto("/");
  await page.waitForSelector("body[data-ready]");
  await expect(page.locator("#busy")).toContainText("Computing…");
  await expect(menu(page, "Fixture")).toBeVisible();
  await expect(page.locator(".card:visible")).toHaveCount(0);
  await click(page, "Cancel");
  await expect(page.locator(".card:visible")).toHaveText([/Cancelled/]);
  await choose(page, "Fixture", "bounce-flat");
  await expect(headline(page)).toHaveText("Tick 1 · landing bounce");
});
