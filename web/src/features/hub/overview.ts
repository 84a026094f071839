/** What the hub knows of the player. It has no Python running, so it shows what the games' rules last worked out. */

import { GAMES } from "virtual:games";
import type { CampaignReport, Overall } from "../../bridge/types.ts";
import { isoDate } from "../../platform/dates.ts";
import { Store } from "../../platform/store.ts";
import { read } from "../../storage/connection.ts";
import type { Reading, Save } from "../../storage/database.ts";
import { ALL_GAMES, externalChanges, loadProgress, recordsAfter, secureLeftGames } from "../../storage/games.ts";

const MOST_UNDERWAY = 4;
/** Every daily leaves a save, so the hub looks no further back than this. */
const LATEST_SAVES = 30;
const RETRY_MS = 3000;

export interface Overview {
  reports: Record<string, Partial<CampaignReport> | undefined>;
  habit?: Overall;
  /** The games in progress, latest first, by their slots. */
  underway: [slot: string, save: Save][];
  /** For each game, the date whose attempt was given up for a practice game that is still saved. */
  usedUp: Record<string, string | undefined>;
  /** Whether this device has no game at all. Undefined until storage has answered. */
  isEmpty?: boolean;
}

export const overview = new Store<Overview>({ reports: {}, underway: [], usedUp: {} });

/** Resolves once the cached figures are in. */
export async function followOverview(): Promise<void> {
  // The Back button may bring this page back from memory, with old figures.
  addEventListener("pageshow", ({ persisted }) => persisted && refresh());
  document.addEventListener("visibilitychange", () => document.hidden || refresh());
  await load();
  externalChanges.watch(() => refresh());
}

let retry: number | undefined;

/** If storage does not answer, the figures stay as they are. */
async function load(): Promise<void> {
  const found = await readOverview();
  clearTimeout(retry);
  if (found) overview.set(found);
  else retry = window.setTimeout(refresh, RETRY_MS);
}

export function readOverview(): Promise<Overview | undefined> {
  return read(async (reading): Promise<Overview> => {
    const [usedUp, record, [all, ...cached]] = await Promise.all([
      Promise.all(GAMES.map(async ({ id }) => [id, await usedUpOn(reading, id, isoDate())])),
      reading.objectStore("records").getKey(IDBKeyRange.lowerBound(0)),
      Promise.all([ALL_GAMES, ...GAMES.map(({ id }) => id)].map((id) => reading.objectStore("progress").get(id))),
    ]);
    const underway = await latestUnderway(
      reading,
      cached.flatMap((own) => own?.report?.closed ?? []),
    );
    return {
      usedUp: Object.fromEntries(usedUp),
      reports: Object.fromEntries(GAMES.map(({ id }, n) => [id, cached[n]?.report])),
      habit: all?.report as Overall | undefined,
      underway,
      isEmpty: record === undefined && !underway.length,
    };
  });
}

/** Read again, and have the rules count any games that they have not seen. */
async function refresh(): Promise<void> {
  await secureLeftGames();
  await load();
  for (const game of GAMES) {
    const cached = await loadProgress(game.id);
    const [uncounted] = await recordsAfter(game.id, cached && cached.rules === game.packs.rules ? cached.upto : 0, 1);
    if (uncounted.length) await import("./recount.ts").then(({ recount }) => recount(game)).then(load, () => {});
  }
}

async function usedUpOn(reading: Reading, game: string, date: string): Promise<string | undefined> {
  const slot = `${game}?daily=${date}`;
  const saves = await reading.objectStore("saves").getAll(IDBKeyRange.bound(slot, `${slot}~`));
  return saves.some(({ context }) => context?.used_up) ? date : undefined;
}

/** `closed` are the slots of dailies that are over, where a game that was to count is stale. */
async function latestUnderway(reading: Reading, closed: string[]): Promise<Overview["underway"]> {
  const found: Overview["underway"] = [];
  let cursor = await reading.objectStore("saves").index("touched").openCursor(null, "prev");
  for (let seen = 0; cursor && seen < LATEST_SAVES; seen++) {
    const { primaryKey: slot, value: save } = cursor;
    const isLive =
      save.underway && !save.context?.race && save.record?.options && (save.record.practice || !closed.includes(slot));
    // A daily that can still count is never crowded out.
    const hasRoom = found.length < MOST_UNDERWAY || isoDate() <= (save.context?.counts_until ?? "");
    if (isLive && hasRoom && !slot.startsWith("damaged")) found.push([slot, save]);
    cursor = await cursor.continue();
  }
  return found;
}
