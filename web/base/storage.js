// Storage may be full or forbidden, and the page works without it.

/** @typedef {"localStorage" | "sessionStorage"} Kind */

/**
 * @param {Kind} kind
 * @param {string} key
 * @returns {string} empty if nothing is stored
 */
export function readStored(kind, key) {
  try {
    return window[kind].getItem(`slopelab ${key}`) ?? "";
  } catch {
    return "";
  }
}

/**
 * @param {Kind} kind
 * @param {string} key
 * @param {string} value
 */
export function writeStored(kind, key, value) {
  try {
    window[kind].setItem(`slopelab ${key}`, value);
  } catch {
    // Only a convenience is lost.
  }
}

const [navigation] = /** @type {PerformanceNavigationTiming[]} */ (performance.getEntriesByType("navigation"));
export const wasReloaded = navigation?.type === "reload";

/**
 * Hands a value from this page to the one that a reload brings.
 * @template T
 * @param {string} key
 * @param {() => T | null} collect is called as this page goes
 * @returns {T | null} what the page before a reload left
 */
export function acrossReload(key, collect) {
  const left = wasReloaded ? readStored("sessionStorage", key) : "";
  writeStored("sessionStorage", key, "");
  addEventListener("pagehide", () => writeStored("sessionStorage", key, JSON.stringify(collect())));
  return left ? JSON.parse(left) : null;
}
