/** Importing this starts the syncing, and gives the screens that need the server. */

import "./sync.css";
import { HAS_LEADERBOARDS, HAS_SERVER } from "../../platform/site.ts";
import { IS_PUPIL } from "../../storage/seats.ts";
import type { Fillings } from "../../ui/outlet.tsx";
import { AccountButton } from "./account.tsx";
import { KeepSafe } from "./keep-safe.tsx";
import { LeaderboardButton } from "./leaderboard.tsx";
import { AddToHomeScreen, FetchGames } from "./moving.tsx";
import { introduce, NameDialog } from "./name.tsx";
import { Rank } from "./rank.tsx";
import { keepInStep } from "./schedule.ts";

export { introduce };

/** A pupil's name, key and data are their club's to look after. */
export const fillings: Fillings = {
  ...(IS_PUPIL ? {} : { AccountButton, NameDialog, AddToHomeScreen, KeepSafe, FetchGames }),
  ...(HAS_LEADERBOARDS ? { LeaderboardButton, Rank } : {}),
};

if (HAS_SERVER) keepInStep();
