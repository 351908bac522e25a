import { readFileSync } from "node:fs";
import AxeBuilder from "@axe-core/playwright";
import { click, expect, headline, settle, tab, test, upload, visit } from "./support.js";

async function expectNoViolations(page, where, onlyOfColours) {
  await settle(page);
  const axe = new AxeBuilder({ page }).setLegacyMode();
  if (onlyOfColours) axe.withRules(["color-contrast", "link-in-text-block"]);
  const { violations } = await axe.analyze();
  const found = violations.flatMap(({ id, nodes }) => nodes.map(({ target }) => `${id}: ${target}`));
  expect.soft(found, where).toEqual([]);
}

test("axe finds nothing around the scene, light or dark", async ({ page }) => {
  await visit(page, "#preset=bounce-downhill&compare=ace&tick=65");
  for (const colorScheme of ["light", "dark"]) {
    await page.emulateMedia({ colorScheme });
    await expectNoViolations(page, colorScheme);
  }
});

test.describe("without WebGL, to be quick", () => {
  test.use({ webgl: false });

  test("axe finds nothing in any panel, light or dark", async ({ page }) => {
    test.slow();
    const check = async (where) => {
      for (const colorScheme of ["dark", "light"]) {
        await page.emulateMedia({ colorScheme });
        await expectNoViolations(page, `${where}, ${colorScheme}`, colorScheme === "dark");
      }
    };
    await visit(page, "#v=1.cut");
    await check("a damaged link");
    await visit(page, "#preset=bounce-downhill&compare=ace&tick=65");
    await page.getByText("Counters").click();
    await click(page, "Plots");
    await check("state");
    await tab(page, "Steps");
    await page.getByRole("treeitem", { name: /Reflect/ }).click();
    await check("steps");
    await tab(page, "Compare");
    await click(page, "First difference");
    await check("compare");
    await tab(page, "Edit");
    await settle(page);
    for (const section of await page.locator("#edit details:not([open])").elementHandles()) await (await section.$("summary")).click();
    await page.getByLabel("Fixture JSON").fill("{");
    await check("edit");
    await tab(page, "Map");
    await page.getByLabel("Ready-made maps").selectOption("glide-rate");
    await expect(page.locator("#heat-progress")).toHaveAttribute("value", "1");
    await check("map");
    for (const dialog of ["Lessons", "Open", "Share", "Help and keys"]) {
      await click(page, dialog);
      await check(dialog);
      await page.keyboard.press("Escape");
    }
    await upload(page, "ramp.jsonl", readFileSync("internal/study/recording/testdata/ramp.capture.jsonl"));
    await expect(page.locator("#capture")).toBeVisible();
    await check("capture");
    await visit(page, "#lesson=6&step=2");
    await check("question");
    await click(page, "The runner who digs");
    await check("lesson");
  });
});

test.describe("on a phone", () => {
  test.use({ viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true });

  test("it works by touch, and nothing is wider than the screen", async ({ page }) => {
    await visit(page);
    for (const part of ["#sentence", "#scene", "#play"]) await expect(page.locator(part)).toBeInViewport({ ratio: 1 });
    await page.getByRole("button", { name: "Step forward" }).tap();
    await expect(headline(page)).toHaveText("Tick 4 · glide");
    const touch = await page.context().newCDPSession(page);
    const { y } = await page.locator("#scene").boundingBox();
    for (const [type, x] of [["touchStart", 100], ["touchMove", 150], ["touchMove", 200], ["touchEnd"]]) {
      await touch.send("Input.dispatchTouchEvent", { type, touchPoints: x ? [{ x, y: y + 150 }] : [] });
    }
    await expect(page).toHaveURL(/camera=/);
    await page.locator("#timeline").tap({ position: { x: 362, y: 20 } });
    await expect(headline(page)).toContainText("Tick 30");
    for (const name of ["Steps", "Compare", "Edit", "Map"]) {
      await page.getByRole("tab", { name }).tap();
      await settle(page);
      expect(await page.evaluate(() => document.documentElement.scrollWidth), name).toBe(390);
    }
  });

  test("a drive's controls are clear of the scene, however the page is scrolled", async ({ page }) => {
    await visit(page, "#preset=glide-45&tab=edit");
    await page.getByRole("button", { name: "Drive it" }).tap();
    await page.evaluate(() => scrollTo(0, document.body.scrollHeight));
    const [scene, controls] = [await page.locator("#viewport").boundingBox(), await page.locator("#driving").boundingBox()];
    expect(controls.y).toBeGreaterThan(scene.y + scene.height - 1);
    await expect(page.locator("#driving")).toBeInViewport({ ratio: 0.99 });
  });
});

test.describe("without WebGL", () => {
  test.use({ webgl: false });

  test("the sheet, the tabs and the camera work by keyboard, and the sentence is announced", async ({ page }) => {
    await visit(page);
    await expect(page.locator("[aria-live=polite] #sentence")).toBeVisible();
    await page.keyboard.press("?");
    await expect(page.getByRole("dialog")).toContainText("Previous or next mark");
    await page.keyboard.press("Escape");
    await page.keyboard.press("l");
    await expect(page).toHaveURL(/camera=/);
    await page.getByRole("tab", { name: "State" }).focus();
    await page.keyboard.press("ArrowRight");
    await expect(page.getByRole("tree")).toBeVisible();
    await page.keyboard.press("ArrowDown");
    await expect(page.getByRole("treeitem", { selected: true })).toContainText("Input");
  });
});
