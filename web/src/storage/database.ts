/** The browser's database. docs/programmers/formats.md has its layout. */

import { type DBSchema, type IDBPDatabase, type IDBPTransaction, openDB } from "idb";
import type { GameRecord, Habit, Report, Said, Saved } from "../bridge/types.ts";

export interface Save extends Saved {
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
  /** The address of the rules that made it. Another release's may count the same games otherwise. */
  rules?: string;
  tally: Record<string, unknown> | null;
  /** A report from an earlier release may lack keys. */
  report: Partial<Report & Habit>;
}

/** What the server made of a finished game. */
export interface Verdict extends Partial<Said> {
  ranked: boolean;
  /** The English of the message that says why it has no rank. */
  reason: string | null;
  board: string | null;
  /** The server would not take the record at all. */
  refused?: boolean;
}

/** Whose history this is, and the positions of the last game and save that were fetched. */
export interface Bookmark {
  player: string;
  games: number;
  saves: number;
  /** The latest moment of that history which this device knows of, by fetching or by sending. */
  mark?: string;
  /** The position of the last save that was sent. */
  sent?: number;
}

/** The player's name. One that is `wanted` came in a file or was chosen with no server at hand, and the server has yet to be told it. */
export interface Name {
  text: string;
  chosen: boolean;
  wanted?: boolean;
  /** It was chosen by a player who had been told that anyone can see it. */
  isPublic?: boolean;
  /** It came in a file, and nobody chose it. Null if the file does not say. */
  madeUp?: boolean | null;
  offer?: NameOffer;
}

/** Another name, which the player has yet to decide about: one that is not known to be public, or one that was refused. */
export interface NameOffer {
  text: string;
  refusal?: Said & { detail: string };
  isDismissed?: boolean;
}

/** The device's token, from which a lost cookie is made again. */
export interface Spare {
  player: string;
  token: string;
}

/** How this device came to have games that are another player's: from a file, or by being cut off from them. */
export type Origin = "imported" | "unlinked";

/** A save on its way to the server. `base` is the `touched` of the last one that was fetched for its slot. */
export type Outgoing = Save & { base?: number };

interface Schema extends DBSchema {
  saves: { key: string; value: Save; indexes: { touched: number } };
  records: { key: number; value: GameRecord; indexes: { id: string; game: string } };
  progress: { key: string; value: CachedProgress };
  /** What the server has yet to get: a record's key, or a slot with its save. */
  outbox: { key: number | string; value: Outgoing | null };
  verdicts: { key: string; value: Verdict };
  sync: {
    key: "bookmark" | "enrolling" | "format" | "name" | "origin" | "spare" | `base ${string}`;
    value: Bookmark | Name | Origin | Spare | number;
  };
}

export const STORES = ["saves", "records", "progress", "outbox", "verdicts", "sync"] as const;

export type Database = IDBPDatabase<Schema>;
export type Reading = IDBPTransaction<Schema, typeof STORES, IDBTransactionMode>;
export type Writing = IDBPTransaction<Schema, typeof STORES, "readwrite">;

/** `onUpgrade` is given the transaction that makes the stores, if they have yet to be made. */
export function openDatabase(name: string, onUpgrade: (transaction: { abort(): void }) => void): Promise<Database> {
  return openDB<Schema>(name, 1, {
    upgrade(db, _old, _new, transaction) {
      onUpgrade(transaction);
      // A failure is reported by the opening itself.
      transaction.done.catch(() => {});
      for (const store of ["progress", "outbox", "verdicts", "sync"] as const) db.createObjectStore(store);
      db.createObjectStore("saves").createIndex("touched", "touched");
      const records = db.createObjectStore("records", { autoIncrement: true });
      records.createIndex("id", "id", { unique: true });
      records.createIndex("game", "game");
    },
  });
}
