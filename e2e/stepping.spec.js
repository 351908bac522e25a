import { drawn, findColour, watchDrawing } from "./drawing.js";
import { cli, click, clipboard, copyLink, expect, headline, settle, tab, test, upload, visit } from "./support.js";

test("the first visit opens on a stuck tick of the glide, drawn, whose 16 cm steps are plain to see", async ({ page }) => {
  await visit(page);
  await expect(headline(page)).toHaveText("Tick 3 · stuck");
  for (const quantity of ["contact", "crease", "sliding", "stuck", "probe", "request"]) {
    expect((await drawn(page, quantity)).count, quantity).toBeGreaterThan(60);
  }
  await page.getByRole("button", { name: "Stuck tick" }).click();
  expect((await drawn(page, "stuck")).count).toBe(0);

  await visit(page, "#preset=glide-45&tick=15&view=top");
  const { width, height } = await drawn(page, "stuck");
  expect(Math.hypot(width, height) / 13).toBeGreaterThan(20);
});

test("the bounce shows its four arrows, and its 2 cm hop is plain to see", async ({ page }) => {
  await visit(page, "#preset=bounce-flat&tick=1&view=side");
  await expect(page.locator("#sentence")).toContainText("Landed at 7.0 m/s; 5% came back as 0.35 m/s upward");
  const [normal, tangent] = [await drawn(page, "normal"), await drawn(page, "tangent")];
  expect(normal.height / tangent.width).toBeCloseTo(7 / 6, 0);
  expect(normal.width).toBeLessThan(15);
  for (const quantity of ["velocity", "out"]) expect((await drawn(page, quantity)).width).toBeGreaterThan(120);
  expect((await drawn(page, "height")).height).toBeGreaterThan(40);
  await expect(page.locator("#labels")).toContainText("hop of 1.8 cm (drawn ×20)");
});

test("the steps of a tick are walked by keyboard, drawn, and held by the link", async ({ page }) => {
  await visit(page, "#preset=glide-45&tick=3");
  await tab(page, "Steps");
  await expect(page.getByRole("tree")).toContainText(/−0\.056.*−0\.200.*−0\.487.*Throw the move away.*Arm the sliding normal/);
  await page.getByRole("treeitem", { name: /Attempt 2/ }).click();
  for (const [key, selected] of [
    ["ArrowRight", /Attempt 2/],
    ["ArrowDown", /n\.z 0\.469 is below 0\.664: too steep/],
  ]) {
    await settle(page);
    await page.keyboard.press(key);
    await expect(page.getByRole("treeitem", { selected: true })).toContainText(selected);
  }
  await expect(page.locator("#labels")).toContainText("distance −0.200 m");
  expect((await drawn(page, "probe")).count).toBeGreaterThan(80);
  await page.getByLabel("Addresses").check();
  await expect(page.getByRole("tree")).toContainText("transitional_insert 0x0050B6F0");
  const link = await copyLink(page);
  await page.goto("about:blank");
  await visit(page, link);
  await expect(page.getByRole("treeitem", { selected: true })).toContainText("distance −0.200 m");
});

test("an idle page draws nothing, and switching fixtures keeps no geometry", async ({ page }) => {
  const counts = () => page.evaluate(() => ({ frames: window.drawing.frames, buffers: window.drawing.buffers }));
  await watchDrawing(page);
  await visit(page);
  const before = await counts();
  expect(Math.min(before.frames, before.buffers)).toBeGreaterThan(0);
  await page.waitForTimeout(500);
  expect(await counts()).toEqual(before);
  for (const name of ["stairs-up", "bounce-flat", "glide-45"]) {
    await page.getByRole("combobox", { name: "Fixture" }).selectOption(name);
    await settle(page);
  }
  expect((await counts()).buffers).toBe(before.buffers);
});

test.describe("without WebGL", () => {
  test.use({ webgl: false });

  test("keys, buttons and the slider step and play", async ({ page }) => {
    await visit(page, "#preset=glide-45&tick=3");
    await page.keyboard.press("ArrowRight");
    await expect(headline(page)).toHaveText("Tick 4 · glide");
    await expect(page.getByRole("row", { name: /Position/ })).toContainText("80.515, 80.375, 0.000");
    await click(page, "Step back");
    await page.keyboard.press("]");
    await expect(headline(page)).toHaveText("Tick 5 · stuck");
    await page.getByRole("slider", { name: "Tick" }).fill("20");
    await expect(headline(page)).toContainText("Tick 20");
    await page.keyboard.press("Space");
    await expect(headline(page)).toContainText("Tick 30");
    await expect(page.getByRole("button", { name: "Play", exact: true })).toBeVisible();
  });

  test("counters, exact values and plots", async ({ page }) => {
    await visit(page, "#preset=glide-45&tick=4");
    await page.getByText("Counters").click();
    await page.getByLabel("From", { exact: true }).fill("3");
    await page.keyboard.press("Enter");
    await expect(page.getByRole("row", { name: "edge slides per sweep" })).toContainText("1.5");
    await page.getByLabel("Exact float32").check();
    const { position } = JSON.parse(cli(["run", "glide-45", "--format", "jsonl"]).split("\n")[4]);
    await expect(page.getByRole("row", { name: /Position/ })).toContainText(position.join(", "));
    await click(page, "Copy values");
    await expect.poll(() => clipboard(page)).toContain(`Position: [${position.join(", ")}]`);
    await page.evaluate(() => Object.assign(navigator.clipboard, { write: () => Promise.reject(new Error("not allowed")) }));
    await click(page, "Copy values");
    await expect(page.locator("#notices")).toContainText(await clipboard(page));

    await click(page, "Plots");
    await expect(page.locator("#plots figcaption").last()).toHaveText("Moved per tick, m: 0.163");
    const plot = page.locator(".u-over").last();
    await plot.click({ position: { x: (await plot.boundingBox()).width - 1, y: 20 } });
    await expect(headline(page)).toContainText("Tick 30");
  });

  test("the timeline shows its bands and marks at 100,000 ticks, and keys find a lone mark", async ({ page }) => {
    await visit(page);
    await upload(
      page,
      "long.json",
      JSON.stringify({ ticks: 100_000, body: { position: [60, 60, 0], grounded: true }, inputs: [{ tick: 77_777, jump: 5 }] }),
    );
    await expect(page.locator("#last")).toHaveText("of 100,000");
    await page.keyboard.press("]");
    await expect(headline(page)).toHaveText("Tick 77777 · jump");
    await settle(page);
    const timeline = await page.locator("#timeline").screenshot();
    expect((await findColour(page, timeline, "ground")).width).toBeGreaterThan(1200);
    expect((await findColour(page, timeline, "out")).width).toBeLessThan(15);
    await page.locator("#timeline").hover();
    await page.mouse.wheel(0, -100);
    await expect(page.getByRole("button", { name: /show the whole run/ })).toBeVisible();
  });
});
