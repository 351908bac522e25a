import { drawn, watchDrawing } from "./drawing.js";
import { click, expect, headline, menu, settle, test, type, visit } from "./support.js";

test("every step of every lesson opens by its link, is drawn, and has a control that changes it", async ({ page }) => {
  test.slow();
  await page.setViewportSize({ width: 900, height: 600 }); // drawing in software is slow
  await watchDrawing(page);
  await visit(page);
  await click(page, "Lessons");
  await page.getByRole("link", { name: "Touching the ground" }).click();
  const visited = [];
  for (let last = false; !last; ) {
    await expect(page.locator("#lesson-place")).not.toHaveText(visited.at(-1) ?? "");
    await settle(page);
    const place = await page.locator("#lesson-place").textContent();
    const [, lesson, step] = place.match(/Lesson (\d+).*step (\d+)/);
    visited.push(place);
    await expect(page).toHaveURL(new RegExp(`#lesson=${lesson}&step=${step}$`));
    if (await page.locator("#lesson-options button").count()) {
      await expect(page.locator("#sentence")).toBeHidden();
      await page.locator("#lesson-options button").last().click();
      await expect(page.locator("#lesson-verdict")).toContainText(/Right|Not quite/);
    }
    expect((await drawn(page, "body")).count, place).toBeGreaterThan(3);
    const picture = () => page.evaluate(() => window.drawing.moment.floats.join());
    const before = await picture();
    await page.locator("#lesson-controls [type=range]").first().press("PageDown");
    await expect.poll(picture, place).not.toBe(before);
    last = (await page.locator("#lesson-next").textContent()) === "Finish";
    await page.locator("#lesson-next").click();
  }
  expect(new Set(visited.map((place) => place.split(" · ")[0])).size).toBe(8);
  await expect(page.getByRole("tab", { name: "State" })).toBeVisible();
});

test.describe("without WebGL", () => {
  test.use({ webgl: false });

  test("a reader finds a band, looks up a term, and takes the step to the sandbox", async ({ page }) => {
    await visit(page, "#lesson=3&step=3");
    for (const [speed, landings] of [
      ["9.1", "5"],
      ["9.3", "2"],
      ["9.4", "5"],
    ]) {
      await type(page, "Held speed", speed);
      await expect(page.getByRole("row", { name: "Landings" }).getByRole("cell")).toHaveText(landings);
    }
    await click(page, "Open in the sandbox");
    await expect(page).toHaveURL(/&f=/);
    await visit(page, "#lesson=5&step=2");
    await page.locator("#lesson-text").getByRole("button", { name: "cliff slide" }).click();
    await expect(page.getByRole("dialog", { name: "Cliff slide" })).toContainText("across the crease");
    await expect(headline(page)).toHaveText("Tick 3 · stuck");
  });

  test("a question keeps the plots out of sight until it is answered", async ({ page }) => {
    await visit(page, "#lesson=2&step=1");
    await click(page, "Plots");
    await click(page, "Next");
    await expect(page.locator("#lesson-title")).toHaveText("Predict it");
    await expect(page.locator("#plots")).toBeHidden();
    await click(page, "In the air");
    await expect.poll(() => page.evaluate(() => document.querySelector("#plots canvas")?.clientWidth)).toBeGreaterThan(100);
  });

  test("on a phone, Next brings the new words into sight below the scene", async ({ page }) => {
    await page.setViewportSize({ width: 360, height: 640 });
    await visit(page, "#lesson=3&step=3");
    await page.locator("#lesson-next").evaluate((next) => next.scrollIntoView());
    await click(page, "Next");
    await expect(page.locator("#lesson-title")).toHaveText("Uphill lands once");
    await settle(page);
    const scene = await page.locator("#viewport").boundingBox();
    expect((await page.locator("#lesson-place").boundingBox()).y).toBeGreaterThan(scene.y + scene.height - 1);
    await expect(page.locator("#lesson-text")).toBeInViewport();
  });

  test("a first visit names the game and offers three ways in, and a link shows none of that", async ({ page }) => {
    const welcome = page.getByRole("region", { name: "Welcome" });
    const arrive = async (address) => {
      await page.goto("about:blank");
      await visit(page, address);
    };
    await arrive("/");
    await expect(welcome).toContainText("Asheron's Call");
    await click(page, "Paste a location");
    await expect(page.locator("#pasted")).toBeFocused();
    await page.keyboard.press("Escape");
    await click(page, "First lesson");
    await expect(page.locator("#lesson-title")).toHaveText("The contact plane");
    await expect(welcome).toBeHidden();

    await arrive("/");
    await click(page, "Pick a preset");
    await expect(menu(page, "Fixture")).toBeFocused();
    await menu(page, "Fixture").selectOption("bounce-flat");
    await expect(welcome).toBeHidden();

    await arrive("/#preset=glide-45");
    await expect(headline(page)).toContainText("Tick");
    await expect(welcome).toBeHidden();
  });
});
