/** Importing this starts the syncing, and gives the screens that need the server. */

import "./sync.css";
import { HAS_SERVER } from "../../platform/site.ts";
import type { Fillings } from "../../ui/outlet.tsx";
import { AccountButton } from "./account.tsx";
import { KeepSafe } from "./keep-safe.tsx";
import { LeaderboardButton } from "./leaderboard.tsx";
import { AddToHomeScreen, FetchGames } from "./moving.tsx";
import { introduce, NameDialog } from "./name.tsx";
import { Rank } from "./rank.tsx";
import { keepInStep } from "./schedule.ts";

export { introduce };

export const fillings: Fillings = {
  AccountButton,
  NameDialog,
  AddToHomeScreen,
  KeepSafe,
  FetchGames,
  ...(HAS_SERVER ? { LeaderboardButton, Rank } : {}),
};

if (HAS_SERVER) keepInStep();
