// "make bench": measures everything in one run, and prints it with its ratios. Arguments name the parts to run.

import { cpus } from "node:os";
import { browser, site } from "./chromium.js";
import { blame, check, links, moments, survey } from "./commands.js";
import { startUp, ticks } from "./glide.js";
import { island, paste, town } from "./places.js";
import { output } from "./report.js";
import { interaction, longRuns, pageSurvey } from "./waiting.js";

console.log(`${cpus()[0].model}, ${cpus().length} cores; Chromium ${browser.version()}; ${output(["go", "env", "GOVERSION"])}`);

try {
  for (const part of [ticks, island, town, paste, longRuns, interaction, check, blame, survey, pageSurvey, links, moments, startUp]) {
    if (process.argv.length < 3 || process.argv.includes(part.name)) await part();
  }
} finally {
  await browser.close();
  site.close();
}
