import { drawn, watchDrawing } from "./drawing.js";
import { click, expect, headline, settle, test, type, visit } from "./support.js";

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
});
