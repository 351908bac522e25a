// The parts of the benchmark that need no browser: the command line, and Go's own benchmarks.

import { resolve } from "node:path";
import { median, millis, output, print, ratio, repeat } from "./report.js";

/**
 * Runs a Go benchmark once, and gives the nanoseconds of each of its cases.
 * @param {string} name
 * @param {string[]} args for "go test"
 * @param {Record<string, string>} [variables]
 * @returns {Record<string, number>}
 */
function goBenchmark(name, args, variables) {
  const lines = output(["go", "test", "-vet=off", "-run=^$", `-bench=^Benchmark${name}$`, ...args], variables);
  const cases = lines.matchAll(/^Benchmark\w+\/(\S+?)(?:-\d+)?\s+\d+\s+([\d.]+) ns\/op/gm);
  return Object.fromEntries([...cases].map(([, label, nanoseconds]) => [label, Number(nanoseconds)]));
}

export async function check() {
  const times = await repeat(3, async () => {
    const start = performance.now();
    output(["bin/slopelab", "check", "--", "bin/slopelab", "run", "--format", "jsonl"]); // it throws unless every case passes
    return performance.now() - start;
  });
  print("slopelab check against slopelab itself", `${(median(times) / 1000).toFixed(1)} s`);
}

export async function blame() {
  const rounds = await repeat(5, async () => goBenchmark("LateDifference", ["-benchtime=3x", "./internal/study/compare"]));
  for (const [name, where] of Object.entries({ open: "on open ground", glide: "in a glide", room: "in a room" })) {
    const [blamed, diffed] = [`${name}/blame`, `${name}/diff`];
    print(
      `blame against diff, 10,000 ticks ${where}`,
      `${ratio(rounds, blamed, diffed)} (${millis(rounds, blamed)}, ${millis(rounds, diffed)})`,
    );
  }
}

export async function survey() {
  const rounds = await repeat(3, async () => goBenchmark("Survey", ["-benchtime=1x", "./internal/study/survey"]));
  print("a survey 15 m round the cottage: all cores, one core", `${millis(rounds, "cottage")}, ${millis(rounds, "cottage-one-core")}`);
  print("a survey of the town's landblock", millis(rounds, "landblock"));
  print(
    "a survey of ten times the area of a wood",
    `${ratio(rounds, "large-wood", "small-wood")} (${millis(rounds, "large-wood")}, ${millis(rounds, "small-wood")})`,
  );
}

export function links() {
  const tests = ["-run=TravelsInAShortLink|ExcerptOfALongLink", "./internal/study/cut", "./internal/present/share"];
  const log = output(["go", "test", "-vet=off", "-v", ...tests]);
  const [whole] = log.match(/\d+ of \d+ links.*/) ?? [];
  const [excerpts] = log.match(/\d+ links are over.*/) ?? [];
  if (!whole || !excerpts) throw new Error(`the tests of cut-out links gave no figures:\n${log}`);
  print("the island's cases as cut-out links", whole);
  print("  excerpts, at every 20th tick", excerpts);
}

export function moments() {
  const args = ["-benchtime=500ms", `-exec=${resolve("tools/wasm-exec")}`, "./internal/present/scene"];
  const rounds = [goBenchmark("Moment", args, { GOOS: "js", GOARCH: "wasm" })];
  for (const place of ["town", "dungeon"]) {
    print(
      `a moment in the ${place}, as wasm: body, top, whole world`,
      ["frame=body", "view=top", "frame=world"].map((framing) => millis(rounds, `${place}/${framing}`)).join(", "),
    );
  }
}
