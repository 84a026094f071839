/** Today's five dailies, as one round. */

import { GAMES } from "virtual:games";
import type { Result } from "../../bridge/types.ts";
import { gameAddress, queryFor } from "../../platform/site.ts";
import type { Overview } from "../../storage/overview.ts";
import type { ListedGame } from "../../ui/listing.ts";
import { type DailyState, dailyState } from "../../ui/results.ts";

/** The hub opens the round's summary when its address ends so. */
export const SUMMARY = "#round";

export interface Leg {
  game: ListedGame;
  state: DailyState;
  result?: Result;
  href: string;
}

export function roundOf({ reports, usedUp }: Overview, today: string): Leg[] {
  return GAMES.map((game) => {
    const report = reports[game.id];
    const state = dailyState(report, today);
    return {
      game,
      state: state === "open" && usedUp[game.id] === today ? "used" : state,
      result: report?.latest?.[today],
      href: `${gameAddress(game.id)}${queryFor({ daily: today, ...game.daily?.() })}`,
    };
  });
}
