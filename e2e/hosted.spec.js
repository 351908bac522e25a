import { readdirSync, readFileSync } from "node:fs";
import { serveFolder } from "../tools/static-host.js";
import { expect, headline, serve, settle, test, visit } from "./support.js";

let host;
test.beforeEach(async () => {
  host = await serveFolder("dist/site", { compresses: true });
});
test.afterEach(() => host.close());

test("the first view is at most 2.5 MB gzipped, with nothing of the island", async ({ page }) => {
  await visit(page, host.url);
  await expect(page.locator("#labels")).toContainText("crease");
  const bytes = [...host.served].reduce((sum, file) => sum + host.gzipped(file).length, 0);
  expect(bytes).toBeLessThanOrEqual(2.5e6);
  expect([...host.served].filter((file) => file.includes("island"))).toEqual([]);
});

test("serve sends the very files that a host gets", async () => {
  const server = await serve();
  const files = readdirSync("dist/site", { recursive: true }).filter((path) => /\.(?!md$)\w+$/.test(path));
  expect(files).toContain("index.html");
  for (const path of files) {
    const sent = Buffer.from(await (await fetch(server.url + path)).arrayBuffer());
    expect(sent.equals(readFileSync(`dist/site/${path}`)), path).toBe(true);
  }
  server.close();
});

test.describe("without WebGL", () => {
  test.use({ webgl: false });

  test("the download's bar fills once and exactly, though the host compresses", async ({ page }) => {
    const asked = new Promise((resolve) => page.route("**/slopelab.wasm", resolve));
    await page.goto(host.url, { waitUntil: "domcontentloaded" });
    const bar = page.getByRole("progressbar", { name: "Loading the engine…" });
    await expect(bar).toBeVisible();
    const shares = await bar.evaluateHandle((element) => {
      const seen = [];
      new MutationObserver(() => seen.push(Number(element.getAttribute("value")))).observe(element, { attributes: true });
      return seen;
    });
    await (await asked).continue();
    await settle(page);
    await expect(headline(page)).toHaveText("Tick 3 · stuck");
    const seen = await shares.jsonValue();
    expect(seen.length).toBeGreaterThan(1);
    expect(seen.indexOf(1)).toBe(seen.length - 1);
    expect(seen).toEqual(seen.toSorted((a, b) => a - b));
  });
});
