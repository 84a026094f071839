/** A player's saves and finished records. What cannot be written is held for as long as the page is open. */

import { signal } from "@preact/signals";
import { isRecord } from "../bridge/shape.ts";
import type { GameRecord } from "../bridge/types.ts";
import { winner } from "./conflicts.ts";
import type { Connection } from "./connection.ts";
import type { Outgoing, Reading, Save, Writing } from "./database.ts";
import { readJson, writeJson } from "./preferences.ts";
import { file } from "./records.ts";

/** Why a game is being saved. One that is merely "open" is not news: it goes to no server, and yields to any play. */
export type Cause = "open" | "played" | "finished";

/** `known` is the `touched` of the last save in its slot that the page has shown or written. */
type Written = Save & { known: number; wasUnreadable: boolean };

/** Every page files left games as it opens, so any that is not filed is among the latest few. */
const LATEST_LEFT = 3;

export class Games {
  /** What this page last put in the outbox. */
  readonly lastQueued = signal<{ slot?: string; save?: Outgoing; finished?: boolean }>({});
  /** It changes whenever games come from another tab, a device or a file, or are `erased`. */
  readonly news = signal<{ erased: boolean } | undefined>();
  readonly unfiled: GameRecord[] = [];
  private readonly unsaved = new Map<string, Written>();
  private readonly tabs: BroadcastChannel;
  /** A key of localStorage, which has a finish until the database does: a reload cuts a transaction short. */
  private readonly lastFinish: string;

  constructor(
    readonly database: Connection,
    scope: string,
  ) {
    this.lastFinish = `${scope}:finish`;
    const { slot, save } = readJson<{ slot: string; save: Written }>("localStorage", this.lastFinish) ?? {};
    if (slot && isRecord(save?.record)) this.hold(slot, save, true);
    this.tabs = new BroadcastChannel(scope);
    this.tabs.onmessage = ({ data }) => this.hear(data);
    // When storage answers again, write what waits, and read what could not be read.
    database.isUnreadable.subscribe(async (isUnreadable) => {
      if (isUnreadable || !database.isFailing.peek()) return;
      await this.withUnwritten(async () => true);
      this.hear(false);
    });
  }

  /** Tell this page, and the other tabs, that the stored games have changed under them. */
  announce(erased = false): void {
    this.hear(erased);
    this.tabs.postMessage(erased);
  }

  /** Null if there is none, and undefined if storage could not be read. */
  async loadSave(slot: string): Promise<Save | null | undefined> {
    const load = async (reading: Reading) => (await reading.objectStore("saves").get(slot)) ?? null;
    return this.unsaved.get(slot) ?? this.database.read(load);
  }

  /** The saves whose slots begin with some text. */
  loadSaves(prefix: string): Promise<SlotSave[] | undefined> {
    return this.database.read((reading) => savesIn(reading, prefix));
  }

  async loadRecord(id: string): Promise<GameRecord | undefined> {
    const own = this.unfiled.find((record) => record.id === id);
    return own ?? this.database.read((reading) => reading.objectStore("records").index("id").get(id));
  }

  async hasRecords(): Promise<boolean> {
    const count = (reading: Reading) => reading.objectStore("records").count();
    return Boolean(this.unfiled.length || (await this.database.read(count)));
  }

  /**
   * Save a game, and in the same transaction file its record for good if it has just finished.
   * Returns the save's new `touched`, or undefined if the slot has a game which it must not replace.
   */
  async writeSave(slot: string, save: Omit<Written, "touched">, cause: Cause): Promise<number | undefined> {
    if (cause === "open") {
      const { wasUnreadable: _, known, ...plain } = save;
      await this.withUnwritten(async (writing) => {
        const saves = writing.objectStore("saves");
        if (!(((await saves.get(slot))?.touched as number) > known))
          await saves.put({ ...plain, touched: known }, slot);
        return true;
      });
      return known;
    }
    const finished = cause === "finished";
    const played = { ...save, touched: Math.max(Date.now(), save.known + 1) };
    if (finished) writeJson("localStorage", this.lastFinish, { slot, save: played });
    const written = await this.withUnwritten(async (writing) => {
      if (finished) await file(writing, save.record);
      return putPlayed(writing, slot, played);
    });
    if (written === undefined) this.hold(slot, played, finished);
    else if (finished) writeJson("localStorage", this.lastFinish, {});
    this.lastQueued.value = { slot, save: written ?? undefined, finished };
    if (finished) this.tabs.postMessage(false);
    return written === null ? undefined : (written ?? played).touched;
  }

  /** File what a game has earned so far, as a finished record of its own. The game stays saved as it is. */
  async fileInterim({ context }: Pick<Save, "context">): Promise<void> {
    const interim = context?.interim;
    if (!isRecord(interim) || (await this.loadRecord(interim.id))) return;
    if ((await this.withUnwritten((writing) => file(writing, interim))) === undefined) this.unfiled.push(interim);
    this.lastQueued.value = { finished: true };
  }

  /** Do that for the games that the player has walked away from. `playing` is the attempt that is still on show. */
  async fileLeft(playing?: string | null): Promise<void> {
    if (this.unfiled.length) await this.withUnwritten(async () => true);
    const latest = (await this.database.read((reading) => latestSaves(reading, LATEST_LEFT))) ?? [];
    for (const save of [...this.unsaved.values(), ...latest])
      if (save.record?.id !== playing) await this.fileInterim(save);
  }

  /** Forget a save, unless another tab has played on from `record` meanwhile. */
  async dropSave(slot: string, record: GameRecord): Promise<void> {
    this.unsaved.delete(slot);
    await this.database.change(async (writing) => {
      const saves = writing.objectStore("saves");
      if (JSON.stringify((await saves.get(slot))?.record) === JSON.stringify(record)) await saves.delete(slot);
    });
  }

  /** Keep a save that does not replay out of the way: a later release may be able to read it. */
  async setAside(slot: string, save: Save): Promise<void> {
    const key = `damaged ${Date.now()} ${slot}`;
    await this.database.change((writing) => writing.objectStore("saves").put(save, key));
  }

  private hold(slot: string, save: Written, isFinished: boolean): void {
    this.unsaved.set(slot, save);
    if (isFinished) this.unfiled.push(save.record);
  }

  private hear(erased: boolean): void {
    if (erased) {
      writeJson("localStorage", this.lastFinish, {});
      this.unsaved.clear();
      this.unfiled.length = 0;
    }
    this.news.value = { erased };
  }

  /** Make a change, and with it write what could not be written before: there may be room again. */
  private async withUnwritten<T>(work: (writing: Writing) => Promise<T>): Promise<T | undefined> {
    const { unsaved, unfiled } = this;
    const [saves, records] = [[...unsaved], [...unfiled]];
    const result = await this.database.change(async (writing) => {
      for (const record of records) await file(writing, record);
      for (const [slot, save] of saves) await putPlayed(writing, slot, save);
      return work(writing);
    });
    if (result === undefined) return undefined;
    for (const [slot, save] of saves) if (unsaved.get(slot) === save) unsaved.delete(slot);
    unfiled.splice(0, unfiled.length, ...unfiled.filter((record) => !records.includes(record)));
    if (records.length) writeJson("localStorage", this.lastFinish, {});
    this.database.isFailing.value = false;
    return result;
  }
}

/** A level that the player has made or been sent is kept as a save, in a slot that begins so. */
export const LEVEL = "level ";

/** One that has been deleted is no longer `underway`, which is how the player's other devices hear of that. */
export async function levelsIn(reading: Reading, game = ""): Promise<SlotSave[]> {
  return (await savesIn(reading, LEVEL + game)).filter(({ underway }) => underway);
}

export interface SlotSave extends Save {
  slot: string;
}

export async function savesIn(reading: Reading, prefix = ""): Promise<SlotSave[]> {
  const [store, range] = [reading.objectStore("saves"), IDBKeyRange.bound(prefix, `${prefix}~`)];
  const [slots, saves] = await Promise.all([store.getAllKeys(range), store.getAll(range)]);
  return saves.map((save, n) => ({ ...save, slot: slots[n] as string })).filter(isSound);
}

/** The games that were played on last, the latest first. */
export async function latestSaves(reading: Reading, count: number): Promise<SlotSave[]> {
  const saves: SlotSave[] = [];
  let cursor = await reading.objectStore("saves").index("touched").openCursor(null, "prev");
  for (; cursor && saves.length < count; cursor = await cursor.continue())
    if (!cursor.primaryKey.startsWith(LEVEL)) saves.push({ ...cursor.value, slot: cursor.primaryKey });
  return saves.filter(isSound);
}

/** The `touched` of the last save that was fetched for a slot, or 0. */
export async function baseOf(writing: Writing, slot: string): Promise<number> {
  return Number(await writing.objectStore("sync").get(`base ${slot}`)) || 0;
}

export function isAnotherUnderway(stored: Save, own: Pick<Save, "record">): boolean {
  return stored.underway && stored.record?.id !== own.record.id;
}

function isSound({ slot }: SlotSave): boolean {
  return !slot.startsWith("damaged");
}

/**
 * Play makes the newest save, even after one from a device whose clock runs ahead. But a save that was held up, by a
 * failure or in a frozen page, yields to play that has come since. Null is returned for one that must not replace the
 * slot's game: a further one that its page has not shown, or any other if its page could not read the slot.
 */
async function putPlayed(writing: Writing, slot: string, written: Written): Promise<Outgoing | null> {
  const { known, wasUnreadable, ...save } = written;
  const stored = await writing.objectStore("saves").get(slot);
  const before = Number(stored?.touched) || 0;
  const stamped = { ...save, touched: Math.max(save.touched, before + 1) };
  if (stored && wasUnreadable && isAnotherUnderway(stored, save)) return null;
  if (winner(stored, stamped, before > known) === stored) return null;
  if (save.touched < before && before <= Date.now()) return save;
  await writing.objectStore("saves").put(stamped, slot);
  const outgoing = { ...stamped, base: await baseOf(writing, slot) };
  await writing.objectStore("outbox").put(outgoing, slot);
  return outgoing;
}
