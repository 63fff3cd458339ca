// The data folder in IndexedDB: the desktop's files, each under its path.

import { tell } from "./messages.js";

/** @typedef {[path: string, bytes: Uint8Array]} StoredFile */

const FILES = "files";

/**
 * @template T
 * @param {IDBRequest<T>} request
 * @returns {Promise<T>}
 */
function resultOf(request) {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

export class Store {
  /** @type {IDBDatabase | undefined} */
  #database;
  #wasFull = false;
  /** Paths that wait to be removed, and have not been written again since. @type {Set<string>} */
  #toRemove = new Set();

  /**
   * Opens the store and reads all that it has. If that fails, nothing is ever written, since it
   * might replace what could not be read.
   * @returns {Promise<StoredFile[]>}
   */
  async open() {
    const request = indexedDB.open("twincade", 1);
    request.onupgradeneeded = () => request.result.createObjectStore(FILES);
    const database = await resultOf(request);
    const files = database.transaction(FILES).objectStore(FILES);
    const [paths, contents] = await Promise.all([
      resultOf(files.getAllKeys()),
      resultOf(files.getAll()),
    ]);
    this.#database = database;
    return paths.map((path, index) => [String(path), contents[index]]);
  }

  close() {
    this.#database?.close();
    this.#database = undefined;
  }

  /**
   * Writes files, all or none, and then removes others. It answers once done, or says why not.
   * @param {[path: string, bytes: Uint8Array | undefined][]} changes
   * @returns {Promise<string | undefined>} The name of the browser's error.
   */
  async commit(changes) {
    const fault = await this.#write(changes).catch((error) => String(error?.name));
    const isFull = fault === "QuotaExceededError";
    if (isFull && !this.#wasFull) tell("storage-full");
    this.#wasFull = isFull;
    return fault;
  }

  /**
   * Removes nothing until the rest is written. On a page that is closing, WebKit commits a
   * transaction's removals without its writes, which would take a journal and leave the old save.
   * @param {[path: string, bytes: Uint8Array | undefined][]} changes
   * @returns {Promise<undefined>}
   */
  async #write(changes) {
    await this.#transact((files) => {
      for (const [path, bytes] of changes) {
        if (bytes) {
          files.put(bytes, path);
          this.#toRemove.delete(path);
        } else this.#toRemove.add(path);
      }
    });
    const unwanted = changes.filter(([path, bytes]) => !bytes && this.#toRemove.delete(path));
    if (unwanted.length === 0) return;
    await this.#transact((files) => {
      for (const [path] of unwanted) files.delete(path);
    });
  }

  /**
   * @param {(files: IDBObjectStore) => void} change
   * @returns {Promise<void>}
   */
  #transact(change) {
    return new Promise((resolve, reject) => {
      if (!this.#database) throw new DOMException("", "NotAllowedError");
      const transaction = this.#database.transaction(FILES, "readwrite", { durability: "strict" });
      transaction.oncomplete = () => resolve();
      transaction.onabort = () => reject(transaction.error);
      change(transaction.objectStore(FILES));
      // A page that is closing would not live to see it commit by itself.
      transaction.commit();
    });
  }
}
