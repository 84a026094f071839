import type { GameRecord } from "../../bridge/types.ts";
import { winner } from "../conflicts.ts";
import type { Connection } from "../connection.ts";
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
import { baseOf, latestSaves, levelsIn, type SlotSave } from "../games.ts";
import { file, isSameGame } from "../records.ts";
import { migrateVerdicts } from "./migration.ts";

export type FetchedGame = { record: GameRecord; verdict: Verdict; position: number; mark: string };
export type FetchedSave = SlotSave & Outgoing & { position: number };

const ENROLLING_MS = 8000;
/** The server keeps no more than these. */
const SAVES_KEPT = 200;

export class Syncing {
  constructor(private readonly database: Connection) {}

  /** Null if there is none, and undefined if storage did not answer. */
  loadBookmark(): Promise<Bookmark | null | undefined> {
    return this.database.read(bookmarkIn);
  }

  /** Make a change only if this is still the player: another tab may have deleted everything, or linked, meanwhile. */
  private changeFor<T>(
    player: string,
    work: (writing: Writing, bookmark: Bookmark) => Promise<T>,
  ): Promise<T | undefined> {
    return this.database.change(async (writing) => {
      const bookmark = await bookmarkIn(writing);
      return bookmark?.player === player ? work(writing, bookmark) : undefined;
    });
  }

  loadSpare(): Promise<Spare | undefined> {
    return this.database.read(async (reading) => (await reading.objectStore("sync").get("spare")) as Spare | undefined);
  }

  async keepSpare(spare: Spare): Promise<void> {
    await this.database.change((writing) => writing.objectStore("sync").put(spare, "spare"));
  }

  /** The name that this device had is now somebody else's alone. */
  async noteUnlinked(): Promise<void> {
    await this.database.change(async (writing) => {
      await writing.objectStore("sync").delete("name");
      await writing.objectStore("sync").delete("spare");
      await writing.objectStore("sync").put("unlinked", "origin");
    });
  }

  /** How this device came by games that another player has the ranks of, if it has any such. */
  originOfCopies(): Promise<Origin | undefined> {
    return this.database.read(async (reading) => {
      const origin = (await reading.objectStore("sync").get("origin")) as Origin | undefined;
      return origin && (await reading.objectStore("verdicts").getAll()).some(({ code }) => code === "unranked.copy")
        ? origin
        : undefined;
    });
  }

  /** Whether the server has refused any finished game, which is then on this device alone. */
  async hasRefused(): Promise<boolean> {
    const verdicts = await this.database.read((reading) => reading.objectStore("verdicts").getAll());
    return verdicts?.some(({ refused }) => refused) ?? false;
  }

  /** Whether this tab may create the player. Two at once would make two, and Web Locks need HTTPS. */
  async mayEnrol(): Promise<boolean> {
    const granted = await this.database.change(async (writing) => {
      const since = Date.now() - Number(await writing.objectStore("sync").get("enrolling"));
      if (Math.abs(since) < ENROLLING_MS) return false;
      await writing.objectStore("sync").put(Date.now(), "enrolling");
      return true;
    });
    return granted ?? true;
  }

  /** No player came of it, so the next try need not wait. */
  async endEnrolling(): Promise<void> {
    await this.database.change((writing) => writing.objectStore("sync").delete("enrolling"));
  }

  /** Begin with a player who may have none of this history: queue all of it, and fetch all of theirs. */
  async startAfresh(player: string): Promise<Bookmark> {
    const bookmark = { player, games: 0, saves: 0 };
    await this.database.change(async (writing) => {
      const outbox = writing.objectStore("outbox");
      const keys = await writing.objectStore("records").getAllKeys();
      await Promise.all(keys.map((key) => outbox.put(null, key)));
      await writing.objectStore("sync").delete(IDBKeyRange.bound("base ", "base!"));
      const games = (await latestSaves(writing, SAVES_KEPT)).filter(({ touched }) => touched > 0);
      const latest = [...games, ...(await levelsIn(writing))];
      for (const { slot, ...save } of latest)
        await outbox.put({ ...((await outbox.get(slot)) ?? save), base: 0 }, slot);
      await writing.objectStore("sync").put(bookmark, "bookmark");
    });
    return bookmark;
  }

  /** Erase every game from this device, and say whether that worked. Its settings stay. */
  async forget(): Promise<boolean> {
    return Boolean(
      await this.database.change((writing) => Promise.all(STORES.map((name) => writing.objectStore(name).clear()))),
    );
  }

  /** Take in a page of the player's finished games. Says whether any was news. */
  takeGames(player: string, games: FetchedGame[]): Promise<boolean> {
    return this.takeIn(player, "games", games, async (writing, { record, verdict }) => {
      const records = writing.objectStore("records");
      const key = await records.index("id").getKey(record.id);
      const twin = key === undefined ? undefined : await records.get(key);
      await writing.objectStore("verdicts").put(verdict, record.id);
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

  takeSaves(player: string, saves: FetchedSave[]): Promise<boolean> {
    return this.takeIn(player, "saves", saves, async (writing, save) => {
      const unsent = await writing.objectStore("outbox").get(save.slot);
      // Both have been played on. The server chooses between them when it is sent this device's.
      if (unsent && !(unsent.touched === save.touched && unsent.record.id === save.record.id)) return false;
      await writing.objectStore("outbox").delete(save.slot);
      const own = await writing.objectStore("saves").get(save.slot);
      const base = await baseOf(writing, save.slot);
      const isUnheardOf = own && Math.max(base, save.base ?? Infinity) < own.touched && own.touched < save.touched;
      // The server would have kept a further game that was played here, so it has lost it in a restore.
      if (isUnheardOf && winner(own, save, true) === own) {
        await writing.objectStore("outbox").put({ ...own, base }, save.slot);
        return false;
      }
      const isNews = await takeSave(writing, save);
      if (isNews || unsent) await writing.objectStore("sync").put(save.touched, `base ${save.slot}`);
      return isNews;
    });
  }

  private async takeIn<T extends { position: number; mark?: string }>(
    player: string,
    kind: "games" | "saves",
    page: T[],
    take: (writing: Writing, item: T) => Promise<boolean>,
  ): Promise<boolean> {
    const news = await this.changeFor(player, async (writing, bookmark) => {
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

  /** The outbox's keys: records in the order in which they were finished, and then slots. */
  async waiting(): Promise<(number | string)[]> {
    return (await this.database.read((reading) => reading.objectStore("outbox").getAllKeys())) ?? [];
  }

  unsentRecord(key: number): Promise<GameRecord | undefined> {
    return this.database.read(async (reading) =>
      (await reading.objectStore("outbox").getKey(key)) ? reading.objectStore("records").get(key) : undefined,
    );
  }

  async unsentSave(slot: string): Promise<Outgoing | undefined> {
    return (await this.database.read((reading) => reading.objectStore("outbox").get(slot))) ?? undefined;
  }

  /** The record leaves the outbox as its mark is noted, so that no restore of the server can go unnoticed. */
  async recordSent(player: string, key: number, id: string, verdict: Verdict, mark?: string): Promise<void> {
    await this.changeFor(player, async (writing, bookmark) => {
      await writing.objectStore("sync").put({ ...bookmark, mark: laterMark(bookmark.mark, mark) }, "bookmark");
      await writing.objectStore("outbox").delete(key);
      if (await writing.objectStore("records").getKey(key)) await writing.objectStore("verdicts").put(verdict, id);
    });
  }

  /** Take a save out of the outbox, unless it has been played on meanwhile. */
  async saveSent(player: string, slot: string, { touched }: Save, position: number | null): Promise<void> {
    await this.changeFor(player, async (writing, bookmark) => {
      if (position) await writing.objectStore("sync").put({ ...bookmark, sent: position }, "bookmark");
      const outbox = writing.objectStore("outbox");
      if ((await outbox.get(slot))?.touched === touched) await outbox.delete(slot);
    });
  }

  async loadVerdict(id: string): Promise<Verdict | undefined> {
    await migrateVerdicts(this.database);
    return this.database.read((reading) => reading.objectStore("verdicts").get(id));
  }
}

async function bookmarkIn(reading: Reading): Promise<Bookmark | null> {
  return ((await reading.objectStore("sync").get("bookmark")) as Bookmark | undefined) ?? null;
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

/** A mark begins with its game's position. */
export function laterMark(one?: string, other?: string): string | undefined {
  return Number.parseInt(other ?? "0", 10) > Number.parseInt(one ?? "0", 10) ? other : one;
}
