import { choose, click, copyLink, editor, expect, mapPicture, menu, savedFixture, tab, test, visit } from "./support.js";

test.use({ webgl: false });

const finished = (page) => expect(page.locator("#heat-progress")).toHaveAttribute("value", "1");

test("a ready-made map is drawn, a cell opens its run by keyboard, and the map travels in the link", async ({ page }) => {
  await visit(page);
  await tab(page, "Map");
  await page.getByLabel("Ready-made maps").selectOption("retail-vs-ace");
  await finished(page);
  const colours = await page
    .locator("#heat-canvas")
    .evaluate((canvas) => [0, 99].map((x) => [...canvas.getContext("2d").getImageData(x, 20, 1, 1).data]));
  expect(colours[0]).toEqual([68, 1, 84, 255]); // a walkable face: no gap
  expect(colours[1][1]).toBeGreaterThan(120);
  const picture = await mapPicture(page);

  await page.getByRole("application").focus();
  await page.keyboard.press("Shift+ArrowRight");
  await expect(page.locator("#heat-cell")).toContainText(/Final gap.*: 2\.\d+ m · Face angle 60.3° · Approach angle 42.93°/);
  await page.keyboard.press("Enter");
  await expect(page.locator("#title")).toContainText("Steep face, angle 60.3°");
  expect((await savedFixture(page)).shape.angle).toBe(60.3);
  await expect(page.locator("#versus")).toHaveValue("ace");

  const link = await copyLink(page);
  await page.goto("about:blank");
  await visit(page, link);
  await finished(page);
  expect(await mapPicture(page)).toBe(picture);
});

test("any fixture can be mapped, and a bad range says why", async ({ page }) => {
  await visit(page, "#preset=bounce-flat&tab=map");
  await page.locator("[name=x]").selectOption("elasticity");
  await page.locator("[name=y]").selectOption("vz");
  await page.locator("[name=measure]").selectOption("hop");
  await click(page, "Map this fixture");
  await finished(page);
  await page.getByRole("application").hover();
  await expect(page.locator("#heat-cell")).toContainText("Highest hop after a landing:");
  await page.getByLabel("Up to").fill("500");
  await click(page, "Map this fixture");
  await expect(page.locator("#map-error")).toContainText("vz cannot be 500");
});

test("a ready-made map says that it replaces edits, and is no edit itself", async ({ page }) => {
  const notices = page.locator("#notices");
  await editor(page, "");
  await choose(page, "Start from a shape", "wall");
  await tab(page, "Map");
  await menu(page, "Ready-made maps").selectOption("glide-rate");
  await expect(notices).toContainText("Your edits are left behind");
  await expect(page.locator("#title")).toContainText("Steep face");
  await choose(page, "Fixture", "bounce-flat");
  expect(await notices.textContent()).not.toContain("Your edits");
});
