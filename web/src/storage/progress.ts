/** The cache of what the rules have made of a player's finished games. */

import type { Caller } from "../bridge/client.ts";
import type { GameRecord, Report } from "../bridge/types.ts";
import { isoDate } from "../platform/dates.ts";
import type { Connection } from "./connection.ts";
import type { CachedProgress, Reading } from "./database.ts";
import type { Games } from "./games.ts";

/** Records go to the rules a few at a time, because one long call grows MicroPython's heap. */
const BATCH = 10;
/** Beside each game's progress is that of them all: the streak. */
export const ALL_GAMES = "all";

export class Progress {
  /** What this page last read, for when storage does not answer. */
  private readonly lastRead = new Map<string, CachedProgress>();

  constructor(
    private readonly database: Connection,
    private readonly games: Games,
  ) {
    games.news.subscribe((news) => news?.erased && this.lastRead.clear());
  }

  /** Whether the player has yet to finish a game of this kind. */
  async isNew(game: string): Promise<boolean> {
    return !this.games.unfiled.length && !this.lastRead.has(game) && !(await this.recordsAfter(game, 0, 1))[0].length;
  }

  /** Whether there are games that the rules at this address have not counted. */
  async isBehind(game: string, rules?: string): Promise<boolean> {
    const cached = await this.load(game);
    return (await this.recordsAfter(game, cached && cached.rules === rules ? cached.upto : 0, 1))[0].length > 0;
  }

  /** Have the rules count every finished game that the cache has not seen, and return their report. */
  async catchUp(bridge: Caller, game: string): Promise<Report> {
    const cached = await this.load(game);
    const rebuild = () => this.count(bridge, game, { upto: 0, tally: null });
    // A cache that the rules cannot use is simply rebuilt.
    return cached ? this.count(bridge, game, cached).catch(rebuild) : rebuild();
  }

  private async count(bridge: Caller, game: string, from: Omit<CachedProgress, "report">): Promise<Report> {
    const { rules } = bridge.packs;
    let { upto, tally } = from;
    const fold = (records: GameRecord[]) => bridge.call("progress", { tally, records, today: isoDate() });
    for (;;) {
      const [records, last] = await this.recordsAfter(game, upto, BATCH);
      const { tally: changed, report } = await fold(records);
      [upto, tally] = [last, changed ?? tally];
      const isNews = upto > from.upto || (upto > 0 && from.rules !== rules);
      if (isNews) await this.write(game, { upto, rules, tally, report });
      if (records.length === BATCH) continue;
      if (isNews) await this.countStreak(bridge);
      return this.games.unfiled.length ? (await fold(this.games.unfiled)).report : report;
    }
  }

  /** Have the rules work out the streak and the trophies of all the games, and keep them for the hub. */
  private async countStreak(bridge: Caller): Promise<void> {
    const cached = await this.database.read((reading) => reading.objectStore("progress").getAll());
    if (!cached) return;
    const days = cached.map(({ report }) => report?.days ?? {});
    const months = cached.map(({ report }) => report?.months ?? {});
    const report = await bridge.call("habit", { days, months, today: isoDate() });
    await this.write(ALL_GAMES, { upto: 0, tally: null, report });
  }

  /** Up to `count` of a game's finished records whose keys come after `key`, and the last key read. */
  private async recordsAfter(game: string, key: number, count: number): Promise<[GameRecord[], number]> {
    const found = await this.database.read<[GameRecord[], number]>(async (reading) => {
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

  private async load(game: string): Promise<CachedProgress | undefined> {
    const load = async (reading: Reading) => (await reading.objectStore("progress").get(game)) ?? null;
    const stored = await this.database.read(load);
    if (stored) this.lastRead.set(game, stored);
    return stored === undefined ? this.lastRead.get(game) : (stored ?? undefined);
  }

  private async write(game: string, progress: CachedProgress): Promise<void> {
    const isKept = await this.database.change((writing) => writing.objectStore("progress").put(progress, game));
    if (isKept) this.lastRead.set(game, progress);
  }
}
