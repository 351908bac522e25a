// The parts of the benchmark that walk through places, or open one.

import { mkdtempSync, readdirSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { inFreshPage } from "./chromium.js";
import { median, micros, output, print, ratio, repeat } from "./report.js";

/** @typedef {import("./peers.js").Course} Course */

// In metres. The peers lose a little speed on each stair, but must be on the same floor.
const MOST_ASTRAY = 1.25;
const MOST_ABOVE_OR_BELOW = 0.1;

/**
 * The farthest that a peer is from slopelab's body at a landmark. It is an error if it has lost the way.
 * @param {string} peer
 * @param {number[][]} path
 * @param {Course} course
 */
function strayOf(peer, path, { landmarks }) {
  const distances = landmarks.map(({ tick, position }) => {
    const at = path[tick - 1];
    const distance = Math.hypot(...at.map((x, axis) => x - position[axis]));
    const isNear = distance <= MOST_ASTRAY && Math.abs(at[2] - position[2]) <= MOST_ABOVE_OR_BELOW;
    if (!isNear) throw new Error(`after tick ${tick} ${peer} is at ${at}, but slopelab is at ${position}`);
    return distance;
  });
  return Math.max(...distances);
}

export async function island() {
  /** @type {Record<string, Course>} */
  const courses = JSON.parse(output(["go", "run", "./bench", "courses"]));
  for (const [name, course] of Object.entries(courses)) {
    /** @type {Awaited<ReturnType<typeof import("./peers.js").raceCourse>>} */
    const { rounds, paths } = await inFreshPage("blank", (page) =>
      page.evaluate(`import("/bench/peers.js").then((peers) => peers.raceCourse("${name}", ${JSON.stringify(course)}))`),
    );
    print(`tick through the ${name} in Chromium`, micros(rounds, name));
    for (const [peer, path] of Object.entries(paths)) {
      print(
        `  ${peer}, within ${strayOf(peer, path, course).toFixed(2)} m at each landmark`,
        `${micros(rounds, peer)}; slopelab is ${ratio(rounds, peer, name)} as fast`,
      );
    }
  }
}

export async function town() {
  /** @type {import("./report.js").Rounds} */
  const rounds = await inFreshPage("blank", (page) =>
    page.evaluate(`import("/bench/peers.js").then((peers) => peers.takeTurns(["whole-town", "thinned-town"]))`),
  );
  print(
    "tick among 3,000 objects, against the few nearby",
    `${ratio(rounds, "whole-town", "thinned-town")} (${micros(rounds, "whole-town")}, ${micros(rounds, "thinned-town")})`,
  );
}

/**
 * @param {string} what
 * @param {string[]} writing the arguments that have the files written
 * @param {string} location
 */
async function pasteIn(what, writing, location) {
  const folder = mkdtempSync(join(tmpdir(), "slopelab-town-"));
  try {
    output(["go", "run", "./bench", ...writing, folder]);
    const files = readdirSync(folder).map((name) => join(folder, name));
    /** @type {{time: number, bytes: number}[]} */
    const visits = await repeat(5, () =>
      inFreshPage("web/", async (page) => {
        await page.locator("#file").setInputFiles(files);
        await page.evaluate(`import("/web/game/choice.js").then(({ choice, choices }) =>
          choice.inUse || new Promise((resolve) => choices.addEventListener("changed", () => resolve(null))))`);
        await page.waitForTimeout(500);
        await page.keyboard.press("Escape");
        return page.evaluate(`import("/bench/page.js").then((bench) => bench.paste("${location}"))`);
      }),
    );
    print(
      `pasted location to first tick: ${what} in 1 GB files`,
      `${median(visits.map(({ time }) => time)).toFixed(0)} ms, reading ${(median(visits.map(({ bytes }) => bytes)) / 1e6).toFixed(2)} MB`,
    );
  } finally {
    rmSync(folder, { recursive: true });
  }
}

export async function paste() {
  const beforeADoor = "0x70700009 [28 22 0.005] 1 0 0 0";
  await pasteIn("the town", ["town"], beforeADoor);
  await pasteIn("4,200 rooms among 5 × 1,000", ["dungeons", "1"], "0x01700100 [2 -334 0.005]");
  await pasteIn("four times as many", ["dungeons", "4"], "0x01700100 [2 -1342 0.005]");
}
