// Takes web/index.html apart, for the forms in which the page is published.

import { readFileSync } from "node:fs";

const STYLE_SHEET = / *<link rel="stylesheet" href="(.*?)">\n/g;
const PRELOADED_MODULE = / *<link rel="modulepreload" href="(.*?)">\n/g;
const SCRIPT = / *<script type="module".*\n/g;

/** @param {string} path within web */
export const webFile = (path) => readFileSync(`web/${path}`, "utf8");

/** @param {RegExp} tag */
const namedBy = (tag) => [...webFile("index.html").matchAll(tag)].map(([, path]) => path);

export const preloadedModules = () => namedBy(PRELOADED_MODULE);
export const joinedStyles = () => namedBy(STYLE_SHEET).map(webFile).join("");

/**
 * The page, with these tags in place of its styles and scripts.
 * @param {string[]} tags
 */
export function pageWith(tags) {
  const bare = webFile("index.html").replace(STYLE_SHEET, "").replace(PRELOADED_MODULE, "").replace(SCRIPT, "");
  return bare.replace("</head>", () => `${tags.join("\n")}\n</head>`);
}
