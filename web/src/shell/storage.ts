/** Saves, finished records and cached progress, in IndexedDB. docs/formats.md has the layout. */

import { type DBSchema, type IDBPDatabase, openDB } from "idb";
import type { GameRecord } from "../engine/types.ts";
import { token } from "./host.ts";
import { Store } from "./store.ts";

export interface Save {
  record: GameRecord;
  /** Milliseconds on the play clock. */
  played: number;
  /** When it was written, in milliseconds since 1970. */
  touched: number;
}

export interface CachedProgress {
  /** The key of the last record that the tally counts. */
  upto: number;
  tally: object | null;
  report: object;
}

interface Schema extends DBSchema {
  saves: { key: string; value: Save };
  records: { key: number; value: GameRecord; indexes: { id: string; game: string } };
  progress: { key: string; value: CachedProgress };
}

export const storageState = new Store({ failing: false });

/** What could not be written. It keeps the games playable for as long as the page is open. */
const unsaved = new Map<string, Save>();
export const unfiled: GameRecord[] = [];

let opening: Promise<IDBPDatabase<Schema>> | undefined;

async function attempt<T>(work: (db: IDBPDatabase<Schema>) => Promise<T>): Promise<T | undefined> {
  try {
    opening ??= openDB<Schema>("puzzlebox", 1, {
      upgrade(db) {
        db.createObjectStore("saves");
        db.createObjectStore("progress");
        const records = db.createObjectStore("records", { autoIncrement: true });
        records.createIndex("id", "id", { unique: true });
        records.createIndex("game", "game");
      },
      // A newer release in another tab wants to upgrade.
      blocking: () => void opening?.then((db) => db.close()),
    });
    return await work(await opening);
  } catch {
    // Safari drops the connection of a page that was in the background, so the next use reopens it.
    opening = undefined;
    storageState.set({ failing: true });
    return undefined;
  }
}

export async function loadSave(slot: string): Promise<Save | undefined> {
  return unsaved.get(slot) ?? attempt((db) => db.get("saves", slot));
}

/** Save a game, and in the same transaction file its record for good if it has just `finished`. */
export async function writeSave(slot: string, save: Save, finished: boolean): Promise<void> {
  const written = await attempt(async (db) => {
    const writing = db.transaction(["saves", "records"], "readwrite");
    const records = writing.objectStore("records");
    const file = async (record: GameRecord) => {
      const twin = await records.index("id").get(record.id);
      // Two tabs can each finish the same attempt in their own way.
      if (!twin) await records.add(record);
      else if (String(twin.moves) !== String(record.moves)) await records.add({ ...record, id: token() });
    };
    await Promise.all([writing.done, writing.objectStore("saves").put(save, slot), finished && file(save.record)]);
    return true;
  });
  if (written) {
    unsaved.delete(slot);
    if (storageState.value.failing && !unfiled.length) storageState.set({ failing: false });
  } else {
    unsaved.set(slot, save);
    if (finished) unfiled.push(save.record);
  }
}

/** Forget a save, unless another tab has played on from `record` meanwhile. */
export async function dropSave(slot: string, record: GameRecord): Promise<void> {
  unsaved.delete(slot);
  await attempt(async (db) => {
    const { store } = db.transaction("saves", "readwrite");
    if (JSON.stringify((await store.get(slot))?.record) === JSON.stringify(record)) await store.delete(slot);
  });
}

/** Keep a save that does not replay out of the way: a later release may be able to read it. */
export async function setAside(slot: string, save: Save): Promise<void> {
  await attempt((db) => db.put("saves", save, `damaged ${Date.now()} ${slot}`));
}

/** Up to `count` of a game's finished records whose keys come after `key`, and the last key read. */
export async function recordsAfter(game: string, key: number, count: number): Promise<[GameRecord[], number]> {
  const records: GameRecord[] = [];
  let last = key;
  await attempt(async (db) => {
    let cursor = await db.transaction("records").store.index("game").openCursor(game);
    if (cursor && cursor.primaryKey <= key) cursor = await cursor.continuePrimaryKey(game, key + 1);
    for (; cursor && records.length < count; cursor = await cursor.continue()) {
      records.push(cursor.value);
      last = cursor.primaryKey;
    }
  });
  return [records, last];
}

export function loadProgress(game: string): Promise<CachedProgress | undefined> {
  return attempt((db) => db.get("progress", game));
}

export async function writeProgress(game: string, progress: CachedProgress): Promise<void> {
  await attempt((db) => db.put("progress", progress, game));
}
