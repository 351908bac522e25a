import {
  click,
  controlTime,
  copyLink,
  expect,
  freshCopy,
  headline,
  menu,
  paste,
  settle,
  stall,
  tab,
  test,
  unstall,
  visit,
} from "./support.js";

const IN_THE_CELLAR = "0x67460103 [38.5 39 12.425] 1 0 0 0";
const ON_THE_GREEN = "0x67460021 [108 12.5 15.005] 1 0 0 0";

const findings = (page) => page.getByRole("list", { name: "Findings" });
const summary = (page) => page.locator("#survey-headline");

async function openOnIsland(page, location) {
  await visit(page);
  await paste(page, location);
  await click(page, "Open your place on the sample island");
  await expect(page.locator("#title")).toContainText(location.split(" ")[0]);
  await settle(page);
}

async function readyToSearch(page) {
  await openOnIsland(page, IN_THE_CELLAR);
  await tab(page, "Survey");
  await settle(page);
  await menu(page, "within").selectOption("5");
}

test("a finding is marked in the scene, and a click on its label opens the way in", async ({ page }) => {
  await readyToSearch(page);
  await click(page, "Search round the body");
  await expect(page.locator("#labels")).toContainText("1 · trap");
  await expect(page.locator("#legend")).toContainText("Reached on foot");
  await settle(page);
  const { x, y, width, height } = await page.locator("#labels span", { hasText: "1 · trap" }).boundingBox();
  await page.mouse.click(x + width / 2, y + height / 2);
  await expect(headline(page)).toContainText("wedged");
});

test.describe("without WebGL", () => {
  test.use({ webgl: false });

  test("choosing a finding keeps the list, a link reopens both, and Back returns", async ({ page }) => {
    await readyToSearch(page);
    const before = await headline(page).textContent();
    await click(page, "Search round the body");
    await expect(findings(page)).toContainText("A body that jumps in here is stuck.");
    const list = await findings(page).textContent();

    await findings(page).getByRole("button").first().dblclick();
    await expect(headline(page)).toContainText("wedged");
    await expect(findings(page).locator("[aria-current]")).toHaveText("1 · trap");
    await expect(findings(page)).toHaveText(list);

    const reader = await page.context().newPage();
    await visit(reader, await copyLink(page));
    await expect(findings(reader)).toHaveText(list);
    await expect(headline(reader)).toContainText("wedged");

    await page.goBack();
    await expect(headline(page)).toHaveText(before);
    await expect(findings(page).locator("[aria-current]")).toHaveCount(0);
    await expect(findings(await freshCopy(page))).toHaveText(list);
    await page.goBack();
    await expect(findings(page)).toBeHidden();
  });

  test("Cancel ends a search, and the button takes it up again", async ({ page }) => {
    await controlTime(page);
    await readyToSearch(page);
    await stall(page, "survey", () => click(page, "Search round the body"));
    await click(page, "Cancel");
    await unstall(page);
    await settle(page);
    await expect(summary(page)).toBeHidden();
    await expect(page).not.toHaveURL(/survey=/);
    await click(page, "Search round the body");
    await expect(summary(page)).toContainText("within 5 m");
  });

  test("a second search replaces one that has not finished", async ({ page }) => {
    await visit(page, "#preset=doorway&tab=survey");
    await menu(page, "within").selectOption("60");
    await click(page, "Search round the body");
    await click(page, "Step forward");
    await menu(page, "within").selectOption("5");
    await click(page, "Search round the body");
    await settle(page);
    await expect(summary(page)).toHaveText(/^Nothing was found within 5 m of the body at tick/);
  });

  test("a location that meets nothing offers a search", async ({ page }) => {
    await openOnIsland(page, ON_THE_GREEN);
    await click(page, "Search round it");
    await expect(summary(page)).toContainText("within 15 m");
    await expect(page.locator("#offer")).toBeHidden();
  });

  test("a link's radius is shown, or refused with the limits", async ({ page }) => {
    await visit(page, "#preset=doorway&tab=survey&survey=4");
    await expect(summary(page)).toContainText("within 4 m");
    await expect(menu(page, "within")).toHaveValue("4");
    await visit(page, "#preset=doorway&tab=survey&survey=4000,0");
    await expect(summary(page)).toHaveText("The radius must be from 1 to 300 m.");
  });
});
