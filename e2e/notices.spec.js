import { choose, cli, click, expect, headline, menu, paste, settle, test, upload, visit } from "./support.js";

test.use({ webgl: false });

const notices = (page) => page.locator("#notices");

test("a notice stays while its runs are explored, and goes with them", async ({ page }) => {
  await visit(page);
  await paste(page, "0x67460022 [108 12.5 15.005] 1 0 0 0");
  await click(page, "Open your place on the sample island");
  await expect(notices(page)).toContainText("the location is corrected");
  await click(page, "Step forward");
  await expect(headline(page)).toContainText("Tick 2");
  await expect(notices(page)).toContainText("the location is corrected");
  await choose(page, "Rules", "ace");
  await expect(notices(page)).toBeEmpty();

  await page.getByRole("tab", { name: "Map" }).click();
  await page.locator("#ready-map").selectOption({ index: 1 });
  await expect(notices(page)).toContainText("made under your rules, ace");
  await menu(page, "Rules").selectOption("retail");
  await expect(notices(page)).toBeEmpty();
});

test("what is wrong with a trace is said for as long as it is shown", async ({ page }) => {
  await visit(page);
  await upload(page, "mine.jsonl", `${cli(["run", "glide-45", "--format", "jsonl"])}{"tick": 31, "posi`);
  await expect(page.locator("#warnings")).toContainText("cut off");
  await choose(page, "Rules", "ace");
  await expect(page.locator("#warnings")).toContainText("cut off");
  await choose(page, "Compare", "");
  await expect(page.locator("#warnings")).toBeHidden();
});

test("twenty warnings leave the tabs in sight, and the last can be reached", async ({ page }) => {
  const link = cli(["link", "0x67460021 [108 12.5 15.005]", "--game", "testdata/island"]);
  const fixture = JSON.parse(cli(["show", link.trim()]));
  fixture.cutOut.warnings = Array.from({ length: 20 }, (_, i) => `model ${i} is damaged, so whatever has it is left out of the place`);
  await visit(page);
  await upload(page, "damaged.json", JSON.stringify(fixture));
  const warnings = page.locator("#warnings");
  await expect(warnings).toContainText("model 19 is damaged");
  await expect(page.locator("#tabs")).toBeInViewport({ ratio: 1 });
  await warnings.hover();
  await page.mouse.wheel(0, 5000);
  await expect.poll(() => warnings.evaluate((box) => box.scrollHeight - box.scrollTop - box.clientHeight)).toBeLessThan(2);
});

const overlap = (a, b) =>
  Math.min(a.x + a.width, b.x + b.width) - Math.max(a.x, b.x) > 1 && Math.min(a.y + a.height, b.y + b.height) - Math.max(a.y, b.y) > 1;

for (const [width, height] of [
  [1280, 800],
  [390, 844],
  [844, 390],
]) {
  test(`at ${width} × ${height} notices cover neither the scene nor the sentence, and move no control`, async ({ page }) => {
    await page.setViewportSize({ width, height });
    await visit(page);
    const boxes = (...parts) => Promise.all(parts.map((part) => page.locator(part).boundingBox()));
    const steady = ["#sentence", "#tabs", "#forward", "#copy-state"];
    const before = await boxes(...steady);
    await page.locator("#file").setInputFiles([..."abcd"].map((name) => ({ name, mimeType: "text/plain", buffer: Buffer.from("{") })));
    await expect(notices(page).getByRole("alert")).toHaveCount(4);
    await settle(page);
    await expect(notices(page).getByRole("alert").last()).toBeInViewport();
    expect(await boxes(...steady)).toEqual(before);
    const [messages, ...uncovered] = await boxes("#messages", "#scene", "#sentence");
    expect(uncovered.filter((box) => overlap(box, messages))).toEqual([]);
  });
}
