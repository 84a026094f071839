/** Saves, finished records and cached progress. */

import { isRecord } from "../bridge/shape.ts";
import type { GameRecord } from "../bridge/types.ts";
import { Store } from "../platform/store.ts";
import { change, read, storageState } from "./connection.ts";
import type { CachedProgress, Outgoing, Save, Writing } from "./database.ts";

/** Why a game is being saved. One that is merely "open" is not news: it goes to no server, and yields to any play. */
export type Cause = "open" | "played" | "finished";

/**
 * `known` is the `touched` of the last save in its slot that the page has shown or written.
 * A save is `blind` if its slot could not be read when its game was opened.
 */
type Written = Save & { known: number; blind: boolean };

/** Every page secures left games as it opens, so any that is not secured is among the latest few. */
const LATEST_LEFT = 3;

/** What this page last put in the outbox. */
export const lastQueued = new Store<{ slot: string; save?: Outgoing; finished?: boolean }>({ slot: "" });
/** Counts the times that games have come from another tab, a device or a file, or been `erased`. */
export const externalChanges = new Store({ count: 0, erased: false });

/** What could not be written. It keeps the games playable for as long as the page is open. */
const unsaved = new Map<string, Written>();
export const unfiled: GameRecord[] = [];

/** The progress that this page last read, for when storage does not answer. */
const lastProgress = new Map<string, CachedProgress>();

const tabs = new BroadcastChannel("puzzlebox");
tabs.onmessage = ({ data }) => noteExternalChange(data);

function noteExternalChange(erased: boolean): void {
  if (erased) {
    unsaved.clear();
    unfiled.length = 0;
    lastProgress.clear();
  }
  externalChanges.set({ count: externalChanges.value.count + 1, erased });
}

/** Tell this page, and the other tabs, that the stored games have changed under them. */
export function reportExternalChange(erased = false): void {
  noteExternalChange(erased);
  tabs.postMessage(erased);
}

// When storage answers again, write what waits, and read what could not be read.
let wasUnreadable = false;
storageState.watch(async ({ unreadable }) => {
  const isBack = wasUnreadable && !unreadable;
  wasUnreadable = unreadable;
  if (!isBack) return;
  await withUnwritten(async () => true);
  noteExternalChange(false);
});

/** Null if there is none, and undefined if storage could not be read. */
export async function loadSave(slot: string): Promise<Save | null | undefined> {
  return unsaved.get(slot) ?? read(async (reading) => (await reading.objectStore("saves").get(slot)) ?? null);
}

/**
 * Save a game, and in the same transaction file its record for good if it has just finished.
 * Returns the save's new `touched`, or undefined if the slot has a game which it must not replace.
 */
export async function writeSave(
  slot: string,
  save: Omit<Written, "touched">,
  cause: Cause,
): Promise<number | undefined> {
  if (cause === "open") {
    await withUnwritten(async (writing) => {
      const { blind: _, known, ...plain } = save;
      if ((await lastTouched(writing, slot)) <= known)
        await writing.objectStore("saves").put({ ...plain, touched: known }, slot);
      return true;
    });
    return save.known;
  }
  const finished = cause === "finished";
  const played = { ...save, touched: Math.max(Date.now(), save.known + 1) };
  const written = await withUnwritten(async (writing) => {
    if (finished) await file(writing, save.record);
    return putPlayed(writing, slot, played);
  });
  if (written === undefined) {
    unsaved.set(slot, played);
    if (finished) unfiled.push(save.record);
  }
  lastQueued.set({ slot, save: written ?? undefined, finished });
  if (finished) tabs.postMessage(false);
  return written === null ? undefined : (written ?? played).touched;
}

/** File what a game has earned so far, as a finished record of its own. The game stays saved as it is. */
export async function secure({ context }: Pick<Save, "context">): Promise<void> {
  const interim = context?.interim;
  if (!isRecord(interim) || (await loadRecord(interim.id))) return;
  if ((await withUnwritten((writing) => file(writing, interim))) === undefined) unfiled.push(interim);
  lastQueued.set({ save: undefined, finished: true });
}

/** Secure the games that the player has walked away from, however they left. `playing` is the attempt still on show. */
export async function secureLeftGames(playing?: string | null): Promise<void> {
  const latest = await read(async (reading) => {
    const saves: Save[] = [];
    let cursor = await reading.objectStore("saves").index("touched").openCursor(null, "prev");
    for (; cursor && saves.length < LATEST_LEFT; cursor = await cursor.continue()) saves.push(cursor.value);
    return saves;
  });
  for (const save of [...unsaved.values(), ...(latest ?? [])]) if (save.record?.id !== playing) await secure(save);
}

export async function loadRecord(id: string): Promise<GameRecord | undefined> {
  const own = unfiled.find((record) => record.id === id);
  return own ?? read((reading) => reading.objectStore("records").index("id").get(id));
}

/** Make a change, and with it write what could not be written before: there may be room again. */
async function withUnwritten<T>(work: (writing: Writing) => Promise<T>): Promise<T | undefined> {
  const [saves, records] = [[...unsaved], [...unfiled]];
  const result = await change(async (writing) => {
    for (const record of records) await file(writing, record);
    for (const [slot, save] of saves) await putPlayed(writing, slot, save);
    return work(writing);
  });
  if (result === undefined) return undefined;
  for (const [slot, save] of saves) if (unsaved.get(slot) === save) unsaved.delete(slot);
  unfiled.splice(0, unfiled.length, ...unfiled.filter((record) => !records.includes(record)));
  if (storageState.value.failing) storageState.set({ failing: false });
  return result;
}

/**
 * Play makes the newest save, even after one from a device whose clock runs ahead. But a save that was held up,
 * by a failure or in a frozen page, yields to play that has come since. A blind one never replaces another game,
 * nor does any replace a further game that its page has not shown. Null is returned then.
 */
async function putPlayed(writing: Writing, slot: string, { known, blind, ...save }: Written): Promise<Outgoing | null> {
  const stored = await writing.objectStore("saves").get(slot);
  if (stored && ((blind && isAnotherUnderway(stored, save)) || (stored.touched > known && isFurther(stored, save))))
    return null;
  const before = Number(stored?.touched) || 0;
  if (save.touched < before && before <= Date.now()) return save;
  const stamped = { ...save, touched: Math.max(save.touched, before + 1) };
  await writing.objectStore("saves").put(stamped, slot);
  const outgoing = { ...stamped, base: await baseOf(writing, slot) };
  await writing.objectStore("outbox").put(outgoing, slot);
  return outgoing;
}

/** Whether moves would be lost if `other` replaced `save`. A finish loses nothing of its own attempt, or of a daily. */
export function isFurther(save: Save, other: Save): boolean {
  const [ours, theirs] = [save.underway ? (save.record?.moves?.length ?? 0) : 0, other.record?.moves?.length ?? 0];
  if (other.underway || !theirs) return ours > theirs;
  return ours > 0 && save.record.id !== other.record.id && !other.record.options?.daily;
}

export function isAnotherUnderway(stored: Save, own: Pick<Save, "record">): boolean {
  return stored.underway && stored.record?.id !== own.record.id;
}

/** The `touched` of the last save that was fetched for a slot, or 0. */
export async function baseOf(writing: Writing, slot: string): Promise<number> {
  return Number(await writing.objectStore("sync").get(`base ${slot}`)) || 0;
}

async function lastTouched(writing: Writing, slot: string): Promise<number> {
  return Number((await writing.objectStore("saves").get(slot))?.touched) || 0;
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
  const key = `damaged ${Date.now()} ${slot}`;
  await change((writing) => writing.objectStore("saves").put(save, key));
}

/** Up to `count` of a game's finished records whose keys come after `key`, and the last key read. */
export async function recordsAfter(game: string, key: number, count: number): Promise<[GameRecord[], number]> {
  const found = await read<[GameRecord[], number]>(async (reading) => {
    const records: GameRecord[] = [];
    let last = key;
    let cursor = await reading.objectStore("records").index("game").openCursor(game);
    if (cursor && cursor.primaryKey <= key) cursor = await cursor.continuePrimaryKey(game, key + 1);
    for (; cursor && records.length < count; cursor = await cursor.continue()) {
      records.push(cursor.value);
      last = cursor.primaryKey;
    }
    return [records, last];
  });
  return found ?? [[], key];
}

/** Beside each game's progress is that of them all: the streak. */
export const ALL_GAMES = "all";

export async function loadProgress(game: string): Promise<CachedProgress | undefined> {
  const stored = await read(async (reading) => (await reading.objectStore("progress").get(game)) ?? null);
  if (stored) lastProgress.set(game, stored);
  return stored === undefined ? lastProgress.get(game) : (stored ?? undefined);
}

export async function writeProgress(game: string, progress: CachedProgress): Promise<void> {
  if (await change((writing) => writing.objectStore("progress").put(progress, game))) lastProgress.set(game, progress);
}
