/** The browser's database. docs/formats.md has its layout. */

import { type DBSchema, type IDBPDatabase, type IDBPTransaction, openDB } from "idb";
import type { GameRecord } from "../engine/types.ts";
import { Store } from "./store.ts";

export interface Save {
  record: GameRecord;
  /** Milliseconds on the play clock. */
  played: number;
  /** When a player last changed it, in milliseconds since 1970. Merely opening a game leaves this alone. */
  touched: number;
  /** Whether the game has begun and is not over. */
  underway: boolean;
}

export interface CachedProgress {
  /** The key of the last record that the tally counts. */
  upto: number;
  tally: object | null;
  report: object;
}

/** What the server made of a finished game. */
export interface Verdict {
  ranked: boolean;
  reason: string | null;
  board: string | null;
}

/** Whose history this is, and the positions of the last game and save that were fetched. */
export interface Bookmark {
  player: string;
  games: number;
  saves: number;
}

interface Schema extends DBSchema {
  saves: { key: string; value: Save; indexes: { touched: number } };
  records: { key: number; value: GameRecord; indexes: { id: string; game: string } };
  progress: { key: string; value: CachedProgress };
  /** What the server has yet to get: a record's key, or a slot with its save. */
  outbox: { key: number | string; value: Save | null };
  verdicts: { key: string; value: Verdict };
  sync: { key: "bookmark" | "enrolling"; value: Bookmark | number };
}

export const STORES = ["saves", "records", "progress", "outbox", "verdicts", "sync"] as const;

export type Writing = IDBPTransaction<Schema, typeof STORES, "readwrite">;

export const storageState = new Store({ failing: false });

let opening: Promise<IDBPDatabase<Schema>> | undefined;

/** Use the database. If it is blocked or full, the page says so and the result is undefined. */
export async function attempt<T>(work: (db: IDBPDatabase<Schema>) => Promise<T>): Promise<T | undefined> {
  try {
    opening ??= openDB<Schema>("puzzlebox", 1, {
      upgrade(db) {
        for (const name of ["progress", "outbox", "verdicts", "sync"] as const) db.createObjectStore(name);
        db.createObjectStore("saves").createIndex("touched", "touched");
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

/** Make changes all together or not at all, with no other tab's in between. */
export function change<T>(work: (writing: Writing) => Promise<T>): Promise<T | undefined> {
  return attempt(async (db) => {
    const writing = db.transaction(STORES, "readwrite");
    const working = work(writing);
    // An exception alone would not stop what was written before it from being committed.
    working.catch(() => writing.error ?? writing.abort()).catch(() => {});
    const [result] = await Promise.all([working, writing.done]);
    return result;
  });
}
