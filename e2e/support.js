import { execFileSync, spawn } from "node:child_process";
import { readFileSync } from "node:fs";
import { resolve } from "node:path";
import { test as base, expect } from "@playwright/test";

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

/** The address bar, once it has caught up with the screen. */
export async function addressOf(page) {
  await settle(page);
  const fragment = await page.evaluate(async () => (await import("./state/store.js")).store.shown.moment.fragment);
  await expect.poll(() => new URL(page.url()).hash).toBe(fragment);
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

/** Where a point of the world is on the page. */
export const spotOf = (page, point) =>
  page.evaluate(async (point) => {
    const { toScreen } = await import("./scene/camera.js");
    const { Vector3 } = await import("./three.min.js");
    const { x, y } = toScreen(new Vector3(...point));
    const origin = document.getElementById("scene").getBoundingClientRect();
    return [origin.x + x, origin.y + y];
  }, point);
