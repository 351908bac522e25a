import { readFileSync, writeFileSync } from "node:fs";
import { By, Key } from "selenium-webdriver";
import { test as base, cli, expect, visit } from "./support.js";
import { canDrive, startBrowser } from "./webdriver.js";

const links = readFileSync("internal/present/source/testdata/published-links.txt", "utf8").trim().split("\n");
const hashes = links.map((link) => link.match(/hash=(\w+)/)[1]);
const computeHashes = `import("/core/core.js").then(async ({ call }) => {
  const hashes = [];
  for (const link of ${JSON.stringify(links)}) {
    const runs = 1000 + hashes.length; // an id that the page has not used
    const { fixture } = await call("open", { bytes: new TextEncoder().encode(link) });
    let reply = await call("load", { runs, fixture });
    while (!reply.runs) reply = await call("resume", { runs });
    hashes.push(reply.runs.hash);
  }
  return hashes;
})`;

const test = base.extend({
  kind: ["firefox", { option: true }],
  visitor: async ({ kind, site }, use, info) => {
    test.skip(!canDrive(kind) && !process.env.REQUIRE_BROWSERS, `tools/ensure-browser ${kind} installs what this needs`);
    const { browser, close } = await startBrowser(kind, site);
    const find = (selector) => browser.findElement(By.css(selector));
    const read = (selector, property = "textContent") =>
      browser.executeScript("return document.querySelector(arguments[0])?.[arguments[1]]", selector, property);
    const settle = () => expect.poll(() => read("body[data-ready][data-busy=false]", "tagName"), { timeout: 60_000 }).toBe("BODY");
    await use({
      browser,
      find,
      read,
      sees: (selector, text) => expect.poll(() => find(selector).getText()).toContain(text),
      async visit(link) {
        await browser.get(`${site}blank`);
        await browser.get(site + link.slice(link.indexOf("#")).trim());
        await settle();
      },
      async click(selector) {
        await find(selector).click();
        await settle();
      },
      async photograph() {
        writeFileSync(info.outputPath("screen.png"), await browser.takeScreenshot(), "base64");
      },
    }).finally(close);
  },
});

for (const kind of ["firefox", "webkit"]) {
  test.describe(kind, () => {
    test.use({ kind });

    test("steps, copies a link, and opens it as it is pasted", async ({ visitor }) => {
      await visitor.visit("#preset=glide-45");
      await visitor.sees("#headline", "Tick 3 · stuck");
      await visitor.sees("#labels", "crease");
      await visitor.sees("#scales", "Moves drawn ×5");
      await visitor.click("#forward");
      await visitor.browser.actions().sendKeys(Key.ARROW_RIGHT).perform();
      await visitor.sees("#headline", "Tick 5");
      await visitor.click("#copy-link");
      await visitor.sees("#notices", "Link copied.");
      await visitor.photograph();

      await visitor.visit("#preset=bounce-flat");
      await visitor.click("header [data-dialog=open]");
      await visitor.find("#pasted").sendKeys(Key.chord(Key.CONTROL, "v"));
      await expect.poll(() => visitor.read("#pasted", "value")).toContain("tick=5");
      await visitor.click("#open-pasted");
      await visitor.sees("#headline", "Tick 5");
      await visitor.browser.navigate().back();
      await visitor.sees("#title", "Bounce on flat ground");
    });

    test("opens a cut-out, and then the whole place, with the bits of native Go", async ({ visitor }) => {
      const link = cli(["link", "0x6746000A [36 24 15.005] 1 0 0 0", "--game", "testdata/island", "--tick", "75"]);
      await visitor.visit(link);
      await visitor.sees("#labels", "room 0x67460100");
      await visitor.sees("#warnings", "sample island");
      expect(await visitor.read("#notices")).toBe("");
      await visitor.click("#whole-place");
      await expect.poll(() => visitor.read("#cut-out", "hidden")).toBe(true);
      await expect.poll(() => visitor.browser.getCurrentUrl()).not.toContain(link.match(/f=.*/)[0]);
      expect(await visitor.browser.getCurrentUrl()).toContain(link.match(/hash=\w+/)[0]);
      await visitor.photograph();
    });

    test("computes the published hashes", async ({ visitor }) => {
      await visitor.visit("#preset=glide-45");
      expect(await visitor.browser.executeScript(`return ${computeHashes}`)).toEqual(hashes);
    });
  });
}

test("chromium computes the published hashes", async ({ page }) => {
  await visit(page);
  expect(await page.evaluate(computeHashes)).toEqual(hashes);
});
