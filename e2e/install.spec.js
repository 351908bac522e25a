import { execFileSync, spawnSync } from "node:child_process";
import { cpSync, mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { unzipSync } from "fflate";
import { serveFolder } from "../tools/static-host.js";
import { cli, click, expect, headline, serve, tab, test, visit } from "./support.js";

let elsewhere;
test.beforeEach(() => {
  elsewhere = mkdtempSync(join(tmpdir(), "slopelab-"));
});
test.afterEach(() => rmSync(elsewhere, { recursive: true, force: true, maxRetries: 5 }));

async function worksAnywhere(page, binary) {
  writeFileSync(join(elsewhere, "mine.json"), cli(["show", "bounce-flat"]));
  expect(execFileSync(binary, ["run", "mine.json"], { cwd: elsewhere, encoding: "utf8" })).toContain("landing bounce");
  expect(execFileSync(binary, ["version"], { encoding: "utf8" })).toMatch(/^slopelab \S+/);
  const server = await serve([], { binary, cwd: elsewhere });
  await visit(page, server.url);
  await expect(headline(page)).toHaveText("Tick 3 · stuck");
  server.close();
}

test("serve says what to do when its port is taken", ({ site }) => {
  expect(() => cli(["serve", "--addr", new URL(site).host])).toThrow(/already in use.*--addr/);
});

test("the static site works from a sub-path, and the single file from disk", async ({ page }) => {
  const host = await serveFolder("dist");
  for (const address of [`${host.url}site/`, pathToFileURL("dist/slopelab.html").href]) {
    await visit(page, `${address}#preset=bounce-flat&tick=1`);
    await expect(page.locator("#labels")).toContainText("velocity in 9.22 m/s");
    await tab(page, "Steps");
    await expect(page.getByRole("tree")).toContainText("Record the collision");
    await click(page, "Lessons");
    await page.getByRole("link", { name: "The glide" }).click();
    await expect(page.locator("#lesson-title")).toHaveText("A face and its crease");
  }
  host.close();
});

test("a build that computes other hashes is not published", () => {
  cpSync("web/built", elsewhere, { recursive: true });
  const core = join(elsewhere, "slopelab.wasm");
  /** @param {number} value */
  const constant = (value) => Buffer.from([0x43, ...new Uint8Array(Float32Array.of(value).buffer)]).toString("latin1");
  // The code's every 0.5 becomes a little more, which still validates and runs.
  writeFileSync(core, readFileSync(core, "latin1").replaceAll(constant(0.5), constant(0.5001)), "latin1");
  const check = spawnSync(process.execPath, ["tools/check-hashes.js", elsewhere], { encoding: "utf8" });
  expect(check.stderr).toContain("must not be published");
  expect(check.status).toBe(1);
});

test("a Windows binary goes into a zip, with the page and the manual", () => {
  mkdirSync(join(elsewhere, "dist"));
  for (const file of ["LICENSE", "NOTICES.md", "README.md", "dist/slopelab.html", "slopelab.exe"])
    writeFileSync(join(elsewhere, file), file);
  cpSync("docs", join(elsewhere, "docs"), { recursive: true });
  execFileSync(process.execPath, [resolve("tools/archive.js"), "for-windows", "slopelab.exe"], { cwd: elsewhere });
  const files = unzipSync(readFileSync(join(elsewhere, "dist/for-windows.zip")));
  expect(Buffer.from(files["for-windows/slopelab.exe"]).toString()).toBe("slopelab.exe");
  expect(Object.keys(files)).toEqual(expect.arrayContaining(["for-windows/slopelab.html", "for-windows/docs/command-line.md"]));
});

test.describe("without WebGL", () => {
  test.use({ webgl: false });

  test("a fresh copy builds with go alone, and make install gives a whole slopelab", async ({ page }) => {
    test.slow();
    const copy = join(elsewhere, "checkout");
    // What a clone would hold, with the changes that are not committed yet.
    const listed = execFileSync("git", ["ls-files", "-co", "--exclude-standard"], { encoding: "utf8" });
    for (const file of listed.trim().split("\n")) {
      mkdirSync(dirname(join(copy, file)), { recursive: true });
      cpSync(file, join(copy, file));
    }
    execFileSync("go", ["build", "-trimpath", "./..."], { cwd: copy });
    const bare = spawnSync("go", ["run", "-trimpath", "./cmd/slopelab", "serve"], { cwd: copy, encoding: "utf8" });
    expect(bare.stderr).toContain('run "make build"');
    execFileSync("make", ["install"], { cwd: copy, env: { ...process.env, GOBIN: join(elsewhere, "bin") } });
    rmSync(copy, { recursive: true });
    await worksAnywhere(page, join(elsewhere, "bin", "slopelab"));
  });

  test("the archive holds a whole slopelab", async ({ page }) => {
    const platform = execFileSync("go", ["env", "GOOS", "GOARCH"], { encoding: "utf8" }).trim().replace("\n", "-");
    const archive = readdirSync("dist").find((name) => name.endsWith(`-${platform}.tar.gz`));
    execFileSync("tar", ["-xzf", resolve("dist", archive), "--strip-components=1"], { cwd: elsewhere });
    await worksAnywhere(page, join(elsewhere, "slopelab"));
  });
});
