// The parts of the benchmark that time what a user of the page waits for.

import { inFreshPage } from "./chromium.js";
import { median, print, repeat } from "./report.js";

/** @type {(page: import("@playwright/test").Page, name: string, argument?: unknown) => Promise<any>} */
const measure = (page, name, argument) =>
  page.evaluate(`import("/bench/page.js").then((bench) => bench.${name}(${JSON.stringify(argument)}))`);
/** @type {(page: import("@playwright/test").Page) => Promise<number>} */
const heap = (page) => page.workers()[0].evaluate("started.then((core) => core.exports.mem.buffer.byteLength)");

/** @param {number[][]} rounds each with the times of a first and a last picture */
const firstAndLast = (rounds) => [0, 1].map((i) => `${median(rounds.map((times) => times[i])).toFixed(0)} ms`).join(", ");

export async function longRuns() {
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

export async function pageSurvey() {
  const surveys = await repeat(5, () => inFreshPage("web/", (page) => measure(page, "survey")));
  print("a survey 15 m round the cottage, in the page: first picture, complete", firstAndLast(surveys));
}

export async function interaction() {
  const maps = await repeat(5, () => inFreshPage("web/", (page) => measure(page, "map")));
  print("100 × 100 map of 60-tick runs: first picture, complete", firstAndLast(maps));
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
