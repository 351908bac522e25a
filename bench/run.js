// "make bench": measures everything in one run, and prints it with its ratios. Arguments name the parts to run.

import { cpus } from "node:os";
import { chromium } from "@playwright/test";
import { findBrowser, serveFolder } from "../tools/browser.js";
import { blame, check, links, moments } from "./commands.js";
import { island, paste, town } from "./places.js";
import { median, micros, output, print, ratio, repeat } from "./report.js";

const fixture = JSON.parse(output(["bin/slopelab", "show", "glide-45"]));
const [foot, head] = fixture.body.spheres;
const glide = {
  heights: fixture.terrain.heights,
  position: fixture.body.position,
  move: fixture.inputs[0].move,
  radius: foot.radius,
  height: head.z + head.radius,
  dt: 1 / 30,
  ticks: fixture.ticks,
};

// One server, which compresses, serves slopelab and its peers alike.
const site = await serveFolder(".", { compresses: true });
const browser = await chromium.launch({ executablePath: findBrowser("chromium") });
console.log(`${cpus()[0].model}, ${cpus().length} cores; Chromium ${browser.version()}; ${output(["go", "env", "GOVERSION"])}`);

/**
 * Runs work in a page with an empty cache.
 * @template T
 * @param {string} path
 * @param {(page: import("@playwright/test").Page) => Promise<T>} work
 */
async function inFreshPage(path, work) {
  const page = await browser.newPage();
  await page.goto(site.url + path, { waitUntil: "commit" });
  if (path.startsWith("web/")) await page.waitForSelector("#labels span").then(() => page.waitForTimeout(1000));
  const result = await work(page);
  await page.close();
  return result;
}

/** @type {(page: import("@playwright/test").Page, name: string, argument?: unknown) => Promise<any>} */
const measure = (page, name, argument) =>
  page.evaluate(`import("/bench/page.js").then((bench) => bench.${name}(${JSON.stringify(argument)}))`);
/** @type {(page: import("@playwright/test").Page) => Promise<number>} */
const heap = (page) => page.workers()[0].evaluate("started.then((core) => core.exports.mem.buffer.byteLength)");

async function ticks() {
  /** @type {Awaited<ReturnType<typeof import("./peers.js").race>>} */
  const { rounds, ends } = await inFreshPage("blank", (page) =>
    page.evaluate(`import("/bench/peers.js").then((peers) => peers.race(${JSON.stringify(glide)}))`),
  );
  print("glide-45 tick in Chromium", micros(rounds, "glide"));
  for (const [name, [x, y, z]] of Object.entries(ends)) {
    // The crease is the line x = y, and the face is on its +y side.
    const along = (x + y - glide.position[0] - glide.position[1]) / Math.SQRT2;
    if (along < 1 || y > x || x - y > 1 || z > 0.3) throw new Error(`${name} did not slide along the crease; it ended at ${[x, y, z]}`);
    print(
      `  ${name}, which slid ${along.toFixed(1)} m along the crease`,
      `${micros(rounds, name)}; slopelab is ${ratio(rounds, name, "glide")} as fast`,
    );
  }
  print(
    "tick among 20,000 polygons, against 20",
    `${ratio(rounds, "polygons-20000", "polygons-20")} (${micros(rounds, "polygons-20000")}, ${micros(rounds, "polygons-20")})`,
  );
  /** @type {number[][]} */
  const native = JSON.parse(output(["go", "run", "./bench", "ticks", "glide"]));
  print(
    "glide-45 tick, native",
    `${(median(native.map(([time]) => time)) / 1000).toFixed(2)} µs, ${median(native.map(([, allocations]) => allocations))} allocations`,
  );
}

async function longRuns() {
  const [short, long] = [10_000, 100_000];
  const costs = [];
  for (const length of [short, long]) {
    const runs = await repeat(3, () =>
      inFreshPage("web/", async (page) => ({ time: await measure(page, "longRun", length), heap: await heap(page) })),
    );
    costs.push({ time: median(runs.map((run) => run.time)), heap: median(runs.map((run) => run.heap)) });
  }
  const [a, b] = costs;
  print("100,000 ticks against 10,000: time", `${(b.time / a.time).toFixed(1)}× (${b.time.toFixed(0)} ms, ${a.time.toFixed(0)} ms)`);
  print(
    "  wasm memory",
    `${(b.heap / a.heap).toFixed(1)}× (${(b.heap / 1e6).toFixed(1)} MB, ${(a.heap / 1e6).toFixed(1)} MB); ${((b.heap - a.heap) / (long - short)).toFixed(0)} bytes a further tick`,
  );
}

async function interaction() {
  const maps = await repeat(5, () => inFreshPage("web/", (page) => measure(page, "map")));
  print(
    "100 × 100 map of 60-tick runs: first picture, complete",
    [0, 1].map((i) => `${median(maps.map((times) => times[i])).toFixed(0)} ms`).join(", "),
  );
  print(
    "dragging a control to the new path, 600 ticks",
    `${median(await inFreshPage("web/", (page) => measure(page, "drag"))).toFixed(1)} ms`,
  );
  await inFreshPage("web/", async (page) => {
    print("frames drawn in two idle seconds", String(await measure(page, "idleFrames")));
    const before = [await measure(page, "switchFixtures", 200), await heap(page)];
    const after = [await measure(page, "switchFixtures", 200), await heap(page)];
    print(
      "200 fixture switches: geometries; wasm memory",
      `${before[0]} → ${after[0]}; ${(before[1] / 1e6).toFixed(1)} → ${(after[1] / 1e6).toFixed(1)} MB`,
    );
  });
}

async function startUp() {
  const noteFirstRun = `window.firstTick = new Promise((resolve) => {
    window.Worker = class extends Worker {
      constructor(url) { super(url); this.addEventListener("message", ({ data }) => data.reply?.runs && resolve(performance.now())); }
    };
  })`;
  /** @param {string} name */
  const peerTick = (name) =>
    `window.firstTick = import("/bench/${name}.js").then((peer) => peer.start(${JSON.stringify(glide)})).then((peer) => (peer.reset(), peer.tick(), performance.now()))`;
  const contenders = [
    ["slopelab", "dist/site/", noteFirstRun],
    ["jolt", "blank", peerTick("jolt")],
    ["rapier", "blank", peerTick("rapier")],
  ];
  /** @type {number[][]} */
  const times = [[], [], []];
  const sizes = [0, 0, 0];
  for (let round = 0; round < 11; round++) {
    for (const [i, [, path, script]] of contenders.entries()) {
      const page = await browser.newPage();
      await page.addInitScript(script);
      site.served.clear();
      // The page is left alone on either side, as the driver would compete for the cores.
      await page.waitForTimeout(500);
      await page.goto(site.url + path, { waitUntil: "commit" });
      await page.waitForTimeout(1500);
      times[i].push(await page.evaluate("window.firstTick"));
      sizes[i] = [...site.served].reduce((sum, file) => sum + site.gzipped(file).length, 0);
      await page.close();
    }
  }
  contenders.forEach(([name], i) => {
    print(
      `${name}: first view gzipped; navigation to first tick`,
      `${(sizes[i] / 1e6).toFixed(3)} MB; ${median(times[i]).toFixed(0)} ms${i ? ` (${(median(times[i]) / median(times[0])).toFixed(2)}× slopelab's)` : ""}`,
    );
  });
}

try {
  for (const part of [ticks, island, town, paste, longRuns, interaction, check, blame, links, moments, startUp]) {
    if (process.argv.length < 3 || process.argv.includes(part.name)) await part(inFreshPage);
  }
} finally {
  await browser.close();
  site.close();
}
