import { execFileSync, spawn } from "node:child_process";
import { readFileSync } from "node:fs";
import { resolve } from "node:path";
import { test as base, expect } from "@playwright/test";

export { expect };

const BINARY = resolve("bin/slopelab");

export const cli = (args, input) => execFileSync(BINARY, args, { input, encoding: "utf8", maxBuffer: 1e9, stdio: "pipe" });
export const reference = (name) => readFileSync(`testdata/reference/${name}`, "utf8");

export async function serve(args = [], { binary = BINARY, cwd } = {}) {
  const server = spawn(binary, ["serve", "--addr", "127.0.0.1:0", ...args], { cwd });
  const printed = await new Promise((ready, fail) => {
    server.stdout.once("data", ready);
    server.stderr.once("data", (message) => fail(new Error(String(message))));
  });
  return { url: String(printed).match(/http\S+/)[0], close: () => server.kill() };
}

export const test = base.extend({
  site: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
    async ({}, use) => {
      const server = await serve();
      await use(server.url);
      server.close();
    },
    { scope: "worker" },
  ],
  baseURL: ({ site }, use) => use(site),
  // Every test also checks that the page logs no error and asks for nothing but its own files.
  page: async ({ page }, use) => {
    const faults = [];
    page.on("pageerror", (error) => faults.push(error.stack));
    page.on("console", (message) => message.type() === "error" && !/WebGL context/.test(message.text()) && faults.push(message.text()));
    page.on("request", (request) => /^(blob:|data:|file:|http:\/\/127\.0\.0\.1:)/.test(request.url()) || faults.push(request.url()));
    await use(page);
    expect(faults).toEqual([]);
  },
});

/** Waits until the core has answered everything and the scene is drawn. */
export async function settle(page) {
  for (let i = 0; i < 2; i++) {
    await page.waitForSelector("body[data-ready][data-busy=false]");
    await page.evaluate(() => new Promise((drawn) => requestAnimationFrame(() => requestAnimationFrame(drawn))));
  }
}

export async function visit(page, address = "") {
  await page.goto(address || "/");
  await settle(page);
}

export const click = (page, name) => page.getByRole("button", { name, exact: true }).click();
export const tab = (page, name) => page.getByRole("tab", { name }).click();
export const headline = (page) => page.locator("#headline");
export const clipboard = (page) => page.evaluate(() => navigator.clipboard.readText());

export async function type(page, name, value) {
  const box = page.getByRole("textbox", { name, exact: true });
  await box.fill(value);
  await box.blur();
  await settle(page);
}

export async function upload(page, name, text) {
  await page.locator("#file").setInputFiles({ name, mimeType: "text/plain", buffer: Buffer.from(text) });
}

export async function copyLink(page) {
  await page.evaluate(() => navigator.clipboard.writeText(""));
  await click(page, "Copy link");
  await expect.poll(() => clipboard(page)).toContain("#");
  return clipboard(page);
}

/** Saves from the share dialog, and returns the file's bytes. */
export async function save(page, name) {
  await click(page, "Share");
  const [download] = await Promise.all([page.waitForEvent("download"), click(page, name)]);
  await page.keyboard.press("Escape");
  return readFileSync(await download.path());
}

export const savedFixture = async (page) => JSON.parse(await save(page, "Fixture file"));

/** Where a picture has a quantity's colour: how many pixels, and their bounds. */
export function findColour(page, png, quantity) {
  return page.evaluate(
    async ([base64, quantity]) => {
      const { colour } = await import("./base/dom.js");
      const wanted = colour(quantity).match(/\d+/g).map(Number);
      const image = await createImageBitmap(new Blob([Uint8Array.from(atob(base64), (c) => c.charCodeAt(0))]));
      const pen = new OffscreenCanvas(image.width, image.height).getContext("2d");
      pen.drawImage(image, 0, 0);
      const { data } = pen.getImageData(0, 0, image.width, image.height);
      const [xs, ys] = [new Set(), new Set()];
      let count = 0;
      for (let i = 0; i < data.length; i += 4) {
        if (!wanted.every((value, channel) => Math.abs(data[i + channel] - value) < 7)) continue;
        count++;
        xs.add((i / 4) % image.width);
        ys.add(Math.floor(i / 4 / image.width));
      }
      return { count, width: Math.max(...xs) - Math.min(...xs), height: Math.max(...ys) - Math.min(...ys) };
    },
    [png.toString("base64"), quantity],
  );
}

/** findColour on the scene's canvas alone, without the labels over it. */
export async function drawn(page, quantity) {
  await settle(page);
  const base64 = await page.evaluate(async () => {
    (await import("./scene/viewport.js")).draw();
    return document.getElementById("scene").toDataURL().split(",")[1];
  });
  return findColour(page, Buffer.from(base64, "base64"), quantity);
}
