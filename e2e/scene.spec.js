import { readFileSync } from "node:fs";
import { drawn, watchDrawing } from "./drawing.js";
import { cli, editor, expect, save, savedFixture, settle, tab, test, visit } from "./support.js";

const FONTS = { wide: "dejavu-sans", narrow: "pt-sans-narrow" };

test.beforeEach(({ page }) => watchDrawing(page));

async function addFonts(page) {
  for (const [family, name] of Object.entries(FONTS)) {
    const bytes = [...readFileSync(`node_modules/@fontsource/${name}/files/${name}-latin-700-normal.woff2`)];
    await page.evaluate(
      async ([family, bytes]) => void document.fonts.add(await new FontFace(family, Uint8Array.from(bytes), { weight: "600" }).load()),
      [family, bytes],
    );
  }
}

/** Each label's box, its leader's box if it has one, and the point that the core wants named. */
const labelsIn = (page, family) =>
  page.evaluate(async (family) => {
    const { moment, spotOf } = window.drawing;
    const holder = document.getElementById("labels");
    holder.style.fontFamily = family;
    document.fonts.dispatchEvent(new Event("loadingdone"));
    await new Promise(requestAnimationFrame);
    const spans = [...holder.querySelectorAll("span")];
    return moment.items
      .filter(({ label }) => label)
      .map(({ label, optional, start, count, labelAt }) => {
        const [first, last] = [0, count - 1].map((i) => moment.floats.subarray(start + 3 * i, start + 3 * i + 3));
        const point = spotOf(first.map((from, axis) => from + labelAt * (last[axis] - from)));
        const span = spans.find(({ textContent }) => textContent === label);
        const leader = span?.previousSibling?.matches("hr") ? span.previousSibling : null;
        const [box, line] = [span, leader].map((part) => part?.getBoundingClientRect().toJSON());
        return { label, optional, box, line, point };
      });
  }, family);

const grown = ({ left, right, top, bottom }, by) => ({ left: left - by, right: right + by, top: top - by, bottom: bottom + by });
const meets = (a, b) => a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
const holds = (box, { x, y }) => meets(box, { left: x, right: x, top: y, bottom: y });

function checkLabels(labels, where) {
  const shown = labels.filter(({ box }) => box);
  const faults = [];
  for (const { label, box, line, point } of shown) {
    if (shown.some((other) => other.box !== box && meets(box, other.box))) faults.push(`${label} is covered`);
    const isLed = line && holds(grown(line, 2), point) && meets(grown(line, 2), box);
    if (!isLed && !holds(grown(box, 6), point)) faults.push(`${label} is adrift`);
  }
  expect(faults, where).toEqual([]);
  return shown;
}

for (const viewport of [
  { width: 1000, height: 620 },
  { width: 390, height: 844 },
]) {
  test(`at ${viewport.width} px every preset's labels are apart and attached, in a wide or a narrow font`, async ({ page }) => {
    test.slow();
    await page.setViewportSize(viewport);
    await visit(page);
    await addFonts(page);
    for (const [, name, title] of cli(["presets"]).matchAll(/^ {2}(\S+) +(.*?)\. /gm)) {
      await page.getByRole("combobox", { name: "Fixture" }).selectOption(name);
      await expect(page.locator("#title")).toContainText(title);
      await settle(page);
      const [wide, narrow] = [await labelsIn(page, "wide"), await labelsIn(page, "narrow")];
      const inBoth = wide.findIndex(({ box }, i) => box && narrow[i].box);
      expect(wide[inBoth].box.width).toBeGreaterThan(1.3 * narrow[inBoth].box.width);
      for (const labels of [wide, narrow]) {
        checkLabels(labels, name);
        const missing = labels.filter(({ box, optional }) => !box && !optional);
        expect(missing, `${name} shows what its sentence mentions`).toEqual([]);
      }
    }
  });
}

test("on a phone the rebound's label keeps off the contact normal", async ({ page }) => {
  await page.setViewportSize({ width: 390, height: 844 });
  await visit(page, "#preset=bounce-flat");
  await addFonts(page);
  for (const family of Object.keys(FONTS)) {
    const labels = await labelsIn(page, family);
    const [rebound, tip, foot] = ["rebound", "contact normal", "tangential"].map((name) =>
      labels.find(({ label }) => label.startsWith(name)),
    );
    const shaft = { left: tip.point.x - 2, right: tip.point.x + 2, top: tip.point.y, bottom: foot.point.y };
    expect(meets(rebound.box, shaft), family).toBe(false);
  }
});

test("an arrow that runs out of the picture keeps its label", async ({ page }) => {
  await visit(page, "#lesson=7&step=3");
  await expect(page.locator("#labels")).toContainText("crease");
});

test("around a distant body only what the sentence mentions is labelled", async ({ page }) => {
  await visit(page, "#preset=steep-slide&frame=path");
  await addFonts(page);
  const shown = checkLabels(await labelsIn(page, "wide"), "the path");
  expect(shown.length).toBeGreaterThan(1);
  expect(shown.filter(({ optional }) => optional)).toEqual([]);
});

/** The share of the scene that is not sky. */
async function covered(page, address) {
  await visit(page, address);
  const { width, height } = await page.locator("#scene").boundingBox();
  return 1 - (await drawn(page, "sky")).count / (width * height);
}

test("the first view has an outline against the sky, and the ground stays when seen from below", async ({ page }) => {
  const first = await covered(page, "#preset=glide-45");
  expect(first).toBeGreaterThan(0.3);
  expect(first).toBeLessThan(0.8);
  expect(await covered(page, "#preset=bounce-flat&camera=30,-30,1,0,0,0")).toBeGreaterThan(0.2);
  expect(await covered(page, "#preset=bounce-flat&camera=30,-30,0.2,0,0,0")).toBeGreaterThan(0.9);
});

test("a seam is drawn and its landblocks are named", async ({ page }) => {
  await visit(page, "#preset=landblock-seam-glide&view=top&hide=body,path");
  await expect(page.locator("#labels")).toContainText(/landblock 0xA9B4.*landblock 0xA9B5/);
  const seam = await drawn(page, "seam");
  expect(seam.width).toBeGreaterThan(600);
  expect(seam.height).toBeLessThan(6);
});

test("from far away each handle can be taken, and a picture leaves them out", async ({ page }) => {
  await editor(page, "#preset=jump-flat&tick=0&frame=world");
  for (const id of ["start", "velocity", "move"]) await page.locator(`[data-id="drag.${id}.0"]`).hover({ trial: true, timeout: 5000 });
  await expect(page.locator("#labels")).toContainText(/held move.*start velocity.*start/);
  const whileEditing = await save(page, "Picture (PNG)");
  await expect(page.locator('[data-id="drag.start.0"]')).toBeVisible();
  await tab(page, "State");
  expect(whileEditing.equals(await save(page, "Picture (PNG)"))).toBe(true);
});

test("a grounded start is lifted with Shift, and says so", async ({ page }) => {
  await editor(page, "#preset=jump-flat&tick=0");
  const { x, y } = await page.locator('[data-id="drag.start.0"]').boundingBox();
  await page.mouse.move(x + 12, y + 12);
  await page.keyboard.down("Shift");
  await page.mouse.down();
  await page.mouse.move(x + 12, y - 60, { steps: 4 });
  await page.mouse.up();
  await page.keyboard.up("Shift");
  await expect(page.locator("#notices")).toContainText("no longer grounded");
  await settle(page);
  const { body } = await savedFixture(page);
  expect(body.grounded).toBeUndefined();
  expect(body.position[2]).toBeGreaterThan(0.5);
});

// A kerb runs into a wall, under a ceiling that is too low for a step up.
const LOW_CORNER = JSON.stringify({
  version: 2,
  ticks: 30,
  body: { position: [56, 60, 0.02], grounded: true },
  inputs: [{ tick: 1, move: [3, 3] }],
  rooms: [{ id: "0x0100", position: [56, 60, 0.02], box: [6, 3, 2] }],
  objects: [{ name: "kerb", position: [58.5, 60, 0.02], box: [1, 3, 0.3] }],
});

for (const viewport of [
  { width: 1280, height: 800 },
  { width: 360, height: 640 },
]) {
  test(`at ${viewport.width} px the scene says what is magnified, and labels what the sentence names`, async ({ page }) => {
    await page.setViewportSize(viewport);
    await visit(page, "#preset=bounce-flat&tick=1");
    await expect(page.locator("#labels")).toContainText("hop of 1.8 cm (drawn ×20)");
    await expect(page.locator("#scales")).toContainText("Hop's height drawn ×20");

    const corner = new URL(cli(["link", "-", "--tick", "30"], LOW_CORNER));
    await visit(page, corner.hash);
    const named = (await page.locator("#sentence").textContent()).match(/(wall|ceiling) \(.*?\)/g);
    expect(named).toHaveLength(3);
    for (const name of named) await expect(page.locator("#labels")).toContainText(name);
  });
}
