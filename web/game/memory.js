// Remembering where the game's files are. Only handles are stored, never what the files hold.
// Storage may be forbidden, and the page works without it.

const STORE = "game";
const KEY = "handles";

/**
 * @param {IDBRequest} request
 * @returns {Promise<any>}
 */
const resultOf = (request) =>
  new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });

/** @param {(store: IDBObjectStore) => IDBRequest} use */
async function withStore(use) {
  try {
    const opening = indexedDB.open("slopelab");
    opening.onupgradeneeded = () => opening.result.createObjectStore(STORE);
    /** @type {IDBDatabase} */
    const database = await resultOf(opening);
    return await resultOf(use(database.transaction(STORE, "readwrite").objectStore(STORE))).finally(() => database.close());
  } catch {
    return null;
  }
}

/** @returns {Promise<FileSystemHandle[]>} */
export const recallHandles = async () => (await withStore((store) => store.get(KEY))) ?? [];

/**
 * @param {FileSystemHandle[]} handles none, to forget
 * @returns {Promise<boolean>} whether the browser keeps them
 */
export const storeHandles = async (handles) => (await withStore((store) => store.put(handles, KEY))) !== null && handles.length > 0;
