import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { resolve } from "node:path";
import {
  addressOf,
  cli,
  click,
  clipboard,
  controlTime,
  expect,
  headline,
  save,
  serve,
  settle,
  stall,
  test,
  unstall,
  visit,
} from "./support.js";

test.describe("copying", () => {
  test.use({ webgl: false });

  test("begins during the click, as Safari demands, and ends when the core has answered", async ({ page }) => {
    await controlTime(page);
    await page.addInitScript(() => {
      const { write } = Clipboard.prototype;
      Clipboard.prototype.write = function (items) {
        return window.event?.type === "click" ? write.call(this, items) : Promise.reject(new Error("not allowed"));
      };
      Clipboard.prototype.writeText = () => Promise.reject(new Error("not allowed"));
    });
    await visit(page, "#preset=glide-45&tick=4");
    for (const [button, call, text] of [
      ["Copy link", "share", "preset=glide-45"],
      ["Copy values", "values", "Position: ["],
    ]) {
      await stall(page, call, () => click(page, button));
      await unstall(page);
      await expect.poll(() => clipboard(page)).toContain(text);
    }
  });
});

/** Has the browser decode a GIF. Each frame has its length in ms, and a sum of the pixels of its scene and of its caption. */
function framesOf(page, bytes) {
  return page.evaluate(async (base64) => {
    const decoder = new ImageDecoder({ type: "image/gif", data: Uint8Array.from(atob(base64), (c) => c.charCodeAt(0)) });
    await Promise.all([decoder.tracks.ready, decoder.completed]);
    const frames = [];
    for (let frameIndex = 0; frameIndex < decoder.tracks.selectedTrack.frameCount; frameIndex++) {
      const { image } = await decoder.decode({ frameIndex });
      const pen = new OffscreenCanvas(image.displayWidth, image.displayHeight).getContext("2d");
      pen.drawImage(image, 0, 0);
      const sum = (top, height) => pen.getImageData(0, top, 640, height).data.reduce((total, value) => total + value);
      frames.push({ width: image.displayWidth, length: image.duration / 1000, scene: sum(0, 400), caption: sum(400, 30) });
      image.close();
    }
    return frames;
  }, bytes.toString("base64"));
}

test.describe("a GIF", () => {
  const RANGE = "#preset=bounce-flat&tick=2&range=1,6";

  test("has each tick in sight, fetches its encoder late, can be cancelled, and leaves the page as it was", async ({ page }) => {
    const fetched = [];
    page.on("request", (request) => fetched.push(request.url()));
    await controlTime(page);
    await visit(page, RANGE);
    const onScreen = async () => [await addressOf(page), await headline(page).textContent(), await page.locator("#labels").innerHTML()];
    const before = await onScreen();

    await click(page, "Share");
    await settle(page);
    expect(fetched.join()).not.toContain("gifenc");
    await stall(page, "moment", () => click(page, "Motion (GIF)"));
    await expect(page.getByRole("progressbar", { name: "Making the GIF" })).toBeVisible();
    await page.getByRole("dialog").getByRole("button", { name: "Cancel" }).click();
    await expect(page.locator("#gif-status")).toHaveText("Cancelled.");
    await unstall(page);
    await page.keyboard.press("Escape");
    expect(await onScreen()).toEqual(before);

    const frames = await framesOf(page, await save(page, "Motion (GIF)"));
    expect(frames.map(({ length }) => length)).toEqual([130, 130, 130, 130, 130, 1000]);
    expect(new Set(frames.map(({ scene }) => scene)).size).toBe(6);
    expect(new Set(frames.map(({ caption }) => caption)).size).toBe(6);
    expect(await onScreen()).toEqual(before);
  });

  test("of a long glide skips an even number of ticks, so that stuck and moving ones both show", async ({ page }) => {
    const link = cli(["link", "-"], JSON.stringify({ ...JSON.parse(cli(["show", "glide-45"])), ticks: 153 }));
    await visit(page, `${link.slice(link.indexOf("#")).trim()}&frame=path`);
    await click(page, "Share");
    const [download] = await Promise.all([page.waitForEvent("download", { timeout: 80_000 }), click(page, "Motion (GIF)")]);
    await expect(page.locator("#gif-status")).toContainText("one tick in 3");
    expect(await framesOf(page, readFileSync(await download.path()))).toHaveLength(52);
  });

  test("comes from the single file too, as wide on a phone as anywhere", async ({ page }) => {
    await page.setViewportSize({ width: 390, height: 800 });
    await visit(page, `file://${resolve("dist/slopelab.html")}${RANGE}`);
    const frames = await framesOf(page, await save(page, "Motion (GIF)"));
    expect(frames.map(({ width }) => width)).toEqual(Array(6).fill(640));
  });
});

test.describe("a frame in a blog", () => {
  test.use({ hasTouch: true, viewport: { width: 760, height: 800 } });

  let blog;
  test.afterEach(() => blog?.close().closeAllConnections());

  /** Opens a long page of another origin that holds some HTML, and returns its frame. */
  async function publish(page, html) {
    const post = `<!doctype html><link rel=icon href=data:,><body style="height:5000px"><p><input autofocus></p>${html}`;
    blog = createServer((_, response) => response.writeHead(200, { "Content-Type": "text/html" }).end(post));
    await new Promise((listening) => blog.listen(0, "127.0.0.1", listening));
    await page.goto(`http://127.0.0.1:${blog.address().port}/`);
    const frame = await (await page.locator("iframe").elementHandle()).contentFrame();
    await settle(frame);
    return frame;
  }

  async function copyFrame(page, address) {
    await visit(page, address);
    await click(page, "Share");
    await click(page, "Copy for a wiki or blog");
    await expect(page.locator("#copied")).toHaveText("Copied.");
    return clipboard(page);
  }

  const scrolled = (page) => page.evaluate(() => scrollY);

  test("shows the moment from serve, leads to the whole page, and leaves the focus, the wheel, a finger and keys alone", async ({
    page,
  }) => {
    const server = await serve();
    try {
      const frame = await publish(page, await copyFrame(page, `${server.url}#preset=glide-45&tick=4&tab=edit`));
      await expect(page.locator("input")).toBeFocused();
      await expect(headline(frame)).toContainText("Tick 4");
      await expect(frame.getByRole("button")).toHaveText(["‹", "Play", "›"]);
      await click(frame, "Step forward");
      await expect(headline(frame)).toContainText("Tick 5");

      const [whole] = await Promise.all([page.context().waitForEvent("page"), frame.getByRole("link").click()]);
      await expect(whole.getByRole("button", { name: "Copy link" })).toBeVisible();
      await expect(headline(whole)).toContainText("Tick 5");
      await whole.close();

      const touch = await page.context().newCDPSession(page);
      async function swipe() {
        await touch.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [{ x: 300, y: 300 }] });
        for (const y of [270, 240, 210, 180])
          await touch.send("Input.dispatchTouchEvent", { type: "touchMove", touchPoints: [{ x: 300, y }] });
        await touch.send("Input.dispatchTouchEvent", { type: "touchCancel", touchPoints: [] });
      }
      await page.mouse.click(300, 200);
      for (const scroll of [() => page.mouse.wheel(0, 40), swipe, () => page.keyboard.press("End")]) {
        const before = await scrolled(page);
        await scroll();
        await expect.poll(() => scrolled(page)).toBeGreaterThan(before);
      }
      await expect(headline(frame)).toContainText("Tick 5");
      await expect(frame.getByRole("link")).not.toHaveAttribute("href", /camera/);
    } finally {
      server.close();
    }
  });

  test("goes through a lesson without adding to the history or scrolling the blog", async ({ page }) => {
    const frame = await publish(page, await copyFrame(page, "#lesson=3&step=3"));
    const entries = await page.evaluate(() => history.length);
    const first = await frame.locator("#lesson-place").textContent();
    await frame.locator("#lesson-next").scrollIntoViewIfNeeded();
    await page.evaluate(() => scrollTo(0, 150)); // the step's title is now above the window
    await frame.locator("#lesson-next").click();
    await expect(frame.locator("#lesson-place")).not.toHaveText(first);
    await addressOf(frame);
    expect(await page.evaluate(() => history.length)).toBe(entries);
    expect(await scrolled(page)).toBe(150);
  });

  test("does not ask for the game's files", async ({ page, site }) => {
    const byReference = cli(["link", "0x01B50100 [32 -59 0.005] 1 0 0 0", "--game", "testdata/island/rewritten", "--by-reference"]).trim();
    const frame = await publish(page, `<iframe src="${site}?embed=1${new URL(byReference).hash}"></iframe>`);
    await expect(frame.locator("#splash")).toContainText("needs the game's files");
    await expect(page.locator("input")).toBeFocused();
  });
});
