import { execFileSync, spawn } from "node:child_process";
import { readFileSync } from "node:fs";
import { resolve } from "node:path";
import { test as base, expect } from "@playwright/test";
import { serveFolder } from "../tools/static-host.js";

export { expect };

const BINARY = resolve("bin/slopelab");

export const cli = (args, input) => execFileSync(BINARY, args, { input, encoding: "utf8", maxBuffer: 1e9, stdio: "pipe" });
export const reference = (name) => readFileSync(`testdata/reference/${name}`, "utf8");

export async function serve(args = [], { binary = BINARY, cwd } = {}) {
  const server = spawn(binary, ["serve", "--addr", "127.0.0.1:0", ...args], { cwd, env: { ...process.env, SLOPELAB_GAME: "" } });
  const printed = await new Promise((ready, fail) => {
    server.stdout.once("data", ready);
    server.stderr.once("data", (message) => fail(new Error(String(message))));
  });
  return { url: String(printed).match(/http\S+/)[0], close: () => server.kill() };
}

function refuseWebGL() {
  const { getContext } = HTMLCanvasElement.prototype;
  HTMLCanvasElement.prototype.getContext = function (kind, ...rest) {
    return kind.startsWith("webgl") ? null : getContext.call(this, kind, ...rest);
  };
}

export const test = base.extend({
  // The hosted build, which is the page that ships.
  site: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
    async ({}, use) => {
      const host = await serveFolder("dist/site");
      await use(host.url);
      host.close();
    },
    { scope: "worker" },
  ],
  baseURL: ({ site }, use) => use(site),
  // Drawing in software takes most of a test's time, so tests that are not about the scene leave it out.
  webgl: [true, { option: true }],
  context: async ({ context, webgl }, use) => {
    if (!webgl) await context.addInitScript(refuseWebGL);
    await use(context);
  },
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

/** A legal fixture that takes hours on any machine. */
export const HEAVY = JSON.stringify({
  name: "Heavy",
  ticks: 100_000,
  tickRate: 5,
  polygons: Array.from({ length: 4000 }, (_, i) => [
    [0, 0, 1],
    [190, 0, 1],
    [190, 190, 1 + i * 1e-6],
    [0, 190, 1 + i * 1e-6],
  ]),
  body: { position: [60, 60, 1], grounded: true, spheres: [{ z: 0.05, radius: 0.05 }] },
  inputs: Array.from({ length: 2000 }, (_, i) => ({ tick: i + 1, move: [i % 2 ? -99 : 99, 0] })),
});

export const fault = (name) => readFileSync(`testdata/faults/${name}`, "utf8");
export const menu = (page, name) => page.getByRole("combobox", { name, exact: true });
export const mapPicture = (page) => page.locator("#heat-canvas").evaluate((canvas) => canvas.toDataURL());
export const errors = (page) => page.locator("#notices .error");

export async function choose(page, name, value) {
  await menu(page, name).selectOption(value);
  await settle(page);
}

export async function editor(page, address, ...sections) {
  await visit(page, address);
  await tab(page, "Edit");
  for (const section of sections) await page.locator("summary", { hasText: section }).click();
  await settle(page);
}

/** Drags a slider in one motion, between shares of its length, without waiting for the page. */
export async function dragSlider(page, slider, from, to) {
  const { x, y, width, height } = await slider.boundingBox({ timeout: 2000 });
  await page.mouse.move(x + from * width, y + height / 2);
  await page.mouse.down();
  await page.mouse.move(x + to * width, y + height / 2, { steps: 12 });
  await page.mouse.up();
}

export async function drop(page, files) {
  const dataTransfer = await page.evaluateHandle((files) => {
    const transfer = new DataTransfer();
    for (const [name, text] of Object.entries(files)) transfer.items.add(new File([text], name));
    return transfer;
  }, files);
  await page.dispatchEvent("main", "drop", { dataTransfer });
}

/**
 * Lets a test see the calls to the core, and make work take as long as it likes on any machine.
 * window.stallAt names a call at which the core seems to hang, until window.unstall().
 * A file whose name starts with "endless" can be sniffed, but its reading waits for window.deliver().
 */
export function controlTime(page) {
  return page.addInitScript(() => {
    window.calls = [];
    const { postMessage } = Worker.prototype;
    let stalled = null;
    Worker.prototype.postMessage = function (message) {
      window.calls.push(message.name);
      if (message.name && message.name === window.stallAt) {
        window.stallAt = null;
        stalled = { worker: this, messages: [] };
      }
      if (stalled?.worker === this) stalled.messages.push(message);
      else postMessage.call(this, message);
    };
    window.unstall = () => {
      for (const message of stalled.messages) postMessage.call(stalled.worker, message);
      stalled = null;
    };

    const delivered = new Promise((resolve) => {
      window.deliver = resolve;
    });
    const LONGEST_SNIFF = 1 << 16; // bytes
    File.prototype.slice = function (start, end) {
      const piece = Blob.prototype.slice.call(this, start, end);
      const isHeld = this.name.startsWith("endless") && end > LONGEST_SNIFF;
      return isHeld ? { arrayBuffer: () => delivered.then(() => piece.arrayBuffer()) } : piece;
    };
  });
}

/** Does something, and returns once the core hangs at a call that it leads to. It needs controlTime. */
export async function stall(page, name, act) {
  await page.evaluate((name) => {
    window.stallAt = name;
  }, name);
  await act();
  await expect.poll(() => page.evaluate(() => window.stallAt)).toBeNull();
}

export const unstall = (page) => page.evaluate(() => window.unstall());

/** Opens the address of a page in another, which knows nothing else. */
export async function freshCopy(page) {
  const fresh = await page.context().newPage();
  await visit(fresh, await addressOf(page));
  return fresh;
}

const LONGEST_ADDRESS_DELAY = 500; // ms that the page may put off writing its address

/** The address bar, once it has caught up with the screen. */
export async function addressOf(page) {
  await settle(page);
  // Timers fire in order, so on any machine this one comes after the page's own.
  await page.evaluate((delay) => new Promise((resolve) => setTimeout(resolve, delay)), LONGEST_ADDRESS_DELAY);
  return page.url();
}

/** Pastes text wherever the focus is. */
export function paste(page, text) {
  return page.evaluate((text) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text/plain", text);
    document.activeElement.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true, cancelable: true }));
  }, text);
}
