// The parts of the benchmark in which slopelab and its peers glide: a tick, and the time to the first.

import { browser, inFreshPage, site } from "./chromium.js";
import { median, micros, output, print, ratio } from "./report.js";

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

export async function ticks() {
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

export async function startUp() {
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
  for (let round = 0; round < 15; round++) {
    // The order alternates, as closing a page takes the browser a while.
    for (const i of round % 2 ? [0, 1, 2] : [0, 2, 1]) {
      const [, path, script] = contenders[i];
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
