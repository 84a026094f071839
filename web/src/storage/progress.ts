import type { Caller } from "../bridge/client.ts";
import type { GameRecord, Report } from "../bridge/types.ts";
import { isoDate } from "../platform/dates.ts";
import { read } from "./connection.ts";
import type { CachedProgress } from "./database.ts";
import { ALL_GAMES, loadProgress, recordsAfter, unfiled, writeProgress } from "./games.ts";

/** Records go to the rules a few at a time, because one long call grows MicroPython's heap. */
const BATCH = 10;

/** Have the rules count every finished game that the cache has not seen, and return their report. */
export async function catchUp(bridge: Caller, game: string): Promise<Report> {
  const { packs } = bridge;
  const fold = (tally: CachedProgress["tally"], records: GameRecord[]) =>
    bridge.call("progress", { tally, records, today: isoDate() });

  async function from({ upto, tally, rules }: Omit<CachedProgress, "report">, counted = false): Promise<Report> {
    const [records, last] = await recordsAfter(game, upto, BATCH);
    const folded = await fold(tally, records);
    const cache = { upto: last, rules: packs.rules, tally: folded.tally ?? tally, report: folded.report };
    const isNews = records.length > 0 || (upto > 0 && rules !== packs.rules);
    if (isNews) await writeProgress(game, cache);
    if (records.length === BATCH) return from(cache, true);
    if (counted || isNews) await countStreak(bridge);
    return unfiled.length ? (await fold(cache.tally, unfiled)).report : folded.report;
  }

  const nothing = { upto: 0, tally: null };
  const cached = await loadProgress(game);
  // A cache that the rules cannot use is simply rebuilt.
  return cached ? from(cached).catch(() => from(nothing)) : from(nothing);
}

/** Have the rules work out the streak and the trophies of all the games, and keep them for the hub. */
async function countStreak(bridge: Caller): Promise<void> {
  const cached = await read((reading) => reading.objectStore("progress").getAll());
  if (!cached) return;
  const days = cached.map(({ report }) => report?.days ?? {});
  const months = cached.map(({ report }) => report?.months ?? {});
  const report = await bridge.call("habit", { days, months, today: isoDate() });
  await writeProgress(ALL_GAMES, { upto: 0, tally: null, report });
}
