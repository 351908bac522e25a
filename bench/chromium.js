// The one Chromium of a run, and its server.

import { chromium } from "@playwright/test";
import { chromiumOptions } from "../tools/browser.js";
import { serveFolder } from "../tools/static-host.js";

// One server, which compresses, serves slopelab and its peers alike.
export const site = await serveFolder(".", { compresses: true });
export const browser = await chromium.launch(chromiumOptions());

/**
 * Runs work in a page with an empty cache.
 * @template T
 * @param {string} path
 * @param {(page: import("@playwright/test").Page) => Promise<T>} work
 */
export async function inFreshPage(path, work) {
  const page = await browser.newPage();
  await page.goto(site.url + path, { waitUntil: "commit" });
  if (path.startsWith("web/")) await page.waitForSelector("#labels span").then(() => page.waitForTimeout(1000));
  const result = await work(page);
  await page.close();
  return result;
}
