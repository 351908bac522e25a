import { basename } from "node:path";
import { serveFolder } from "../tools/static-host.js";
import { choose, cli, click, errors, expect, headline, menu, tab, test, visit } from "./support.js";

let host;
test.beforeEach(async () => {
  host = await serveFolder("dist/site");
});
test.afterEach(() => host.close());

const lateFiles = () => [...host.served].map((file) => basename(file)).filter((name) => /^(rest-|reader|island)/.test(name));

test("the first view is at most 1.5 MB gzipped, with no reader of game files", async ({ page }) => {
  await visit(page, host.url);
  await expect(page.locator("#labels")).toContainText("crease");
  const bytes = [...host.served].reduce((sum, file) => sum + host.gzipped(file).length, 0);
  expect(bytes).toBeLessThanOrEqual(1.5e6);
  expect(lateFiles()).toEqual([]);
});

test.describe("without WebGL", () => {
  test.use({ webgl: false });

  test("a cut-out's link opens with the first half of the core alone", async ({ page }) => {
    const place = ["0x01B50100 [33 -59 0.005] 0.707 0 0 0.707", "--game", "testdata/island"];
    await visit(page, cli(["link", ...place, "--base-url", host.url]).trim());
    await expect(headline(page)).toHaveText("Tick 8 · stuck");
    expect(lateFiles()).toEqual([]);
  });

  test("stepping goes on without the second half, and a tool works once that arrives", async ({ page, context }) => {
    await context.route("**/rest-*", (route) => route.fulfill({ status: 200, body: "" }));
    await visit(page, host.url);
    await click(page, "Step forward");
    await expect(headline(page)).toContainText("Tick 4");
    await tab(page, "Edit");
    await expect(errors(page)).toContainText("could not be loaded");
    await tab(page, "State");
    await click(page, "Step forward");
    await expect(headline(page)).toContainText("Tick 5");

    await context.unroute("**/rest-*");
    await tab(page, "Map");
    await menu(page, "Ready-made maps").selectOption("glide-rate");
    await expect(page.locator("#heat-title")).toContainText("retail");
    await choose(page, "Rules", "ace");
    await expect(page.locator("#heat-title")).toContainText("ace");
  });
});
