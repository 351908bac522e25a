import { readFileSync } from "node:fs";
import { drawn } from "./drawing.js";
import { click, expect, test, upload, visit } from "./support.js";

/** @param {string} name */
const log = (name) => readFileSync(`cmd/slopelab/testdata/logs/${name}`);

test("a log is read as it comes, and NaN in it is a difference", async ({ page }) => {
  await visit(page);
  const verdict = page.locator("#verdict");
  await upload(page, "t.jsonl.gz", log("t.jsonl.gz"));
  await expect(verdict).toContainText("Compared 31 of 31 ticks and 17 of 17 fields");
  await upload(page, "cut.gz", log("t.jsonl.gz").subarray(0, 200));
  await expect(page.locator("#notices")).toContainText("the gzip file is cut off or damaged");
  await upload(page, "crash.jsonl", log("crash-in-line.jsonl"));
  await expect(verdict).toContainText("8 of 31 ticks");
  await upload(page, "misspelt.jsonl", '{"tick": 0, "position": [80.4, 79.8, 0], "velocty": [9, 9, 9]}');
  await expect(page.locator("#notices")).toContainText('did you mean "velocity"');
  await upload(page, "old.json", Buffer.from('{"name": "Côte", "ticks": 3, "body": {"position": [60, 60, 1]}}', "latin1"));
  await expect(page.locator("body")).toContainText("save it as UTF-8");
  await upload(page, "link.csv", log("link-comment.csv"));
  await expect(verdict).toContainText("The trace starts at [1, 2, 3]");

  await upload(page, "nan.csv", "tick,x,y,z,vx,vy,vz\n0,80.4,79.8,0,0,0,0\n1,80.4,80.03,0,inf,0,0\n2,NaN,NaN,0,0,0,0\n3,NaN,NaN,0,0,0,0\n");
  await expect(verdict).toContainText("stop being finite at tick 1, where velocity is [+Inf, 0, 0]");
  await expect(page.locator("#compare-table .differs").first()).toContainText("NaN");
  expect((await drawn(page, "contact")).count).toBeGreaterThan(60);
  await click(page, "What explains it?");
  await expect(page.locator("#blame-result")).toContainText("fails at tick 1 in velocity");
});
