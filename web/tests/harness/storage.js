/** What a browser stores, and the ways in which that fails. */

import { IDBFactory } from "fake-indexeddb";
import "fake-indexeddb/auto";
import { openDB } from "idb";

const NAME = "puzzlebox";

/** A profile's IndexedDB. */
export class Disk {
  /** Any storage throws as soon as it is named, as where a site's data is blocked. */
  isBlocked = false;
  isFull = false;
  /** No new connection opens. */
  isRefusing = false;
  refusals = 0;
  /** The pages' transactions and openings that have begun and not ended. */
  unended = 0;
  #factory = new IDBFactory();
  #connections = [];
  #isLocked = false;

  get isBusy() {
    return this.unended > 0 && !this.#isLocked;
  }

  /** What a page knows as `indexedDB`. */
  indexedDB = {
    open: (...given) => {
      if (this.isBlocked) throw new DOMException("blocked", "SecurityError");
      if (this.isRefusing && ++this.refusals) throw new DOMException("The connection was lost", "UnknownError");
      const opening = this.#count(this.#factory.open(...given), "success", "error");
      opening.addEventListener("success", () => this.#watch(opening.result));
      return opening;
    },
    deleteDatabase: (name) => this.#count(this.#factory.deleteDatabase(name), "success", "error"),
  };

  /** Everything in one of the stores. */
  stored(store, scope = NAME) {
    return this.#use((database) => database.getAll(store), scope);
  }

  async names() {
    return (await this.#factory.databases()).map(({ name }) => name);
  }

  /** File finished records, in a database that a page has already made. */
  file(records) {
    return this.#use((database) => Promise.all(records.map((record) => database.add("records", record))));
  }

  /** Make the database as the first release did, with these contents. */
  plant({ version, records, saves, progress, outbox, verdicts, sync }) {
    const upgrade = (database) => {
      for (const [name, entries] of Object.entries({ saves, progress, outbox, verdicts, sync })) {
        const store = database.createObjectStore(name);
        if (name === "saves") store.createIndex("touched", "touched");
        for (const [key, value] of Object.entries(entries)) store.put(value, Number(key) || key);
      }
      const store = database.createObjectStore("records", { autoIncrement: true });
      store.createIndex("id", "id", { unique: true });
      store.createIndex("game", "game");
      for (const record of records) store.add(record);
    };
    return this.#use(async () => {}, NAME, version, { upgrade });
  }

  /** Close the pages' connections, as Safari does. */
  drop() {
    for (const connection of this.#connections.splice(0)) connection.close();
  }

  /** Hold every lock, as a page that WebKit has frozen in the middle of a write does. */
  lock() {
    return this.#use(async (database) => {
      const saves = database.transaction([...database.objectStoreNames], "readwrite").objectStore("saves");
      await saves.count();
      this.#isLocked = true;
      const hold = async () => {
        while (this.#isLocked) await saves.count();
      };
      hold();
    });
  }

  unlock() {
    this.#isLocked = false;
  }

  async #use(work, name = NAME, ...opening) {
    globalThis.indexedDB = this.#factory;
    const database = await openDB(name, ...opening);
    return work(database).finally(() => database.close());
  }

  #count(target, ...ends) {
    this.unended++;
    new Promise((done) => ends.map((end) => target.addEventListener(end, done))).then(() => this.unended--);
    return target;
  }

  #watch(connection) {
    this.#connections.push(connection);
    const begin = connection.transaction.bind(connection);
    connection.transaction = (...given) => {
      const transaction = this.#count(begin(...given), "complete", "abort");
      if (this.isFull) {
        const refuse = () => {
          throw new DOMException("full", "QuotaExceededError");
        };
        for (const name of transaction.objectStoreNames)
          Object.assign(transaction.objectStore(name), { put: refuse, add: refuse });
      }
      return transaction;
    };
  }
}

/** A `localStorage` or a `sessionStorage`. */
export function webStorage() {
  return Object.create({
    getItem(key) {
      return Object.hasOwn(this, key) ? this[key] : null;
    },
    setItem(key, value) {
      this[key] = String(value);
    },
    removeItem(key) {
      delete this[key];
    },
  });
}
