import { click, clipboard, controlTime, expect, stall, test, unstall, visit } from "./support.js";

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
