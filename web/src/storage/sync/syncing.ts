/** This device's side of syncing: what it has yet to send, and taking in what comes. */

import type { GameRecord, Saved } from "../../bridge/types.ts";
import { t } from "../../i18n/messages.ts";
import { SyncError } from "../../online/api.ts";
import type { Listed, ListedSave } from "../../online/routes.gen.ts";
import { change, read } from "../connection.ts";
import {
  type Bookmark,
  type Origin,
  type Outgoing,
  type Reading,
  type Save,
  type Spare,
  STORES,
  type Verdict,
  type Writing,
} from "../database.ts";
import { forgetNotes } from "../notes.ts";
import { baseOf, file, isFurther, isSameGame, reportExternalChange, unfiled } from "../games.ts";
import { migrateVerdicts } from "./migration.ts";
import { isCopy, verdictOf } from "../../features/sync/verdict.ts";

export interface SlotSave extends Save {
  slot: string;
}
export type FetchedGame = Omit<Listed, "record"> & { record: GameRecord };
export type FetchedSave = Omit<ListedSave, keyof Saved> & Saved;

const ENROLLING_MS = 8000;
/** The server keeps no more than these. */
const SAVES_KEPT = 200;

/** Null if there is none, and undefined if storage did not answer. */
export function loadBookmark(): Promise<Bookmark | null | undefined> {
  return read(bookmarkIn);
}

async function bookmarkIn(reading: Reading): Promise<Bookmark | null> {
  return ((await reading.objectStore("sync").get("bookmark")) as Bookmark | undefined) ?? null;
}

/** Make a change only if this is still the player: another tab may have deleted everything, or linked, meanwhile. */
function changeFor<T>(
  player: string,
  work: (writing: Writing, bookmark: Bookmark) => Promise<T>,
): Promise<T | undefined> {
  return change(async (writing) => {
    const bookmark = await bookmarkIn(writing);
    return bookmark?.player === player ? work(writing, bookmark) : undefined;
  });
}

export function loadSpare(): Promise<Spare | undefined> {
  return read(async (reading) => (await reading.objectStore("sync").get("spare")) as Spare | undefined);
}

export async function keepSpare(spare: Spare): Promise<void> {
  await change((writing) => writing.objectStore("sync").put(spare, "spare"));
}

/** The name that this device had is now somebody else's alone. */
export async function noteUnlinked(): Promise<void> {
  await change(async (writing) => {
    await writing.objectStore("sync").delete("name");
    await writing.objectStore("sync").delete("spare");
    await writing.objectStore("sync").put("unlinked", "origin");
  });
}

/** How this device came by games that another player has the ranks of, if it has any such. */
export function originOfCopies(): Promise<Origin | undefined> {
  return read(async (reading) => {
    const origin = (await reading.objectStore("sync").get("origin")) as Origin | undefined;
    return origin && (await reading.objectStore("verdicts").getAll()).some(isCopy) ? origin : undefined;
  });
}

export async function hasRecords(): Promise<boolean> {
  return Boolean(unfiled.length || (await read((reading) => reading.objectStore("records").count())));
}

/** Whether this tab may create the player. Two at once would make two, and Web Locks need HTTPS. */
export async function mayEnrol(): Promise<boolean> {
  const granted = await change(async (writing) => {
    const since = Date.now() - Number(await writing.objectStore("sync").get("enrolling"));
    if (Math.abs(since) < ENROLLING_MS) return false;
    await writing.objectStore("sync").put(Date.now(), "enrolling");
    return true;
  });
  return granted ?? true;
}

/** Begin with a player who may have none of this history: queue all of it, and fetch all of theirs. */
export async function startAfresh(player: string): Promise<Bookmark> {
  const bookmark = { player, games: 0, saves: 0 };
  await change(async (writing) => {
    const outbox = writing.objectStore("outbox");
    const keys = await writing.objectStore("records").getAllKeys();
    await Promise.all(keys.map((key) => outbox.put(null, key)));
    await writing.objectStore("sync").delete(IDBKeyRange.bound("base ", "base!"));
    const latest = (await savesIn(writing)).sort((one, other) => other.touched - one.touched).slice(0, SAVES_KEPT);
    for (const { slot, ...save } of latest) await outbox.put({ ...((await outbox.get(slot)) ?? save), base: 0 }, slot);
    await writing.objectStore("sync").put(bookmark, "bookmark");
  });
  return bookmark;
}

/** Erase every game from this device. Its settings stay. */
export async function forget(): Promise<void> {
  const done = await change((writing) => Promise.all(STORES.map((name) => writing.objectStore(name).clear())));
  forgetNotes();
  reportExternalChange(true);
  if (!done) throw new SyncError(t("this browser's storage does not answer"));
}

/** Take in a page of the player's finished games. Says whether any was news. */
export function takeGames(player: string, games: FetchedGame[]): Promise<boolean> {
  return takeIn(player, "games", games, async (writing, { record, ...result }) => {
    const records = writing.objectStore("records");
    const key = await records.index("id").getKey(record.id);
    const twin = key === undefined ? undefined : await records.get(key);
    await writing.objectStore("verdicts").put(verdictOf(result), record.id);
    if (key !== undefined) await writing.objectStore("outbox").delete(key);
    if (twin && isSameGame(twin, record)) return false;
    await records.put(record, key);
    if (twin) {
      // The ending that reached the server first keeps the id, and this device's becomes a game of its own.
      await file(writing, twin);
      await writing.objectStore("progress").delete(record.game);
    }
    return true;
  });
}

export function takeSaves(player: string, saves: FetchedSave[]): Promise<boolean> {
  return takeIn(player, "saves", saves, async (writing, save) => {
    const unsent = await writing.objectStore("outbox").get(save.slot);
    // Both have been played on. The server chooses between them when it is sent this device's.
    if (unsent && !(unsent.touched === save.touched && unsent.record.id === save.record.id)) return false;
    await writing.objectStore("outbox").delete(save.slot);
    const own = await writing.objectStore("saves").get(save.slot);
    const base = await baseOf(writing, save.slot);
    const isUnheardOf = own && Math.max(base, save.base ?? Infinity) < own.touched && own.touched < save.touched;
    // The server would have kept a further game that was played here, so it has lost it in a restore.
    if (isUnheardOf && isFurther(own, save)) {
      await writing.objectStore("outbox").put({ ...own, base }, save.slot);
      return false;
    }
    const isNews = await takeSave(writing, save);
    if (isNews || unsent) await writing.objectStore("sync").put(save.touched, `base ${save.slot}`);
    return isNews;
  });
}

/** Adopt a save if it is newer than this device's. Says whether that changed anything. */
export async function takeSave(
  writing: Writing,
  { slot, record, context, played, touched, underway }: SlotSave,
): Promise<boolean> {
  const saves = writing.objectStore("saves");
  const own = await saves.get(slot);
  if (touched <= (own?.touched ?? 0)) return false;
  // A daily's save is also its result. Any other that is not underway only ends the one before it.
  if (underway || record.options?.daily) await saves.put({ record, context, played, touched, underway }, slot);
  else if (own?.underway) await saves.delete(slot);
  else return false;
  return true;
}

async function takeIn<T extends { position: number; mark?: string }>(
  player: string,
  kind: "games" | "saves",
  page: T[],
  take: (writing: Writing, item: T) => Promise<boolean>,
): Promise<boolean> {
  const news = await changeFor(player, async (writing, bookmark) => {
    let news = false;
    for (const item of page) news = (await take(writing, item)) || news;
    const { position = bookmark[kind], mark } = page.at(-1) ?? {};
    await writing
      .objectStore("sync")
      .put({ ...bookmark, [kind]: position, mark: laterMark(bookmark.mark, mark) }, "bookmark");
    return news;
  });
  return news ?? false;
}

/** A mark begins with its game's position. */
export function laterMark(one?: string, other?: string): string | undefined {
  return Number.parseInt(other ?? "0", 10) > Number.parseInt(one ?? "0", 10) ? other : one;
}

/** The outbox's keys: records in the order in which they were finished, and then slots. */
export async function waiting(): Promise<(number | string)[]> {
  return (await read((reading) => reading.objectStore("outbox").getAllKeys())) ?? [];
}

export function unsentRecord(key: number): Promise<GameRecord | undefined> {
  return read(async (reading) =>
    (await reading.objectStore("outbox").getKey(key)) ? reading.objectStore("records").get(key) : undefined,
  );
}

export async function unsentSave(slot: string): Promise<Outgoing | undefined> {
  return (await read((reading) => reading.objectStore("outbox").get(slot))) ?? undefined;
}

/** The record leaves the outbox as its mark is noted, so that no restore of the server can go unnoticed. */
export async function recordSent(
  player: string,
  key: number,
  id: string,
  verdict: Verdict,
  mark?: string,
): Promise<void> {
  await changeFor(player, async (writing, bookmark) => {
    await writing.objectStore("sync").put({ ...bookmark, mark: laterMark(bookmark.mark, mark) }, "bookmark");
    await writing.objectStore("outbox").delete(key);
    if (await writing.objectStore("records").getKey(key)) await writing.objectStore("verdicts").put(verdict, id);
  });
}

/** Take a save out of the outbox, unless it has been played on meanwhile. */
export async function saveSent(
  player: string,
  slot: string,
  { touched }: Save,
  position: number | null,
): Promise<void> {
  await changeFor(player, async (writing, bookmark) => {
    if (position) await writing.objectStore("sync").put({ ...bookmark, sent: position }, "bookmark");
    const outbox = writing.objectStore("outbox");
    if ((await outbox.get(slot))?.touched === touched) await outbox.delete(slot);
  });
}

export async function loadVerdict(id: string): Promise<Verdict | undefined> {
  await migrateVerdicts();
  return read((reading) => reading.objectStore("verdicts").get(id));
}

/** The saves that a player has played on. */
export async function savesIn(reading: Reading): Promise<SlotSave[]> {
  const store = reading.objectStore("saves");
  const [slots, saves] = await Promise.all([store.getAllKeys(), store.getAll()]);
  return saves
    .map((save, n) => ({ ...save, slot: slots[n] as string }))
    .filter(({ slot, touched }) => touched > 0 && !slot.startsWith("damaged"));
}
