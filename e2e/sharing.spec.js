import { resolve } from "node:path";
import { addressOf, click, clipboard, controlTime, expect, headline, save, settle, stall, test, unstall, visit } from "./support.js";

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

  test("comes from the single file too, as wide on a phone as anywhere", async ({ page }) => {
    await page.setViewportSize({ width: 390, height: 800 });
    await visit(page, `file://${resolve("dist/slopelab.html")}${RANGE}`);
    const frames = await framesOf(page, await save(page, "Motion (GIF)"));
    expect(frames.map(({ width }) => width)).toEqual(Array(6).fill(640));
  });
});
