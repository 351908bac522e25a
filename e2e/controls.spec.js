import {
  addressOf,
  click,
  controlTime,
  editor,
  errors,
  expect,
  headline,
  menu,
  settle,
  stall,
  test,
  type,
  unstall,
  upload,
  visit,
} from "./support.js";

test.use({ webgl: false });

test("after a choice from a menu the keys drive time, but arrow keys can go through the menu", async ({ page }) => {
  await visit(page);
  await menu(page, "Fixture").focus();
  await menu(page, "Fixture").selectOption("bounce-flat");
  await settle(page);
  for (const key of ["j", "l", "End"]) await page.keyboard.press(key);
  await expect(headline(page)).toContainText(`Tick ${(await page.locator("#last").textContent()).slice(3)} `);
  await expect(menu(page, "Fixture")).toHaveValue("bounce-flat");
  await page.locator("#pace").selectOption("0.1");
  await page.keyboard.press(" ");
  await click(page, "Pause");

  await menu(page, "Fixture").focus();
  for (const next of ["A running jump", "Jump down a slope"]) {
    await page.keyboard.press("ArrowDown");
    await expect(page.locator("#title")).toContainText(next);
  }
});

test("a name that is typed in a menu chooses from it, and fires no shortcut", async ({ page }) => {
  await visit(page);
  await menu(page, "Fixture").focus();
  await page.keyboard.type("jump d");
  await expect(page.locator("#title")).toContainText("Jump down a slope");
  await expect(menu(page, "Fixture")).toBeFocused();
  expect(await addressOf(page)).not.toContain("camera");
  await expect(page.locator("#play")).toHaveText("Play");
});

test("no arrow key is lost in a menu while its choices load", async ({ page }) => {
  await controlTime(page);
  await visit(page, "#preset=bounce-flat");
  const values = await page.locator("#preset option").evaluateAll((all) => all.map(({ value }) => value));
  const after = (value, presses) => values[values.indexOf(value) + presses];
  const down = () => page.keyboard.press("ArrowDown");
  await menu(page, "Fixture").focus();
  await stall(page, "moment", down);
  await down();
  // The first choice comes on screen, and the second is still loading.
  await stall(page, "load", () => unstall(page));
  await down();
  await unstall(page);
  await settle(page);
  await expect(menu(page, "Fixture")).toHaveValue(after("bounce-flat", 3));

  await menu(page, "Fixture").selectOption("island:door");
  await expect(headline(page)).toContainText("Tick 53");
  await menu(page, "Fixture").focus();
  await down();
  await expect(page.locator("#title")).toContainText("The cellar ramp");
});

test("a lesson keeps a layer that is switched off in its legend, and one error at a time", async ({ page }) => {
  await visit(page, "#lesson=3&step=1");
  const layer = page.locator("#legend").getByRole("button", { name: "Normal part" });
  await expect(page.locator("#legend").getByRole("button", { name: "Contact plane" })).toBeHidden();
  for (const pressed of ["false", "true"]) {
    await layer.click();
    await expect(layer).toHaveAttribute("aria-pressed", pressed);
  }
  for (const typed of ["abc", "def"]) await type(page, "Held speed", typed);
  await expect(page.locator("#lesson-error")).toContainText('"def"');
  await expect(errors(page)).toHaveCount(0);
  await type(page, "Held speed", "9");
  await expect(page.locator("#lesson-error")).toBeHidden();
});

async function firstPlot(page) {
  await visit(page, "#preset=glide-45&tick=24");
  await click(page, "Plots");
  await page.locator(".u-over").first().scrollIntoViewIfNeeded();
  return page.locator(".u-over").first().boundingBox();
}

test("a drag past a plot's edge zooms to its end, and the slider follows the timeline", async ({ page }) => {
  const { x, y, width } = await firstPlot(page);
  await page.mouse.move(x + (width * 2) / 3, y + 30);
  await page.mouse.down();
  await page.mouse.move(x + width + 90, y - 60, { steps: 5 });
  await page.mouse.up();
  await expect(page.locator("#whole-run")).toHaveText("20–30 ✕");
  for (const part of ["#tick", "#timeline"]) {
    await page.keyboard.press("End");
    const { width } = await page.locator(part).boundingBox();
    await page.locator(part).click({ position: { x: 0.3 * width, y: 12 } });
    await expect(headline(page)).toContainText("Tick 23 ");
  }
});

test("a zoomed timeline follows the cursor", async ({ page }) => {
  await visit(page, "#preset=glide-45&tick=15&range=10,16");
  for (const [key, ends] of [
    ["ArrowRight", "10–16"],
    ["ArrowRight", "14–20"],
    ["Home", "0–6"],
    [" ", "24–30"],
  ]) {
    await page.keyboard.press(key);
    await expect(page.locator("#whole-run")).toHaveText(`${ends} ✕`);
  }
});

test("a range's ends are typed in either order", async ({ page }) => {
  await visit(page, "#preset=glide-45&range=3,25");
  await page.getByText("Counters").click();
  await settle(page);
  await page.getByLabel("From", { exact: true }).fill("26");
  await page.getByLabel("to", { exact: true }).fill("30");
  await page.keyboard.press("Enter");
  await expect(page.locator("#whole-run")).toHaveText("26–30 ✕");
});

test("a 17 × 17 grid shows whole heights", async ({ page }) => {
  await visit(page);
  const heights = Array(17).fill(Array(17).fill(128.5));
  await upload(page, "wide.json", JSON.stringify({ ticks: 1, terrain: { heights }, body: { position: [1, 1, 130] } }));
  await expect(page.locator("#last")).toHaveText("of 1");
  await editor(page, await addressOf(page), "Terrain");
  const cell = page.getByLabel("Height at x 384, y 0", { exact: true });
  await expect(cell).toHaveValue("128.5");
  expect(await cell.evaluate(({ scrollWidth, clientWidth }) => scrollWidth - clientWidth)).toBe(0);
});

test.describe("by touch", () => {
  test.use({ hasTouch: true, isMobile: true, viewport: { width: 390, height: 844 } });

  test("a drag zooms a plot", async ({ page }) => {
    const { x, y, width } = await firstPlot(page);
    const touch = await page.context().newCDPSession(page);
    const at = (share) => [{ x: x + share * width, y: y + 30 }];
    await touch.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: at(0.2) });
    for (const share of [0.4, 0.6, 0.8]) await touch.send("Input.dispatchTouchEvent", { type: "touchMove", touchPoints: at(share) });
    await touch.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
    await expect(page.locator("#whole-run")).toHaveText("6–24 ✕");
  });

  for (const [width, height, share] of [
    [390, 844, 0.4],
    [844, 390, 0.6],
  ]) {
    test(`at ${width} × ${height} the scene is large, the step buttons are in sight, and targets are 44 px`, async ({ page }) => {
      await page.setViewportSize({ width, height });
      for (const address of ["#preset=glide-45&tab=steps", "#preset=glide-45&tab=edit", "#lesson=3&step=1"]) {
        await visit(page, address);
        for (const part of ["#scene", "#back", "#forward"]) await expect(page.locator(part)).toBeInViewport({ ratio: 0.99 });
        const scene = await page.locator("#scene").boundingBox();
        expect((scene.width * scene.height) / (width * height)).toBeGreaterThan(share);
        const small = await page
          .locator("button:not(.term), select, input:not([type=checkbox]), summary, [role=treeitem]")
          .evaluateAll((all) =>
            all
              .filter((each) => each.checkVisibility() && Math.min(each.offsetWidth, each.offsetHeight) < 44)
              .map((each) => each.outerHTML),
          );
        expect(small).toEqual([]);
        expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(width);
      }
    });
  }
});
