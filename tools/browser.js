// Finds and launches browsers, for the tests and the benchmark.

import { existsSync } from "node:fs";
import { delimiter, join, resolve } from "node:path";

const NAMES = {
  chromium: ["chromium", "chromium-browser", "google-chrome"],
  firefox: ["firefox-esr", "firefox"],
  webkit: ["WebKitWebDriver"], // which knows where its browser is
};

/**
 * A program on the PATH, or one that tools/ensure-browser has installed.
 * @param {string} name
 */
export function findProgram(name) {
  const folders = [...(process.env.PATH ?? "").split(delimiter), resolve(".tools", name, "bin")];
  return folders.map((folder) => join(folder, name)).find(existsSync);
}

/**
 * The browser named by $CHROMIUM or $FIREFOX, or else the one on the PATH.
 * @param {keyof typeof NAMES} kind
 */
export function findBrowser(kind) {
  return process.env[kind.toUpperCase()] || NAMES[kind].map(findProgram).find(Boolean);
}

// This list replaces Playwright's own, so it has those of that list that matter here.
const FEATURES_OFF = [
  // Each new window would load pages of the browser's own, which take as long as slopelab does.
  "WebUIOmniboxPopup",
  "WebUIOmniboxAimPopup",
  "SpareRendererForSitePerProcess",
  // These go to the network.
  "AimEnabled",
  "HttpsUpgrades",
  "MediaRouter",
  "NetworkTimeServiceQuerying",
  "OptimizationHints",
  "PreconnectToSearch",
  "Translate",
  // These get in the way of driving a page.
  "AvoidUnnecessaryBeforeUnloadCheckSync",
  "DestroyProfileOnBrowserClose",
  "PaintHolding",
];

/** How to launch Chromium, with WebGL in software. */
export const chromiumOptions = () => ({
  executablePath: findBrowser("chromium"),
  args: ["--enable-unsafe-swiftshader", `--disable-features=${FEATURES_OFF.join()}`],
});
