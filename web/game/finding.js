// Finding the game's two files in what was picked or dropped. Of other files, only names are looked at.

/** @typedef {import("./types").Found} Found */
/** @typedef {import("./types").Offered} Offered */
/** @typedef {{name: string, open: () => Promise<File>, handle: FileSystemHandle | null}} Candidate */

export const NAMES = ["client_cell_1.dat", "client_portal.dat"];

/**
 * @param {FileSystemHandle} handle
 * @returns {Promise<Candidate[]>}
 */
async function inHandle(handle) {
  const members = [];
  if (handle instanceof FileSystemDirectoryHandle) {
    for await (const member of handle.values()) members.push(member);
  } else {
    members.push(handle);
  }
  const files = members.filter((member) => member instanceof FileSystemFileHandle);
  return files.map((file) => ({ name: file.name, open: () => file.getFile(), handle }));
}

/**
 * @param {FileSystemDirectoryEntry} folder
 * @returns {Promise<Candidate[]>}
 */
async function inEntry(folder) {
  const listing = folder.createReader();
  /** @type {() => Promise<FileSystemEntry[]>} */
  const nextBatch = () => new Promise((resolve, reject) => listing.readEntries(resolve, reject));
  const members = [];
  for (let batch = await nextBatch(); batch.length > 0; batch = await nextBatch()) members.push(...batch);
  const files = /** @type {FileSystemFileEntry[]} */ (members.filter((member) => member.isFile));
  return files.map((file) => ({ name: file.name, open: () => new Promise((resolve, reject) => file.file(resolve, reject)), handle: null }));
}

/**
 * @param {Offered} offered
 * @returns {Promise<Candidate[]>}
 */
async function candidatesIn(offered) {
  if (offered instanceof File) {
    const isInSubfolder = offered.webkitRelativePath.split("/").length > 2;
    return isInSubfolder ? [] : [{ name: offered.name, open: async () => offered, handle: null }];
  }
  try {
    return await ("kind" in offered ? inHandle(offered) : inEntry(/** @type {FileSystemDirectoryEntry} */ (offered)));
  } catch {
    throw new Error(`the browser cannot look into ${offered.name}; choose the two files themselves`);
  }
}

/**
 * @param {Offered[]} offered
 * @param {Candidate[]} candidates
 */
function neitherFound(offered, candidates) {
  const isOneFile = offered.length === 1 && candidates[0]?.name === offered[0].name;
  const subject = offered.length === 1 ? `the folder ${offered[0].name} has` : "what you chose has";
  const problem = `${isOneFile ? `the file ${offered[0].name} is` : subject} neither ${NAMES.join(" nor ")}`;
  const isOld = candidates.some(({ name }) => name.toLowerCase() === "portal.dat");
  return new Error(isOld ? `${problem}; portal.dat may be from before 2005, and that format cannot be read` : problem);
}

/**
 * It is an error if neither is there.
 * @param {Offered[]} offered
 * @returns {Promise<(Found | null)[]>} in the order of NAMES
 */
export async function findFiles(offered) {
  const candidates = (await Promise.all(offered.map(candidatesIn))).flat();
  /** @param {string} wanted */
  const find = async (wanted) => {
    const match = candidates.find(({ name }) => name === wanted) ?? candidates.find(({ name }) => name.toLowerCase() === wanted);
    return match ? { file: await match.open(), handle: match.handle } : null;
  };
  const found = await Promise.all(NAMES.map(find));
  if (found.every((each) => !each)) throw neitherFound(offered, candidates);
  return found;
}
