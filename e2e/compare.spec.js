import { readFileSync, truncateSync, writeFileSync } from "node:fs";
import { drawn } from "./drawing.js";
import {
  cli,
  click,
  controlTime,
  copyLink,
  drop,
  expect,
  freshCopy,
  headline,
  reference,
  savedFixture,
  stall,
  test,
  unstall,
  upload,
  visit,
} from "./support.js";

const positions = reference("ace/glide-45.trace.jsonl").replace(/,"velocity.*/g, "}");
const capture = readFileSync("internal/study/recording/testdata/ramp.capture.jsonl", "utf8");

test("two rule sets share the scene, and the first difference goes down to its step", async ({ page }) => {
  await visit(page, "#preset=glide-45&tick=20");
  await page.getByRole("combobox", { name: "Compare" }).selectOption("ace");
  await expect(page.locator("#verdict")).toContainText(
    "The paths part at tick 4 and end 2.28 m apart. Before that, tick 3 differs only in",
  );
  expect((await drawn(page, "other")).count).toBeGreaterThan(20);
  await click(page, "First difference");
  await expect(headline(page)).toContainText("Tick 3");
  await expect(page.locator("#first-step")).toContainText("steep-blocks refuses the probe");
  await expect(page.locator("#compare-table .differs").first()).toContainText("Collision normal");

  await page.getByLabel("steep-blocks in the second run").uncheck();
  await expect(page.locator("#verdict")).toContainText("The runs are the same.");
  const link = await copyLink(page);
  await page.goto("about:blank");
  await visit(page, link);
  await expect(page.getByLabel("steep-blocks in the second run")).not.toBeChecked();
  await expect(page.getByLabel("raw-normals in the second run")).toBeChecked();
});

test("a capture is shown as a recording, and a record becomes a fixture", async ({ page }) => {
  await visit(page);
  await upload(page, "ramp.jsonl", capture);
  await expect(page.locator("#about")).toContainText("Recording: ramp.jsonl. Recorded by an acdream client; nothing here is simulated.");
  await expect(page.locator("#sentence")).toContainText("2 more records folded away");
  await expect(page.getByLabel("Body and run").getByRole("option")).toHaveCount(3);
  await page.getByLabel("Fold away").uncheck();
  await expect(page.locator("#last")).toHaveText("of 4");
  await page.keyboard.press("End");
  await expect(headline(page)).toHaveText("Record 4 · stuck");
  for (const quantity of ["request", "collision", "contact"]) expect((await drawn(page, quantity)).count, quantity).toBeGreaterThan(60);
  await click(page, "Make a fixture from this record");
  await expect(page.locator("#note")).toContainText("Missing: walls");
  await expect(page.locator("#verdict")).toContainText("The paths part at tick 1 and end 17.9 cm apart.");
  await expect(page.locator("#compare-table").getByRole("row", { name: "Collision normal" })).toContainText(/none.1\.000, 0\.000/);
  expect(cli(["run", "-"], JSON.stringify(await savedFixture(page)))).toContain("walking");
});

test.describe("without WebGL", () => {
  test.use({ webgl: false });

  test("a record from the sample island is rebuilt at its place", async ({ page }) => {
    await visit(page);
    await page.locator("#file").setInputFiles("internal/study/recording/testdata/capture-island.jsonl");
    await click(page, "Make a fixture from this record");
    await expect(page.locator("#note")).toContainText("at its own place, from the sample island's files");
    await expect(page.locator("#verdict")).toContainText("The runs are the same.");
  });

  test("a dropped trace of positions is blamed on steep-blocks", async ({ page }) => {
    await visit(page);
    await drop(page, { "mine.jsonl": positions });
    await expect(page.locator("#verdict")).toContainText("Compared 31 of 31 ticks and 1 of 17 fields (position)");
    await click(page, "What explains it?");
    await expect(page.locator("#blame-result")).toContainText("Explained by retail + steep-blocks.");
    await click(page, "Run the fixture with these rules");
    await expect(page.locator("#verdict")).toContainText("The runs are the same.");
  });

  test("a wrong number is fitted, and the fixture can be run with it", async ({ page }) => {
    await visit(page, "#preset=steep-slide&compare=retail,gravity=-9.81&tab=compare");
    await click(page, "What explains it?");
    await expect(page.locator("#blame-result")).toContainText("gravity −9.81 reproduces the trace.");
    await click(page, "Run the fixture with these rules");
    await expect(page.locator("#verdict")).toContainText("The runs are the same.");
  });

  test("a trace that nothing reproduces gets a suspect", async ({ page }) => {
    const lines = cli(["run", "bounce-flat", "--format", "jsonl"]).trim().split("\n");
    const ticks = lines.map((line) => JSON.parse(line));
    ticks.find((tick) => tick.collisionNormal).velocity[1] = 1;

    await visit(page, "#preset=bounce-flat");
    await drop(page, { "mine.jsonl": ticks.map((tick) => JSON.stringify(tick)).join("\n") });
    await click(page, "What explains it?");
    await expect(page.locator("#blame-result")).toContainText("Suspect for the trace:");
  });

  test("one tick at a time lists each tick that departs, and is in the link", async ({ page }) => {
    await visit(page, "#preset=glide-45&compare=ace&tab=compare");
    await page.getByLabel("One tick at a time").check();
    await expect(page.locator("#verdict")).toContainText("Restarted from the other run's own state");
    await page.locator("#departures").getByRole("button").last().click();
    await expect(headline(page)).toContainText("Tick 30");
    await expect((await freshCopy(page)).locator("#departures")).toHaveText(await page.locator("#departures").textContent());
    await page.goBack();
    await expect(page.getByLabel("One tick at a time")).not.toBeChecked();
    await expect(page.locator("#verdict")).toContainText("The paths part at tick 4");
  });

  test("a pasted CSV with dt sets the tick lengths, and a bad file changes nothing", async ({ page }) => {
    await visit(page);
    await page.evaluate(() => navigator.clipboard.writeText("tick;dt;x;y;z\n1;0,05;80,4;80,145;0\n2;0,05;80"));
    await page.keyboard.press("ControlOrMeta+v");
    await expect(page.locator("#verdict")).toContainText("The runs agree where both have a tick");
    await expect(page.locator("#warnings")).toContainText("cut off");
    await expect(page.locator("#warnings")).toContainText("dt field");
    await upload(page, "bad.jsonl", positions.replace('"tick":6,', '"tick":6,,'));
    await expect(page.getByRole("alert").filter({ hasText: "bad.jsonl" })).toContainText("line 7");
    await expect(page.locator("#verdict")).toContainText("Compared 1 of 31 ticks");

    // The tick lengths go with their trace, and Back and a reload keep a trace.
    await upload(page, "ace.jsonl", positions);
    await expect(page.locator("#verdict")).toContainText("The paths part at tick 4");
    await page.goBack();
    await expect(page.locator("#verdict")).toContainText("Compared 1 of 31 ticks");
    await page.reload();
    await expect(page.locator("#verdict")).toContainText("Compared 1 of 31 ticks");
  });

  test("a large capture shows progress and can be cancelled, and one over 500 MB is refused", async ({ page }, info) => {
    const path = info.outputPath("large.jsonl");
    const record = capture.split("\n")[4];
    writeFileSync(path, `${record}\n`.repeat(100e6 / record.length));
    await visit(page);
    await page.locator("#file").setInputFiles(path);
    await expect.poll(() => page.locator("#busy-bar").evaluate((bar) => bar.value)).toBeGreaterThan(0);
    await click(page, "Cancel");
    await expect(page.locator("#busy")).toBeHidden();
    await page.keyboard.press("ArrowRight");
    await expect(headline(page)).toHaveText("Tick 4 · glide");
    truncateSync(path, 500_000_001);
    await page.locator("#file").setInputFiles(path);
    await expect(page.locator("#notices")).toContainText("over the limit of 500 MB");
    truncateSync(path, 0);
  });
});

test.describe("a whole capture", () => {
  const [right] = readFileSync("internal/study/recording/testdata/capture-island.jsonl", "utf8").split("\n");
  const wrong = right.replace('"collisionNormalValid":true', '"collisionNormalValid":false');
  const elsewhere = right.replace('"cellId":1732641024', '"cellId":305397761');
  const sweeps = [right, elsewhere, wrong].join("\n");

  test("is replayed, and a sweep that departs opens", async ({ page }) => {
    await visit(page);
    await upload(page, "sweeps.jsonl", sweeps);
    await expect(page.locator("#sweeps-verdict")).toHaveText("1 sweep departs. Replayed 2 of 3 sweeps under retail.");
    await expect(page.locator("#sweeps-remarks")).toContainText("the game's files are needed");
    await page.locator("#spots").getByRole("button").click();
    await expect(page.locator("#verdict")).toContainText("tick 1 differs only in collisionNormal");
    await expect(page.locator("#sweeps")).toBeHidden();
    await page.goBack();
    await expect(page.locator("#spots")).toContainText("differs only in collisionNormal");

    await page.locator("#sweeps-files").click();
    await page.locator("#game-files-input").setInputFiles(["testdata/island/client_cell_1.dat", "testdata/island/client_portal.dat"]);
    await expect(page.locator("#sweeps-remarks")).toContainText("there is no landblock 0x1234");
  });

  test("has no verdict after Cancel, and can go on", async ({ page }) => {
    await controlTime(page);
    await visit(page);
    await stall(page, "sweeps", () => upload(page, "sweeps.jsonl", sweeps));
    await click(page, "Cancel");
    await unstall(page);
    await expect(page.locator("#sweeps-verdict")).toContainText("cancelled");
    await click(page, "Go on with the replay");
    await expect(page.locator("#sweeps-verdict")).toContainText("1 sweep departs.");
  });
});
