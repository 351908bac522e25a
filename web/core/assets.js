// Where the page's other files come from. The single file replaces this module.

/** @param {string} path within the site */
export async function siteFile(path) {
  const response = await fetch(new URL(`../${path}`, import.meta.url)).catch(() => null);
  if (!response?.ok) throw new Error(`${path} could not be loaded (${response ? `HTTP ${response.status}` : "no connection"})`);
  return response;
}
