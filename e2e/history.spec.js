import { writeFileSync } from "node:fs";
import {
  addressOf,
  choose,
  click,
  controlTime,
  editor,
  errors,
  expect,
  headline,
  menu,
  reference,
  settle,
  stall,
  test,
  type,
  unstall,
  visit,
} from "./support.js";

test.use({ webgl: false });

const speed = (page) => page.getByRole("textbox", { name: "Held speed" });

test("Undo and Back go through one history, which a reload keeps", async ({ page }) => {
  await editor(page, "");
  await expect(page.getByRole("button", { name: "Undo" })).toBeDisabled();
  for (const value of ["1", "2", "3"]) await type(page, "Held speed", value);
  for (const [act, expected] of [
    [() => page.goBack(), "2"],
    [() => click(page, "Undo"), "1"],
    [() => page.goBack(), "6.9"],
    [() => click(page, "Redo"), "1"],
    [() => page.goForward(), "2"],
    [() => page.reload(), "2"],
    [() => click(page, "Undo"), "1"],
    [() => page.getByRole("button", { name: "Redo" }).dblclick(), "3"],
  ]) {
    await act();
    await settle(page);
    await expect(speed(page)).toHaveValue(expected);
  }
  await expect(page.getByRole("button", { name: "Redo" })).toBeDisabled();
});

test("Undo at the first entry stays on the page", async ({ page }) => {
  await visit(page, "#preset=bounce-flat");
  await choose(page, "Rules", "ace");
  for (let i = 0; i < 3; i++) await page.keyboard.press("ControlOrMeta+z");
  expect(await addressOf(page)).not.toContain("rules=ace");
  await expect(headline(page)).toHaveText("Tick 1 · landing bounce");
});

test("Back returns to a trace whose file has been rewritten, however large", async ({ page }, info) => {
  const path = info.outputPath("client.jsonl");
  await visit(page);
  for (const [rules, verdict] of [
    ["ace", "The paths part"],
    ["retail", "The runs are the same"],
  ]) {
    writeFileSync(path, reference(`${rules}/glide-45.trace.jsonl`) + "\n".repeat(1.5e6));
    await page.locator("#file").setInputFiles(path);
    await expect(page.locator("#verdict")).toContainText(verdict);
  }
  await page.goBack();
  await expect(page.locator("#verdict")).toContainText("The paths part");
  await expect(errors(page)).toHaveCount(0);
});

for (const refusal of ["by throwing", "without a word"]) {
  test(`a write that the browser refuses ${refusal} is tried again`, async ({ page }) => {
    await editor(page, "");
    const before = await addressOf(page);
    await page.evaluate((throws) => {
      const refuse = () => {
        if (throws) throw new DOMException("too many", "SecurityError");
      };
      Object.assign(history, { pushState: refuse, replaceState: refuse });
    }, refusal === "by throwing");
    await type(page, "Held speed", "1");
    await type(page, "Held speed", "2");
    expect(page.url()).toBe(before);
    await page.evaluate(() => delete history.pushState && delete history.replaceState);
    expect(await addressOf(page)).toContain("&f=");
    await page.goBack();
    await expect(speed(page)).toHaveValue("1");
  });
}

test("half-typed text does not follow Back or a link into another fixture", async ({ page }) => {
  await editor(page, "");
  await type(page, "Held speed", "3");
  await speed(page).fill("2");
  await page.goBack();
  await expect(speed(page)).toHaveValue("6.9");
  await click(page, "Step forward");
  await settle(page);
  await expect(page.getByRole("button", { name: "Redo" })).toBeEnabled();

  await speed(page).fill("4");
  await visit(page, "#preset=glide-30&tab=edit");
  await click(page, "Step forward");
  expect(await addressOf(page)).toMatch(/preset=glide-30$/);
  await expect(speed(page)).not.toHaveValue("4");
});

const lessonSlider = (page) => page.locator("#lesson-controls [type=range]").first();

test("a lesson's mark is still sought after a reload that comes before the run", async ({ page }) => {
  await controlTime(page);
  await visit(page, "#lesson=3&step=1");
  await stall(page, "load", () => lessonSlider(page).press("End"));
  await page.reload();
  expect(await addressOf(page)).toContain("lessonStep=");
  await expect(headline(page)).toContainText("landing bounce");
});

test("a change that Back kept from being written outlasts a reload", async ({ page }) => {
  await editor(page, "#preset=glide-45&tick=3");
  await type(page, "Held speed", "1");
  await addressOf(page);
  await page.evaluate(() => Object.assign(history, { replaceState() {} }) && null);
  await click(page, "Step forward");
  await expect(headline(page)).toContainText("Tick 4 ");
  await page.goBack();
  await page.reload();
  await settle(page);
  await page.goForward();
  await expect(headline(page)).toContainText("Tick 4 ");
});

for (const [name, interrupt] of Object.entries({
  "a reload": (page) => page.reload(),
  async "Back and Forward"(page) {
    await page.goBack();
    await unstall(page);
    await settle(page);
    await page.goForward();
  },
})) {
  test(`the end of a drag is not lost to ${name}`, async ({ page }) => {
    await controlTime(page);
    await visit(page, "#lesson=3&step=1");
    await lessonSlider(page).press("ArrowRight");
    await settle(page);
    await stall(page, "edit", () => lessonSlider(page).press("End"));
    const end = await lessonSlider(page).inputValue();
    await interrupt(page);
    await settle(page);
    await expect(lessonSlider(page)).toHaveValue(end);
    await expect(headline(page)).toContainText("landing bounce");
  });
}

test("a drive that Back ends keeps its last tick", async ({ page }) => {
  await controlTime(page);
  await editor(page, "#preset=glide-45&tick=3");
  await click(page, "Drive it");
  // Tick 4 is not one of those that bring the fixture with them.
  await stall(page, "drive", () => page.keyboard.press("s"));
  await page.evaluate(() => {
    addEventListener("popstate", () => window.unstall(), { once: true });
    history.back();
  });
  await expect(page.locator("#driving")).toBeHidden();
  await settle(page);
  await expect(page.locator("#last")).toHaveText("of 30");
  await expect(headline(page)).toHaveText("Tick 3 · stuck");
  await page.goForward();
  await expect(page.locator("#last")).toHaveText("of 4");
  await expect(page.locator("#title")).toHaveText("Glide at 45° (edited)");
});

test("a damaged link leaves the address and Undo as they were, and says what is wrong", async ({ page }) => {
  await editor(page, "");
  await type(page, "Held speed", "1");
  const before = await addressOf(page);
  await page.evaluate(() => location.assign("#f=zzz"));
  await expect(errors(page)).toHaveCount(1);
  expect(await addressOf(page)).toBe(before);
  await expect(errors(page)).toHaveCount(1);
  await expect(page.getByRole("button", { name: "Redo" })).toBeDisabled();
  await click(page, "Undo");
  await expect(speed(page)).toHaveValue("6.9");
});

test("a lesson's Next, pressed twice in haste, makes one entry", async ({ page }) => {
  await controlTime(page);
  await visit(page, "#lesson=3&step=1");
  const next = page.locator("#lesson-next");
  await next.dblclick();
  expect(await addressOf(page)).toMatch(/step=2$/);
  await stall(page, "open", () => next.press("Enter"));
  await next.press("Enter");
  await unstall(page);
  expect(await addressOf(page)).toMatch(/step=3$/);
  for (const step of [2, 1]) {
    await page.goBack();
    await expect(page.locator("#lesson-place")).toContainText(`step ${step}`);
  }
});

test("the address of a capture is not the link of the fixture before it", async ({ page }) => {
  await visit(page, "#preset=bounce-flat");
  const before = await addressOf(page);
  await page.locator("#file").setInputFiles("internal/study/recording/testdata/ramp.capture.jsonl");
  await expect(page).toHaveURL(/#a-capture-has-no-link$/);
  await page.reload();
  await expect(page.locator("#capture")).toBeVisible();
  await page.goBack();
  await expect(page).toHaveURL(before);
});

test("Back from a run that was never shown sets its menu back", async ({ page }) => {
  await controlTime(page);
  await visit(page);
  await stall(page, "load", () => menu(page, "Rules").selectOption("ace"));
  await page.goBack();
  await unstall(page);
  await expect(menu(page, "Rules")).toHaveValue("retail");
});
