import { drawn, spotOf, watchDrawing } from "./drawing.js";
import { expect, headline, savedFixture, settle, tab, test, upload, visit } from "./support.js";

const HUT = JSON.stringify({
  ticks: 30,
  body: { position: [60, 56.5, 0], grounded: true },
  inputs: [{ tick: 1, move: [0, 4] }],
  rooms: [{ id: "0x0100", position: [60, 60, 0], box: [4, 4, 3], openings: [{ side: "south", width: 1.6, height: 2.4 }] }],
  objects: [{ name: "post", position: [61.2, 60.5, 0], cylinders: [{ radius: 0.4, height: 1 }] }],
});

async function openInsideTheHut(page) {
  await watchDrawing(page);
  await visit(page);
  await upload(page, "hut.json", HUT);
  await expect(page.locator("#signs")).toContainText("new cell");
  await page.locator("#tick").fill("22");
  await expect(page.locator("#scales")).toContainText("Cut away: all above the head");
  await settle(page);
}

async function expectStartNear(page, point) {
  await expect(headline(page)).toContainText("Tick 0");
  const { position } = (await savedFixture(page)).body;
  expect(Math.hypot(...point.map((x, axis) => x - position[axis]))).toBeLessThan(0.1);
}

test("pointing names a thing, and neither a drag nor a click changes the moment", async ({ page }) => {
  await openInsideTheHut(page);
  expect((await drawn(page, "portal")).count).toBeGreaterThan(50);
  const top = [61.2, 60.5, 1];
  const [x, y] = await spotOf(page, top);
  await page.mouse.move(x, y);
  await expect(page.locator("#pointed")).toContainText(/Object “post”.*Solid from the body's cell.*Cylinder/);

  await page.mouse.down();
  await page.mouse.move(x + 15, y);
  await page.mouse.up();
  await settle(page);
  await expect(page.locator("#pointed")).toBeHidden();
  await expect(headline(page)).toContainText("Tick 22");

  await page.mouse.click(...(await spotOf(page, top)));
  await settle(page);
  await expect(headline(page)).toContainText("Tick 22");
  expect((await savedFixture(page)).body.position).toEqual([60, 56.5, 0]);
});

test("in Edit a click chooses an object, and another starts on it", async ({ page }) => {
  await openInsideTheHut(page);
  await tab(page, "Edit");
  await settle(page);
  await page.mouse.click(...(await spotOf(page, [61.2, 60.5, 1])));
  await expect(page.getByRole("button", { name: "Remove" })).toBeVisible();
  await expect(page).toHaveURL(/object=/);
  expect((await savedFixture(page)).body.position).toEqual([60, 56.5, 0]);
  await page.mouse.click(...(await spotOf(page, [61.4, 60.7, 1])));
  await expectStartNear(page, [61.4, 60.7, 1]);
});

test.describe("on a phone", () => {
  test.use({ hasTouch: true, viewport: { width: 390, height: 844 } });

  test("in Edit one tap names a surface, and another starts there", async ({ page }) => {
    await openInsideTheHut(page);
    await tab(page, "Edit");
    await settle(page);
    const floor = [59, 60.5, 0];
    const spot = await spotOf(page, floor);
    await page.touchscreen.tap(...spot);
    await expect(page.locator("#pointed")).toContainText(/Room 0x.*Tap again to start here/);
    await expect(headline(page)).toContainText("Tick 22");
    const invitation = await page.locator("#pointed em").boundingBox();
    await page.touchscreen.tap(invitation.x + invitation.width - 5, invitation.y + 5);
    await expectStartNear(page, floor);
  });
});
