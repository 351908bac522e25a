import { basename } from "node:path";
import { serveFolder } from "../tools/static-host.js";
import { expect, test, visit } from "./support.js";

let host;
test.beforeEach(async () => {
  host = await serveFolder("dist/site");
});
test.afterEach(() => host.close());

const lateFiles = () => [...host.served].map((file) => basename(file)).filter((name) => /^(reader|island)/.test(name));

test("the first view is at most 2.5 MB gzipped, with no reader of game files", async ({ page }) => {
  await visit(page, host.url);
  await expect(page.locator("#labels")).toContainText("crease");
  const bytes = [...host.served].reduce((sum, file) => sum + host.gzipped(file).length, 0);
  expect(bytes).toBeLessThanOrEqual(2.5e6);
  expect(lateFiles()).toEqual([]);
});
