/** What the hub shows of a player. It has no Python running, so this is what the games' rules last worked out. */

import type { CampaignReport, Overall } from "../bridge/types.ts";
import { isoDate } from "../platform/dates.ts";
import { latestSaves, levelsIn, type SlotSave, savesIn } from "./games.ts";
import type { Player } from "./player.ts";
import { ALL_GAMES } from "./progress.ts";

const MOST_UNDERWAY = 4;
/** Every daily leaves a save, so the hub looks no further back than this. */
const LATEST_SAVES = 30;

export interface Overview {
  reports: Record<string, Partial<CampaignReport> | undefined>;
  habit?: Overall;
  /** The games in progress, latest first. */
  underway: SlotSave[];
  /** For each game, the date whose attempt was given up for a practice game that is still saved. */
  usedUp: Record<string, string | undefined>;
  /** Whether this device has no game at all. Undefined until storage has answered. */
  isEmpty?: boolean;
}

export function readOverview({ database }: Player, games: string[]): Promise<Overview | undefined> {
  return database.read(async (reading): Promise<Overview> => {
    const today = isoDate();
    const [dailies, record, [all, ...cached], latest] = await Promise.all([
      Promise.all(games.map((game) => savesIn(reading, `${game}?daily=${today}`))),
      reading.objectStore("records").getKey(IDBKeyRange.lowerBound(0)),
      Promise.all([ALL_GAMES, ...games].map((game) => reading.objectStore("progress").get(game))),
      latestSaves(reading, LATEST_SAVES),
    ]);
    // In the slot of a daily that is over, a game that was to count is stale.
    const closed = cached.flatMap((own) => own?.report?.closed ?? []);
    const underway = latest
      .filter(({ underway, context, record }) => underway && !context?.race && !context?.set && record?.options)
      .filter(({ slot, record }) => record.practice || !closed.includes(slot))
      // A daily that can still count is never crowded out.
      .filter(({ context }, n) => n < MOST_UNDERWAY || today <= (context?.counts_until ?? ""));
    const usedUp = dailies.map((saves) => (saves.some(({ context }) => context?.used_up) ? today : undefined));
    return {
      usedUp: Object.fromEntries(games.map((game, n) => [game, usedUp[n]])),
      reports: Object.fromEntries(games.map((game, n) => [game, cached[n]?.report])),
      habit: all?.report as Overall | undefined,
      underway,
      isEmpty: record === undefined && !underway.length && !(await levelsIn(reading)).length,
    };
  });
}
