/** What this page has heard from the server about its player. Syncing keeps it up to date. */

import { signal } from "@preact/signals";
import type { Verdict } from "../storage/database.ts";
import type { SyncError } from "./api.ts";
import type { Profile } from "./routes.gen.ts";

interface State {
  /** Undefined until the server has said. */
  player?: Profile | null;
  /** Why the last round failed. */
  failure: SyncError | null;
  /** Why the server would not take an unfinished game, which then stays on this device alone. */
  refusal?: SyncError;
  /** The verdicts that this page has been given, by the id of their game. */
  verdicts: Record<string, Verdict>;
}

export const syncState = signal<State>({ failure: null, verdicts: {} });
