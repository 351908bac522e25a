import { findColour } from "./drawing.js";
import {
  cli,
  click,
  clipboard,
  copyLink,
  editor,
  expect,
  headline,
  save,
  savedFixture,
  serve,
  settle,
  test,
  type,
  upload,
  visit,
} from "./support.js";

test("a reporter's hill becomes a short link that gives the same trace in a fresh browser", async ({ page, browser }) => {
  await editor(page, "");
  await page.getByLabel("Start from a shape").selectOption("steep-face");
  await expect(page.getByRole("button", { name: "walkable up to 48.38°" })).toBeVisible();
  await type(page, "Face angle", "52");
  await type(page, "Approach angle (0° is head-on)", "20");
  await expect(page.locator("#title")).toHaveText("Steep face, angle 52°");
  await page.getByRole("button", { name: "Crease" }).click();
  await page.mouse.move(150, 300);
  await page.mouse.down();
  await page.mouse.move(220, 330, { steps: 3 });
  await page.mouse.up();
  await settle(page);
  const link = await copyLink(page);
  expect(link.length).toBeLessThan(400);
  expect(link).toMatch(/camera=.*hide=crease.*[a-zA-Z0-9]$/);
  await expect(page.locator("#notices")).toContainText("local only");

  const fresh = await browser.newPage({ viewport: page.viewportSize() });
  await visit(fresh, link);
  await expect(fresh.locator("#notices")).toBeEmpty();
  await expect(fresh.locator("#sentence")).toHaveText(await page.locator("#sentence").textContent());
  const places = (each) =>
    each.locator("#labels span").evaluateAll((labels) => labels.map((label) => [label.textContent, label.offsetLeft, label.offsetTop]));
  expect(await places(fresh)).toEqual(await places(page));
  expect(String(await save(fresh, "Trace (JSON Lines)"))).toBe(cli(["run", link, "--format", "jsonl"]));
  expect(String(await save(page, "Trace (CSV)"))).toBe(cli(["run", link, "--format", "csv"]));
  await fresh.close();
});

test("the start, its velocity, the held move and a corner are dragged in the scene", async ({ page }) => {
  const drag = async (id, dx, dy) => {
    await settle(page);
    const { x, y, width } = await page.locator(`[data-id="drag.${id}"]`).boundingBox();
    await page.mouse.move(x + width / 2, y + width / 2);
    await page.mouse.down();
    await page.mouse.move(x + width / 2 + dx, y + width / 2 + dy, { steps: 3 });
    await page.mouse.up();
    await settle(page);
  };
  await editor(page, "#preset=jump-flat&tick=0&view=side");
  await drag("move.0", -30, 0);
  await drag("velocity.0", 0, -30);
  await drag("start.0", 40, 0);
  await click(page, "Orbit");
  await click(page, "World");
  await drag("corner.64", 0, -30);
  const { body, inputs, terrain } = await savedFixture(page);
  expect(inputs[0].move[0]).toBeLessThan(5.5);
  expect(body.velocity[2]).toBeGreaterThan(0.5);
  expect(body.position[0]).toBeGreaterThan(55.3);
  expect(terrain.heights[7][1]).toBeGreaterThan(5);
});

test("a stranger's title and note stay text in the page, the Markdown and the picture", async ({ page }) => {
  const name = '<img src=x onerror="document.title=1">';
  const hosted = await serve(["--base-url", "https://example.org/lab/"]);
  const fixture = { ...JSON.parse(cli(["show", "bounce-flat"])), name, note: "{stuck|x} [a](b)" };
  await visit(page, hosted.url);
  await click(page, "Open");
  await page
    .getByLabel("Link, fixture or trace")
    .fill(`<${cli(["link", "-", "--tick", "1", "--base-url", "https://elsewhere.example/"], JSON.stringify(fixture)).trim()}>`);
  await click(page, "Open what is pasted");
  await expect(page.locator("#about")).toHaveText(`${name}. {stuck|x} [a](b)`);
  await click(page, "Share");
  await expect(page.locator("#link")).toHaveValue(/^https:\/\/example.org\/lab\/#v=1/);
  await expect(page.locator("#link-warning")).toBeHidden();
  await click(page, "Copy for an issue");
  await expect.poll(() => clipboard(page)).toMatch(/^\*\*\[&lt;img.*\]\(https:\/\/example.org.*Landed at 7.0 m\/s.*\| \*\*1\*\* \|/s);
  await page.keyboard.press("Escape");
  const picture = await save(page, "Picture (PNG)");
  expect((await findColour(page, picture, "velocity")).count).toBeGreaterThan(300);
  expect(picture.readUInt32BE(20)).toBeGreaterThan((await page.locator("#scene").boundingBox()).height + 80);
  hosted.close();
});

test.describe("without WebGL", () => {
  test.use({ webgl: false });

  test("the path is recomputed during a drag, which is undone and redone as one, and survives a reload", async ({ page }) => {
    await editor(page, "");
    await page.getByLabel("Start from a shape").selectOption("steep-face");
    await expect(page.locator("#signs")).toContainText("stuck");
    const { x, y, width } = await page.getByRole("slider", { name: "Face angle" }).boundingBox();
    await page.mouse.move(x + 0.62 * width, y + 12);
    await page.mouse.down();
    await page.mouse.move(x + 0.3 * width, y + 12, { steps: 5 });
    await expect(page.locator("#signs")).not.toContainText("stuck");
    await page.mouse.up();
    await settle(page);
    const dragged = await page.locator("#title").textContent();
    await click(page, "Undo");
    await expect(page.locator("#title")).toHaveText("Steep face, angle 55°");
    await click(page, "Redo");
    await expect(page.locator("#title")).toHaveText(dragged);
    await page.reload();
    await expect(page.locator("#title")).toHaveText(dragged);
  });

  test("a location and a block of heights are pasted", async ({ page }) => {
    await editor(page, "#preset=jump-flat", /^Start$/, "Terrain");
    await page.getByLabel("Paste a location").fill("0xA9B40019 [84.0 7.1 94.005] 1 0 0 0");
    await click(page, "Use it on this ground");
    await expect(page.locator("#notices")).toContainText("levelled under the foot, at z = 94");
    await expect(page.getByRole("textbox", { name: "Landblock" })).toHaveValue("0xA9B4");
    await page.getByLabel("Paste 9 × 9 heights").fill(Array.from({ length: 9 }, (_, row) => Array(9).fill(row).join("\t")).join("\n"));
    await click(page, "First row is north (as on a map)");
    await expect(page.getByLabel("Height at x 48, y 0", { exact: true })).toHaveValue("8");
  });

  test("invalid JSON is marked at its place, keeps the last good run, and survives a reload", async ({ page }) => {
    await editor(page, "#preset=bounce-flat", "JSON");
    const area = page.getByLabel("Fixture JSON");
    const bad = (await area.inputValue()).replace('"ticks": 30', '"ticks": 0');
    await area.fill(bad);
    await expect(page.locator("#json-error")).toHaveText("ticks: 0 is out of range; it must be from 1 to 100,000 (line 4, column 12)");
    await expect(headline(page)).toHaveText("Tick 1 · landing bounce");
    await page.reload();
    await expect(area).toHaveValue(bad);
    await click(page, "Go to the error");
    await page.keyboard.type("12,");
    await expect(page.locator("#last")).toHaveText("of 12");
  });

  test("Start from here continues as the original did", async ({ page }) => {
    await editor(page, "#preset=glide-45&tick=3");
    await click(page, "Start from here");
    await expect(page.locator("#last")).toHaveText("of 27");
    const tail = (trace) =>
      trace
        .replace(/"tick":\d+/g, "")
        .split("\n")
        .slice(-28);
    expect(tail(String(await save(page, "Trace (JSON Lines)")))).toEqual(tail(cli(["run", "glide-45", "--format", "jsonl"])));
  });

  test("what is driven is recorded as inputs", async ({ page }) => {
    await editor(page, "#preset=glide-45&tick=2&view=top");
    await click(page, "Drive it");
    await expect(page.locator("#driving")).toBeVisible();
    await page.keyboard.down("d");
    await expect(page, "the address keeps up").toHaveURL(/tick=\d\d.*&f=/);
    await page.keyboard.press("Space");
    await expect(headline(page)).toContainText(/rising|falling/);
    await page.keyboard.up("d");
    await page.keyboard.press("Escape");
    await expect(page.locator("#driving")).toBeHidden();
    const { inputs, ticks } = await savedFixture(page);
    expect(inputs.slice(0, 2)).toEqual([
      { tick: 1, move: [0, 6.9] },
      { tick: 3, move: [4, 0] },
    ]);
    expect(inputs[2].jump).toBe(5.4);
    await expect(headline(page)).toContainText(`Tick ${ticks} `);
  });

  test("a fixture too large for a link is offered as a file, and survives a reload", async ({ page }) => {
    await visit(page);
    const inputs = Array.from({ length: 6000 }, (_, i) => ({ tick: i + 1, move: [Math.sin(i), Math.cos(i)] }));
    await upload(page, "big.json", JSON.stringify({ name: "Big", ticks: 50, body: { position: [60, 60, 0], grounded: true }, inputs }));
    await expect(page).toHaveURL(/too-large/);
    await page.reload();
    await expect(page.locator("#title")).toHaveText("Big");
    await click(page, "Copy link");
    await expect(page.locator("#link-warning")).toContainText("Share the fixture file instead");
  });
});

test("a start inside a wall says how deep, and can be put where the game would put it", async ({ page }) => {
  const wall = { name: "wall", position: [60, 60, 0], box: [2, 12, 4] };
  const link = cli(["link", "-", "--tick", "0"], JSON.stringify({ ticks: 15, body: { position: [61.03, 60, 0] }, objects: [wall] }));
  await visit(page, link.slice(link.indexOf("#")).trim());
  await expect(page.locator("#sentence")).toContainText("45 cm inside object “wall”");
  await click(page, "Move the start to where the game would put it");
  await expect(page.locator("#notices")).toContainText("88.9 cm to the north-east");
  await expect(page.locator("#put-start")).toBeHidden();
  await page.goBack();
  await expect(page.locator("#warnings")).toContainText("45 cm inside");
});

test("the Rules menu names a changed constant, a quirk keeps it, and a rule set drops it", async ({ page }) => {
  const link = cli(["link", "jump-flat", "--constant", "gravity=-5"]);
  await visit(page, link.slice(link.indexOf("#")).trim());
  const rules = page.locator("#rules");
  await expect(rules).toHaveValue("retail,gravity=-5");
  await page.getByRole("tab", { name: "Compare" }).click();
  await page.getByRole("checkbox", { name: "steep-blocks in this run" }).check();
  await expect(rules).toHaveValue("retail,steep-blocks,gravity=-5");
  await rules.selectOption("retail");
  await expect(page.locator("#preset")).toHaveValue("jump-flat");
});
