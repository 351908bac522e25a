// Work is not lost, or changed, without a word.

import { readFileSync } from "node:fs";
import {
  choose,
  cli,
  click,
  clipboard,
  controlTime,
  copyLink,
  dragSlider,
  drop,
  editor,
  expect,
  headline,
  menu,
  reference,
  savedFixture,
  serve,
  settle,
  test,
  type,
  upload,
  visit,
} from "./support.js";

test.use({ webgl: false });

const aceTrace = reference("ace/glide-45.trace.jsonl");
const box = (page, name) => page.getByRole("textbox", { name, exact: true });

test.describe("with WebGL", () => {
  test.use({ webgl: true });

  test("after a drive the camera stays and Space plays it, and a drive with no key changes nothing", async ({ page }) => {
    const compass = () => page.locator("#needle").evaluate(({ style }) => Number.parseFloat(style.rotate));
    await editor(page, "#preset=glide-45&tick=2");
    const before = await compass();
    await click(page, "Drive it");
    await page.keyboard.press("Escape");
    await settle(page);
    await expect(page.locator("#last")).toHaveText("of 30");

    await click(page, "Drive it");
    await page.keyboard.down("s");
    await expect(headline(page)).toContainText(/Tick \d\d/);
    await page.keyboard.up("s");
    await page.keyboard.press("Escape");
    await expect(page.locator("#driving")).toBeHidden();
    await settle(page);
    expect(await compass()).toBeCloseTo(before);
    await menu(page, "Playback speed").evaluate((pace) => {
      pace.value = "0.1";
    });
    await page.keyboard.press("Space");
    await expect(page.locator("#play")).toHaveText("Pause");
    await expect(page.locator("#driving")).toBeHidden();
  });
});

test("a shape keeps the title and note, and speed 0 keeps the heading", async ({ page }) => {
  await editor(page, "", "Title and note");
  await type(page, "Title", "My hill");
  await type(page, "Note", "I stick here");
  await choose(page, "Start from a shape", "wall");
  await expect(page.locator("#about")).toHaveText("My hill. I stick here");
  await type(page, "Held speed", "0");
  await type(page, "Held speed", "2");
  await expect(box(page, "Approach angle (0° is head-on)")).toHaveValue("45");
});

test("a second-run quirk puts the trace aside, and the menu brings it back", async ({ page }) => {
  await visit(page);
  await upload(page, "mine.jsonl", aceTrace);
  await page.getByLabel("sled-weightless in the second run").check();
  await expect(page.locator("#verdict")).toContainText("The runs are the same");
  await expect(page.locator("#notices")).toContainText("mine.jsonl is put aside");
  await choose(page, "Compare", { label: "mine.jsonl" });
  await expect(page.locator("#verdict")).toContainText("The paths part at tick 4");
});

test("a ready-made map keeps the rules, and the form reads numbers as people type them", async ({ page }) => {
  await visit(page, "#preset=glide-45&rules=ace&tab=map");
  await choose(page, "Ready-made maps", "glide-rate");
  await expect(menu(page, "Rules")).toHaveValue("ace");
  await page.getByLabel("Up from").fill("+5");
  await page.getByLabel("Up to").fill("45°");
  await page.getByLabel("Cells a side").fill("4");
  await click(page, "Map this fixture");
  await expect(page).toHaveURL(/map=speed,1,18,heading,5,45,glide-rate,4&/);
});

test("JSON with a mistake outlasts a drag, is saved as typed, is named by Copy link, and can be discarded", async ({ page }) => {
  await editor(page, "#preset=glide-45", "JSON");
  const area = page.getByLabel("Fixture JSON");
  const draft = `${await area.inputValue()} my mistake`;
  await area.fill(draft);
  await expect(page.locator("#json-error")).toContainText("my mistake");
  const slider = page.getByRole("slider", { name: "Held speed" });
  await slider.scrollIntoViewIfNeeded();
  await dragSlider(page, slider, 0.35, 0.6);
  await expect(page.locator("#json-error")).toContainText("The fixture has changed since");
  await expect(area).toHaveValue(draft);

  const [download] = await Promise.all([page.waitForEvent("download"), click(page, "Save as a file")]);
  expect(readFileSync(await download.path(), "utf8")).toBe(draft);
  const link = await copyLink(page);
  await expect(page.locator("#notices")).toContainText("Your JSON text has a mistake");
  await click(page, "Discard my text");
  await expect(area).toHaveValue(cli(["show", link]));
  await click(page, "Undo");
  await expect(area).toHaveValue(draft);
});

test("a value that is still being typed survives a reload, and a tap on a button", async ({ page }) => {
  await editor(page, "");
  await box(page, "Held speed").fill("2.5");
  await page.reload();
  await expect(box(page, "Held speed")).toHaveValue("2.5");

  // As on a phone, the button does not take the focus.
  await page.evaluate(() => addEventListener("mousedown", (event) => event.preventDefault()));
  await box(page, "Held speed").fill("3.5");
  expect(JSON.parse(cli(["show", await copyLink(page)])).inputs[0].move).toEqual([0, 3.5]);
});

test("a run length of 1,000 is a thousand, and a double click removes one input", async ({ page }) => {
  await editor(page, "#preset=jump-flat", "Time and inputs");
  await type(page, "Length of the run", "1,000");
  await expect(page.locator("#last")).toHaveText("of 1,000");
  const { inputs } = await savedFixture(page);
  const remove = page.getByRole("button", { name: "Remove input 1" });
  await remove.hover();
  for (const clickCount of [1, 2]) {
    await page.mouse.down({ clickCount });
    await page.mouse.up({ clickCount });
    await settle(page);
  }
  expect((await savedFixture(page)).inputs).toEqual(inputs.slice(1));
});

test("a fixture and its trace are dropped together", async ({ page }) => {
  await visit(page, "#preset=bounce-flat");
  await drop(page, { "mine.jsonl": aceTrace, "hill.json": cli(["show", "glide-45"]), "notes.json": "{" });
  await expect(page.locator("#verdict")).toContainText("The paths part at tick 4");
  await expect(page.locator("#notices")).toContainText("Could not open notes.json");
});

test("with a bad base address nothing is copied, and the dialog says why", async ({ page }) => {
  await visit(page);
  await page.evaluate(() => navigator.clipboard.writeText("mine"));
  await click(page, "Share");
  await page.getByLabel("Links start with").fill("example.org");
  await expect(page.locator("#link-warning")).toContainText("Nothing can be copied: the base address");
  await expect(page.getByRole("button", { name: "Copy for an issue" })).toBeDisabled();
  await page.keyboard.press("Escape");
  await click(page, "Copy link");
  await expect(page.getByRole("dialog")).toContainText("Nothing can be copied");
  expect(await clipboard(page)).toBe("mine");
});

test("serve opens a link whose # was encoded", async ({ page }) => {
  const server = await serve();
  const link = cli(["link", "bounce-flat", "--tick", "2", "--base-url", server.url]).trim();
  await visit(page, link.replace("#", "%23"));
  await expect(headline(page)).toContainText("Tick 2 ·");
  server.close();
});

test("a link opens from within a message, and with a tracker's parameter after it", async ({ page, site }) => {
  const link = cli(["link", "bounce-flat", "--tick", "2", "--base-url", site]).trim();
  await visit(page);
  await click(page, "Open");
  await page
    .getByLabel("Link, fixture or trace")
    .fill(`Look, ${site}#preset=glide-45&tick=5 2 times it stuck.\n\n-- \nAn archer, level 12`);
  await click(page, "Open what is pasted");
  await expect(headline(page)).toHaveText("Tick 5 · stuck");
  await visit(page, `${link}?utm_source=chat`);
  await expect(headline(page)).toContainText("Tick 2 ·");
});

test("an Undo that does nothing leaves an import alone, and an abandoned file is named", async ({ page }) => {
  await controlTime(page);
  await editor(page, "");
  for (const [name, act] of [
    ["endless-1.jsonl", () => click(page, "Start from here")],
    ["endless-2.jsonl", () => page.goBack()],
  ]) {
    await upload(page, name, aceTrace);
    await expect(page.locator("#busy-text")).toContainText("Reading the file");
    await act();
    await settle(page);
    await expect(page.locator("#notices")).toContainText(`Stopped reading ${name}`);
  }
  await upload(page, "endless-3.jsonl", aceTrace);
  await page.keyboard.press("ControlOrMeta+z");
  await page.evaluate(() => window.deliver());
  await expect(page.locator("#verdict")).toContainText("The paths part at tick 4");
});
