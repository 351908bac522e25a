import { cpSync, readFileSync, rmSync } from "node:fs";
import { join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import {
  addressOf,
  cli,
  click,
  clipboard,
  copyLink,
  drop,
  editor,
  errors,
  expect,
  fault,
  headline,
  menu,
  paste,
  savedFixture,
  serve,
  settle,
  tab,
  test,
  type,
  visit,
} from "./support.js";

test.use({ webgl: false });

// These have the island's records, but are not its files, so they stand for the user's own.
const OWN = resolve("testdata/island/rewritten");
const CELL = readFileSync(`${OWN}/client_cell_1.dat`);
const PORTAL = readFileSync(`${OWN}/client_portal.dat`);

const AT_A_TREE = "I get stuck at 0x01B50100 [33 -59 0.005] 0.707107 0 0 0.707107";
const ON_THE_GREEN = "0x67460021 [108 12.5 15.005] 1 0 0 0";
const STUCK = "Tick 8 · stuck";

const dialog = (page) => page.locator("#game");
/** Read once, as waiting for a brief notice to be absent would always succeed. */
const notices = (page) => page.locator("#notices").textContent();
const give = (page, name, buffer) => page.locator("#game-files-input").setInputFiles({ name, mimeType: "text/plain", buffer });

/** Drops from the disk, as no script in the page can. */
async function dropFromDisk(page, path) {
  const browser = await page.context().newCDPSession(page);
  const data = { items: [], files: [path], dragOperationsMask: 1 };
  for (const type of ["dragEnter", "dragOver", "drop"]) await browser.send("Input.dispatchDragEvent", { type, x: 300, y: 300, data });
}

test("a location waits for the game's files, which may come wrongly and one at a time", async ({ page }) => {
  await visit(page);
  await paste(page, ON_THE_GREEN);
  await expect(dialog(page)).toContainText("Landblock 0x6746 opens as soon as");
  await paste(page, AT_A_TREE);
  await expect(dialog(page)).toContainText("Landblock 0x01B5 opens as soon as");
  await give(page, "CLIENT_CELL_1.DAT", CELL);
  await expect(dialog(page)).toContainText("Now choose or drop client_portal.dat");
  await give(page, "client_portal.dat", CELL);
  await expect(dialog(page)).toContainText("were the files swapped");
  await give(page, "client_portal.dat", PORTAL);
  await expect(headline(page)).toHaveText(STUCK);

  // A reload loses files that have no handles, but not the place.
  await addressOf(page);
  await page.reload();
  await dialog(page).getByRole("button", { name: "Close" }).click();
  await expect(page.locator("#splash")).toContainText("Landblock 0x01B5 needs the game's files");
  await dropFromDisk(page, OWN);
  await expect(headline(page)).toHaveText(STUCK);

  await click(page, "Open");
  await click(page, "Game files…");
  await click(page, "Forget them");
  await expect(dialog(page)).toContainText("Landblock 0x01B5 opens as soon as");
  await expect(headline(page)).toBeHidden();
});

test("the island loads only when it is asked for, and then takes locations that it has, with a word for edits", async ({ page }) => {
  const asked = [];
  page.on("request", (request) => asked.push(request.url()));
  await visit(page);
  expect(asked.filter((url) => /island|\/game\//.test(url))).toEqual([]);
  await menu(page, "Fixture").selectOption({ label: "A cottage's door" });
  await expect(headline(page)).toContainText("Tick 53");
  await paste(page, AT_A_TREE);
  await expect(headline(page)).toHaveText(STUCK);
  expect(await notices(page)).not.toContain("left behind");
  await paste(page, "0xA9B40019 [84 7.1 94.005]");
  await expect(dialog(page)).toContainText("The sample island does not have it");
  await page.keyboard.press("Escape");
  await addressOf(page);
  await page.reload();
  await expect(headline(page)).toHaveText(STUCK);
  await page.goBack();
  await expect(headline(page)).toContainText("Tick 53");

  await tab(page, "Edit");
  await type(page, "Held speed", "3");
  await paste(page, AT_A_TREE);
  await expect(page.locator("#notices")).toContainText("Your edits are left behind. Back returns to them.");
  await page.goBack();
  await expect(page.getByRole("textbox", { name: "Held speed" })).toHaveValue("3");
});

test("the two files are chosen with a plain input, as Chromium's pickers refuse some folders", async ({ page }) => {
  await visit(page);
  await paste(page, "tick=7 pos=(108.0000,12.5000,15.0050) cell=0x67460021 onGround=True");
  const choosing = page.waitForEvent("filechooser");
  await click(page, "Choose the two files…");
  await (await choosing).setFiles([`${OWN}/client_cell_1.dat`, `${OWN}/client_portal.dat`]);
  await expect(page).toHaveTitle(/0x67460021 \[108 12.5 15.005\]/);
});

test("the island is offered for a landblock that the user's files lack", async ({ page }) => {
  const terrainId = Buffer.from([0xff, 0xff, 0xb5, 0x01]);
  const lacking = Buffer.from(CELL);
  for (let at = lacking.indexOf(terrainId); at >= 0; at = lacking.indexOf(terrainId)) lacking[at + 2] = 0xb6;
  await visit(page);
  await paste(page, AT_A_TREE);
  await expect(dialog(page)).toBeVisible();
  await give(page, "client_cell_1.dat", lacking);
  await expect(dialog(page)).toContainText("Now choose or drop client_portal.dat");
  await give(page, "client_portal.dat", PORTAL);
  await expect(dialog(page)).toContainText("Your game files have no landblock 0x01B5, but the sample island has");
  await page.keyboard.press("Escape");
  await expect(page.locator("#notices")).toContainText(/your game files have no landblock 0x01B5/i);
  await paste(page, AT_A_TREE);
  await click(page, "Open your place on the sample island");
  await expect(headline(page)).toHaveText(STUCK);
});

test("serve --game needs no questions, and Cancel ends a slow read", async ({ page }) => {
  const server = await serve(["--game", OWN]);
  await visit(page, server.url);
  const [core] = page.workers();
  const isPastTheStart = (request) => /^bytes=[1-9]/.test(request.headers().range);
  const neverAnswered = [];
  await page.route("**/game/*.dat", (route) => (isPastTheStart(route.request()) ? neverAnswered.push(route) : route.continue()));
  await paste(page, "0x67460021 [108 12.5 1]");
  await expect.poll(() => neverAnswered.length).toBe(1);
  await expect(page.locator("#busy")).toContainText("Reading the game's files… 0.1 MB");
  await click(page, "Cancel");
  await click(page, "Step forward");
  await expect(headline(page)).toContainText("Tick 4");
  expect(page.workers()).toEqual([core]);
  expect(neverAnswered).toHaveLength(1);

  await page.unroute("**/game/*.dat");
  await paste(page, ON_THE_GREEN);
  await paste(page, AT_A_TREE);
  await expect(headline(page)).toHaveText(STUCK);
  await paste(page, "0xA9B40019 [84 7.1 94.005]");
  await expect(errors(page)).toContainText("there is no landblock 0xA9B4");
  server.close();
});

test("a file that changes on the disk is not taken for a damaged one, and can be chosen again", async ({ page }, { outputDir }) => {
  cpSync(OWN, outputDir, { recursive: true });
  const paths = ["client_cell_1.dat", "client_portal.dat"].map((name) => join(outputDir, name));
  await visit(page);
  await page.locator("#file").setInputFiles(paths);
  await expect(page.locator("#notices")).toContainText("The game's files are in use");
  rmSync(paths[1]);
  await paste(page, AT_A_TREE);
  await expect(errors(page)).toContainText("read client_portal.dat: it has been changed or moved");
  await dropFromDisk(page, OWN);
  await expect(page.locator("#notices")).toContainText("The game's files are in use");
  await paste(page, AT_A_TREE);
  await expect(headline(page)).toHaveText(STUCK);
});

test("the single file has the island, and takes a dropped folder", async ({ page }) => {
  await visit(page, pathToFileURL("dist/slopelab.html").href);
  await paste(page, AT_A_TREE);
  await click(page, "Open your place on the sample island");
  await expect(headline(page)).toHaveText(STUCK);
  await paste(page, "0x65450021 [108 12.5 0]");
  await expect(dialog(page)).toBeVisible();
  await dropFromDisk(page, OWN);
  await expect(page.getByRole("alert").filter({ hasText: "it is in the open sea" })).toBeVisible();
});

test("a pasted line becomes a link that opens in a fresh profile with no files", async ({ page, browser }) => {
  await visit(page);
  await paste(page, AT_A_TREE);
  await expect(dialog(page)).toBeVisible();
  await dropFromDisk(page, OWN);
  await expect(headline(page)).toHaveText(STUCK);
  await click(page, "Copy location");
  await expect.poll(() => clipboard(page)).toMatch(/^0x01B50100 \[32\.0666\d+ -59\.0+ 0\.005/);
  const cutOut = await copyLink(page);
  await expect(page.locator("#notices")).toContainText("holds a piece of the game's geometry");
  await click(page, "Share");
  await page.getByLabel("By reference").check();
  await expect(page.locator("#caveat")).toContainText("needs the game's files");
  expect((await page.locator("#link").inputValue()).length).toBeLessThan(cutOut.length);
  await paste(page, ON_THE_GREEN); // a radio button has no use for it
  await expect(page.locator("#title")).toContainText("0x67460021");

  const reader = await (await browser.newContext()).newPage();
  await visit(reader, cutOut);
  await expect(headline(reader)).toHaveText(STUCK);
  await expect(reader.locator("#warnings")).toHaveText("");
  await tab(reader, "Edit");
  await type(reader, "Heading (0° is east)", "90");
  await expect(reader.locator("#warnings")).toContainText("the edge of this cut-out");
  await click(reader, "Open the whole place");
  await expect(dialog(reader)).toContainText("Landblock 0x01B5 opens as soon as");
  await dropFromDisk(reader, OWN);
  await expect(reader.locator("#cut-out")).toBeHidden();
  expect(await notices(reader)).not.toContain("left behind");
  await expect(reader.locator("#warnings")).toHaveText("");
  await reader.context().close();
});

test("a model is added by its id, and a dump by dropping it", async ({ page }) => {
  await visit(page);
  await menu(page, "Fixture").selectOption({ label: "A cottage's door" });
  await expect(headline(page)).toContainText("Tick 53");
  await drop(page, { "mesh.json": fault("mesh-dump.json") });
  const id = page.getByLabel("Or a model of the game");
  await id.fill("a tree");
  await id.press("Enter");
  await expect(page.locator("#edit-error")).toContainText("is not a model's id");
  await id.fill("0x02001DF0");
  await id.press("Enter");
  await expect(page.locator("#edit-error")).toHaveText("");
  await settle(page);
  const { objects } = await savedFixture(page);
  expect(objects.map(({ model }) => model)).toEqual([undefined, "0x02001DF0"]);
});

test("a starting point, a location and a preset all keep the rules, the quirks and the second run", async ({ page }) => {
  await visit(page, "#preset=glide-45&quirks=steep-blocks&compare=ace");
  for (const [act, title] of [
    [() => menu(page, "Fixture").selectOption({ label: "The lake" }), "The lake"],
    [() => paste(page, AT_A_TREE), "0x01B50100"],
    [() => menu(page, "Fixture").selectOption({ label: "A running jump" }), "A running jump"],
  ]) {
    await act();
    await expect(page.locator("#title")).toContainText(title);
    await settle(page);
    await expect(menu(page, "Rules")).toHaveValue("retail,steep-blocks");
    await expect(page.locator("#versus")).toHaveValue("ace");
  }
});

test("a cut-out goes on past its edge once the game's files are chosen", async ({ page }) => {
  const place = cli(["link", ON_THE_GREEN, "--game", OWN, "--tick", "1"]);
  await editor(page, place.slice(place.indexOf("#")).trim());
  await type(page, "Heading (0° is east)", "0");
  await expect(page.locator("#warnings")).toContainText("the edge of this cut-out");
  await dropFromDisk(page, OWN);
  await expect(page.locator("#last")).toHaveText("of 90");
  await expect(page.locator("#notices")).toContainText("goes on in the whole place");
  await expect(page.locator("#warnings")).toHaveText("");
});

test("a long link offers the second round the cursor, which tells the same", async ({ page }) => {
  const inputs = [
    { tick: 1, move: [0, 4] },
    { tick: 34, move: [4, 0] },
    { tick: 64, move: [0, 4] },
    { tick: 130, move: [-4, 0] },
  ];
  const fixture = JSON.stringify({ place: "0x6746000A", ticks: 240, body: { position: [36, 28, 15.005], grounded: true }, inputs });
  const byReference = cli(["link", "-", "--game", "testdata/island", "--tick", "100", "--by-reference"], fixture);
  await visit(page, byReference.slice(byReference.indexOf("#")).trim());
  const whole = await copyLink(page);
  await expect(page.locator("#notices")).toContainText("Share can send only ticks 85 to 115");
  await click(page, "Share");
  await page.getByLabel("Send only ticks 85 to 115").check();
  await expect(page.locator("#markdown")).toHaveValue(/so tick 100 is its tick 15/);
  const short = await page.locator("#link").inputValue();
  expect(short.length).toBeLessThan(whole.length);
  const reader = await page.context().newPage();
  await visit(reader, short);
  await expect(headline(reader)).toContainText("Tick 15");
  await expect(reader.locator("#sentence")).toHaveText(await page.locator("#sentence").textContent());
});
