// Games in IndexedDB, in format 1. If a write fails, the game stays in memory and the player is warned.

import { STORAGE_NAME } from "../site.js";

const VERSION = 1;

/**
 * @typedef {object} Entry A game in the list. It has either a save, or a seat on the server.
 * @property {string} id
 * @property {number} updated In milliseconds since 1970.
 * @property {import("../types.js").GameSummary} digest The summary. The name is part of the stored format.
 * @property {string} [token] The seat's token.
 * @property {import("../types.js").Side} [seat]
 */

/** Writes that failed, by id. `null` is a deletion. @type {Map<string, {entry: Entry, save?: string} | null>} */
const unsaved = new Map();

/** @template T @param {IDBRequest<T>} request @returns {Promise<T>} */
function promisify(request) {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

/** @type {Promise<IDBDatabase> | undefined} */
let opened;

async function open() {
  const request = indexedDB.open(STORAGE_NAME, VERSION);
  request.onupgradeneeded = () => {
    request.result.createObjectStore("entries", { keyPath: "id" });
    request.result.createObjectStore("saves");
  };
  const database = await promisify(request);
  database.onversionchange = () => database.close();
  return database;
}

/** @param {IDBTransactionMode} mode */
async function beginTransaction(mode) {
  opened ??= open();
  try {
    return (await opened).transaction(["entries", "saves"], mode);
  } catch (error) {
    // Safari closes the database under a page that has been asleep.
    opened = undefined;
    throw error;
  }
}

/** @template T @param {"entries" | "saves"} store @param {(store: IDBObjectStore) => IDBRequest<T>} query */
async function read(store, query) {
  const attempt = async () => promisify(query((await beginTransaction("readonly")).objectStore(store)));
  return attempt()
    .catch(attempt)
    .catch(() => undefined);
}

/** @param {string} id @param {{entry: Entry, save?: string} | null} game */
async function write(id, game) {
  const attempt = async () => {
    const transaction = await beginTransaction("readwrite");
    const [entries, saves] = [transaction.objectStore("entries"), transaction.objectStore("saves")];
    if (game) entries.put(game.entry);
    else entries.delete(id);
    if (game?.save) saves.put(game.save, id);
    else saves.delete(id);
    await new Promise((resolve, reject) => {
      transaction.oncomplete = resolve;
      transaction.onabort = reject;
    });
  };
  try {
    await attempt().catch(attempt);
    unsaved.delete(id);
  } catch {
    const advice = game?.entry.token
      ? "Keep your private link, from the game's menu."
      : "Export it from Your games to keep it.";
    if (game && !unsaved.has(id))
      postMessage({
        warning: `This browser's storage is full or refused, so this game will be lost when you close the page. ${advice}`,
      });
    unsaved.set(id, game);
  }
}

/** The most recently played first. @returns {Promise<Entry[]>} */
export async function entries() {
  const stored = /** @type {Entry[]} */ ((await read("entries", (store) => store.getAll())) ?? []);
  const inMemory = [...unsaved.values()].flatMap((game) => game?.entry ?? []);
  return [...stored.filter(({ id }) => !unsaved.has(id)), ...inMemory].sort((a, b) => b.updated - a.updated);
}

/** @param {string} id @returns {Promise<Entry | undefined>} */
export async function entry(id) {
  return unsaved.has(id) ? unsaved.get(id)?.entry : read("entries", (store) => store.get(id));
}

/** @param {string} id @returns {Promise<string | undefined>} */
export async function save(id) {
  return unsaved.has(id) ? unsaved.get(id)?.save : read("saves", (store) => store.get(id));
}

/** @param {Omit<Entry, "updated">} entry @param {string} [save] */
export function put(entry, save) {
  return write(entry.id, { entry: { ...entry, updated: Date.now() }, save });
}

/** Rewrites an entry without changing its save or its `updated` time. @param {Entry} entry */
export async function update(entry) {
  const stored = await save(entry.id);
  if (stored) await write(entry.id, { entry, save: stored });
}

/** @param {string} id */
export function remove(id) {
  return write(id, null);
}
