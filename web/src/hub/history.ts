/** What the hub knows of the player. It has no Python running, so it shows what the games' rules last worked out. */

import type { DailyReport, Habit } from "../engine/types.ts";
import { attempt, type Save } from "../shell/database.ts";
import { ALL_GAMES, arrivals, loadProgress, recordsAfter } from "../shell/storage.ts";
import { Store } from "../shell/store.ts";
import { GAMES } from "./games.ts";

const MOST_UNDERWAY = 4;

interface History {
  reports: Record<string, (Partial<DailyReport> & { stars?: number }) | undefined>;
  habit?: Habit;
  /** The games in progress, latest first, by their slots. */
  underway: [slot: string, save: Save][];
}

export const history = new Store<History>({ reports: {}, underway: [] });

/** Resolves once the cached figures are in. */
export async function followHistory(): Promise<void> {
  // The Back button may bring this page back from memory, with old figures.
  addEventListener("pageshow", ({ persisted }) => persisted && refresh());
  document.addEventListener("visibilitychange", () => document.hidden || refresh());
  await read();
  arrivals.watch(() => refresh());
}

async function read(): Promise<void> {
  const [all, ...cached] = await Promise.all([ALL_GAMES, ...GAMES.map(({ id }) => id)].map(loadProgress));
  const saves = await attempt((db) => {
    const { store } = db.transaction("saves");
    return Promise.all([store.getAllKeys(), store.getAll()]);
  });
  const underway = (saves?.[1] ?? [])
    .map((save, n): [string, Save] => [saves?.[0][n] ?? "", save])
    .filter(([slot, save]) => save.underway && save.record?.options && !slot.startsWith("damaged"))
    .sort(([, one], [, other]) => other.touched - one.touched);
  history.set({
    reports: Object.fromEntries(GAMES.map(({ id }, n) => [id, cached[n]?.report])),
    habit: all?.report as Habit | undefined,
    underway: underway.slice(0, MOST_UNDERWAY),
  });
}

/** Read again, and have the rules count any games that they have not seen. */
async function refresh(): Promise<void> {
  await read();
  for (const game of GAMES) {
    const cached = await loadProgress(game.id);
    const [uncounted] = await recordsAfter(game.id, cached && "days" in cached.report ? cached.upto : 0, 1);
    if (uncounted.length) await import("./recount.ts").then(({ recount }) => recount(game)).then(read, () => {});
  }
}
