/** Saves, finished records and cached progress. */

import type { GameRecord } from "../engine/types.ts";
import { attempt, type CachedProgress, change, type Save, storageState, type Writing } from "./database.ts";
import { Store } from "./store.ts";

/** Why a game is being saved. */
export type Cause = "opened" | "played" | "finished";

/** The last save that this page has put in the outbox. */
export const departures = new Store<{ slot: string; save?: Save; finished?: boolean }>({ slot: "" });
/** Counts the times that history has come from elsewhere, or been `erased`. */
export const arrivals = new Store({ count: 0, erased: false });

/** What could not be written. It keeps the games playable for as long as the page is open. */
const unsaved = new Map<string, Save>();
export const unfiled: GameRecord[] = [];

export function dropUnwritten(): void {
  unsaved.clear();
  unfiled.length = 0;
}

export async function loadSave(slot: string): Promise<Save | undefined> {
  return unsaved.get(slot) ?? attempt((db) => db.get("saves", slot));
}

/**
 * Save a game, and in the same transaction file its record for good if it has just finished.
 * `save.touched` is what the page last knew; the new value is returned.
 */
export async function writeSave(slot: string, save: Save, cause: Cause): Promise<number> {
  const finished = cause === "finished";
  const written = await change(async (writing) => {
    // There may be room again for what could not be written before.
    for (const record of unfiled) await file(writing, record);
    for (const [other, kept] of unsaved) if (other !== slot) await writing.objectStore("saves").put(kept, other);
    const before = Number((await writing.objectStore("saves").get(slot))?.touched) || 0;
    if (cause === "opened" && before > save.touched) return save;
    // Play always makes the newest save, even after one from a device whose clock runs ahead.
    const stamped = cause === "opened" ? save : { ...save, touched: Math.max(Date.now(), before + 1) };
    await writing.objectStore("saves").put(stamped, slot);
    if (cause !== "opened") await writing.objectStore("outbox").put(stamped, slot);
    if (finished) await file(writing, save.record);
    return stamped;
  });
  if (written) {
    dropUnwritten();
    if (storageState.value.failing) storageState.set({ failing: false });
  } else {
    unsaved.set(slot, save);
    if (finished) unfiled.push(save.record);
  }
  if (cause !== "opened") departures.set({ slot, save: written, finished });
  return (written ?? save).touched;
}

/** Add a finished record and queue it for the server, unless it is there already. Says whether it was new. */
export async function file(writing: Writing, record: GameRecord): Promise<boolean> {
  const records = writing.objectStore("records");
  const twin = await records.index("id").get(record.id);
  if (twin) return !isSameGame(twin, record) && file(writing, renamed(record));
  await writing.objectStore("outbox").put(null, await records.add(record));
  return true;
}

export function isSameGame(one: GameRecord, other: GameRecord): boolean {
  return String(one.moves) === String(other.moves);
}

/** Two tabs or devices can each finish one attempt in their own way. Every device gives the second the same new id. */
function renamed(record: GameRecord): GameRecord {
  const hash = [...(record.id + record.moves)].reduce((sum, letter) => (31 * sum + letter.charCodeAt(0)) >>> 0, 0);
  return { ...record, id: `${record.id.slice(0, 50)}-${hash.toString(36)}` };
}

/** Forget a save, unless another tab has played on from `record` meanwhile. */
export async function dropSave(slot: string, record: GameRecord): Promise<void> {
  unsaved.delete(slot);
  await change(async (writing) => {
    const saves = writing.objectStore("saves");
    if (JSON.stringify((await saves.get(slot))?.record) === JSON.stringify(record)) await saves.delete(slot);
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

/** Beside each game's progress is that of them all: the streak. */
export const ALL_GAMES = "all";

export function loadProgress(game: string): Promise<CachedProgress | undefined> {
  return attempt((db) => db.get("progress", game));
}

export async function writeProgress(game: string, progress: CachedProgress): Promise<void> {
  await attempt((db) => db.put("progress", progress, game));
}
