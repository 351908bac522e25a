import { readFileSync } from "node:fs";
import { drawn } from "./drawing.js";
import { cli, click, expect, HEAVY, headline, settle, test, upload, visit } from "./support.js";

test.describe("without WebGL", () => {
  test.use({ webgl: false });

  test("the page loads under a strict policy, says that it is loading, and works without its scene", async ({ page }) => {
    let release;
    const held = new Promise((resolve) => {
      release = resolve;
    });
    await page.route("**/slopelab.wasm", (route) => held.then(() => route.continue()));
    await page.goto("/", { waitUntil: "commit" });
    await expect(page.getByText("Loading the engine…")).toBeVisible();
    const policy = await page.locator("meta[http-equiv=Content-Security-Policy]").getAttribute("content");
    expect(policy).toContain("default-src 'none'");
    expect(policy).not.toMatch(/'unsafe-(inline|eval)'|https?:|\*/);
    release();
    await settle(page);
    await expect(page.getByText("This browser has no WebGL")).toBeVisible();
    await page.keyboard.press("ArrowRight");
    await expect(page.locator("#sentence")).toContainText("projected onto the crease");
  });

  test("a link that was cut short says so and leads on to the presets, and one whose trace has changed says so", async ({ page, site }) => {
    await visit(
      page,
      cli(["link", "bounce-downhill-chain", "--base-url", site])
        .trim()
        .replace(/-chain$/, ""),
    );
    await expect(page.locator("#splash")).toContainText("cut short");
    await expect(headline(page)).toBeHidden();
    await click(page, "Go to the presets");
    await expect(headline(page)).toHaveText("Tick 3 · stuck");

    await visit(page, "#preset=glide-45&hash=00000000");
    await expect(page.locator("#notices")).toContainText("the sender saw something else");
  });

  test("a very heavy fixture can be cancelled, and the work before it returns", async ({ page }) => {
    await visit(page, "#preset=bounce-flat&tick=2");
    await upload(page, "heavy.json", HEAVY);
    await expect.poll(() => page.locator("#busy-bar").evaluate((bar) => bar.position)).toBeGreaterThan(0);
    await page.keyboard.press("ArrowRight"); // must not start it again
    await click(page, "Cancel");
    await expect(page.locator("#notices")).toContainText("Cancelled");
    await page.keyboard.press("ArrowRight");
    await expect(headline(page)).toHaveText("Tick 3 · rising");

    await upload(page, "heavy.json", HEAVY);
    await expect(page.locator("#busy-text")).toContainText("%");
    await page.getByRole("combobox", { name: "Fixture" }).selectOption("glide-45");
    await expect(headline(page)).toHaveText("Tick 3 · stuck");
  });

  test("when there is nothing to return to, a cancelled fixture can still be saved", async ({ page }) => {
    await visit(page, "#v=1.cut");
    await upload(page, "heavy.json", HEAVY);
    await expect.poll(() => page.locator("#busy-bar").evaluate((bar) => bar.position)).toBeGreaterThan(0);
    await click(page, "Cancel");
    const [download] = await Promise.all([page.waitForEvent("download"), click(page, "Save the fixture as a file")]);
    expect(JSON.parse(readFileSync(await download.path())).polygons).toHaveLength(4000);
  });

  test("hostile files get a message, and the core lives on", async ({ page }) => {
    await visit(page);
    for (const [text, message] of [
      [`{"ticks": 1, "body": ${"[".repeat(3e6)}`, "found a list"],
      [`{"ticks": 1, "name": "${"x".repeat(9e6)}"}`, "8 MiB"],
      ['{"version": 7}', "needs a newer slopelab"],
      ["\0\x01\x02\xff", "Could not open"],
    ]) {
      await upload(page, "hostile.json", text);
      await expect(page.locator("#notices > :last-child")).toContainText(message);
    }
    await page.keyboard.press("ArrowRight");
    await expect(headline(page)).toHaveText("Tick 4 · glide");
  });
});

test("the scene comes back after a lost context", async ({ page }) => {
  await visit(page);
  const loser = await page.locator("#scene").evaluateHandle((canvas) => canvas.getContext("webgl2").getExtension("WEBGL_lose_context"));
  await loser.evaluate((extension) => extension.loseContext());
  await expect(page.locator("#no-scene")).toBeVisible();
  await page.keyboard.press("ArrowRight");
  await loser.evaluate((extension) => extension.restoreContext());
  await expect(page.locator("#no-scene")).toBeHidden();
  expect((await drawn(page, "crease")).count).toBeGreaterThan(60);
});

test("thousands of polygons on top of each other are drawn", async ({ page }) => {
  await visit(page);
  await upload(page, "heavy.json", HEAVY.replace('"ticks":100000', '"ticks":1'));
  await expect(page.locator("#title")).toHaveText("Heavy");
  await page.keyboard.press("ArrowRight");
  await expect(page.locator("#labels")).toContainText("request 19.8 m");
  expect((await drawn(page, "request")).width).toBeGreaterThan(100);
});
