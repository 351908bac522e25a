import { choose, click, copyLink, editor, expect, freshCopy, mapPicture, menu, savedFixture, settle, tab, test, visit } from "./support.js";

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

const reading = (page) => page.locator("#heat-cell");

/** The Run and Jump skill in the reading, and in the fixture that is open. */
async function expectOpenedAsRead(page, words) {
  await expect(reading(page)).toHaveText(words);
  const { run, jump } = (await savedFixture(page)).player;
  expect(words).toContain(`Run skill ${run} · Jump skill ${jump}`);
}

test("a click opens the cell that was read, also at its very edge", async ({ page }) => {
  await visit(page, "#preset=glide-45&tab=map");
  await choose(page, "Ready-made maps", "jump-by-skills");
  for (const [within, row] of [
    [0.02, 90],
    [0.98, 40],
  ]) {
    const { x, y, width, height } = await page.getByRole("application").boundingBox();
    await page.mouse.move(x + ((80 + within) * width) / 100, y + ((99 - row + within) * height) / 100);
    await expect(reading(page)).toContainText(`Run skill 800 · Jump skill ${10 * row}`);
    const words = await reading(page).textContent();
    await page.mouse.down();
    await page.mouse.up();
    await settle(page);
    // The words above the map have changed, and may have moved it.
    await page.mouse.down();
    await page.mouse.up();
    await settle(page);
    await expectOpenedAsRead(page, words);
  }
});

test.describe("on a phone", () => {
  test.use({ viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true });

  test("a tap opens the cell under the finger", async ({ page }) => {
    await visit(page, "#preset=jump-flat&map=runSkill,0,990,jumpSkill,0,990,jump-length,34");
    await page.getByRole("application").scrollIntoViewIfNeeded();
    const box = await page.getByRole("application").boundingBox();
    await page.touchscreen.tap(box.x + (27.05 * box.width) / 34, box.y + (30.05 * box.height) / 34);
    await expect(page).toHaveURL(/mapCell=27,3,/);
    await expect(reading(page)).toContainText("Run skill 810 · Jump skill 90");
    await expectOpenedAsRead(page, await reading(page).textContent());
  });
});

test("a chosen cell leaves the map as it was, and is marked again by its link, a reload and Back", async ({ page }) => {
  await editor(page, "");
  await choose(page, "Start from a shape", "gabled-roof");
  await tab(page, "Map");
  for (const [name, value] of Object.entries({ x: "angle", y: "footRadius" })) await page.locator(`[name=${name}]`).selectOption(value);
  await page.getByLabel("Cells a side").fill("10");
  await click(page, "Map this fixture");
  await settle(page);
  const picture = await mapPicture(page);
  const { width } = await page.getByRole("application").boundingBox();
  await page.getByRole("application").click({ position: { x: width - 3, y: 3 } });
  await expect(page).toHaveURL(/mapCell=9,9,/);
  await settle(page);
  const words = await reading(page).textContent();
  expect(words).toContain("Foot radius 2 m");

  const expectTheSame = async (shown) => {
    await settle(shown);
    await expect(reading(shown)).toHaveText(words);
    await expect(shown.locator("#heat-cursor")).toHaveAttribute("style", /left: 95%; top: 5%/);
    expect(await mapPicture(shown)).toBe(picture);
  };
  await expectTheSame(await freshCopy(page));
  await page.getByRole("application").click({ position: { x: 3, y: 3 } });
  await expect(page).toHaveURL(/mapCell=0,9,/);
  await page.locator("#heat-title").hover();
  await page.goBack();
  await expectTheSame(page);
  await page.reload();
  await expectTheSame(page);
});

test("when a shape becomes plain geometry, the form offers a pair that it takes", async ({ page }) => {
  await editor(page, "");
  await choose(page, "Start from a shape", "steep-face");
  await tab(page, "Map");
  await page.locator("[name=x]").selectOption("heading");
  await page.locator("[name=y]").selectOption("angle");
  await choose(page, "Fixture", "glide-45");
  await tab(page, "Map");
  await page.getByLabel("Cells a side").fill("3");
  await click(page, "Map this fixture");
  await finished(page);
  await expect(page.locator("#map-error")).toBeEmpty();
});
