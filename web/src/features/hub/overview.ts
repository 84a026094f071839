/** Keeps the hub's figures up to date. */

import { GAMES } from "virtual:games";
import { signal } from "@preact/signals";
import { type Overview, readOverview } from "../../storage/overview.ts";
import { currentPlayer } from "../../storage/player.ts";

export const overview = signal<Overview>({ reports: {}, underway: [], usedUp: {} });

/** Resolves once the cached figures are in. */
export async function followOverview(): Promise<void> {
  // The Back button may bring this page back from memory, with old figures.
  addEventListener("pageshow", ({ persisted }) => persisted && refresh());
  document.addEventListener("visibilitychange", () => document.hidden || refresh());
  await load();
  currentPlayer.games.news.subscribe(refresh);
  currentPlayer.games.lastQueued.subscribe(({ finished }) => finished && refresh());
}

/** Undefined if storage does not answer. */
export function lookAgain(): Promise<Overview | undefined> {
  return readOverview(
    currentPlayer,
    GAMES.map(({ id }) => id),
  );
}

/** Until storage answers, which is news too, the figures stay as they are. */
async function load(): Promise<void> {
  overview.value = (await lookAgain()) ?? overview.value;
}

/** Read again, and have the rules count any games that they have not seen. */
async function refresh(): Promise<void> {
  await load();
  for (const game of GAMES) {
    if (await currentPlayer.progress.isBehind(game.id, game.packs.rules))
      await import("./recount.ts").then(({ recount }) => recount(game)).then(load, () => {});
  }
}
