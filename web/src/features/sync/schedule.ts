/** When to sync: soon after anything changes, and ever more patiently while the server is away. */

import { t } from "../../i18n/messages.ts";
import { api, SyncError } from "../../online/api.ts";
import { syncState } from "../../online/state.ts";
import { HAS_SERVER } from "../../platform/site.ts";
import { lastQueued } from "../../storage/games.ts";
import { exchange } from "./exchange.ts";

const AFTER_A_MOVE_MS = 4000;
const WHILE_LINKED_MS = 30_000;
const [FIRST_RETRY_MS, LAST_RETRY_MS] = [2000, 120_000];

let rounds: Promise<unknown> = Promise.resolve();
let timer: number | undefined;
let due = Infinity;
let failures = 0;

/** Run a job between rounds, so that no round sees half of a link or a deletion. */
export function betweenRounds<T>(job: () => Promise<T>): Promise<T> {
  const result = rounds.then(job);
  rounds = result.catch(() => {});
  return result;
}

/** Sync now. It never fails: `syncState` has the failure, and a retry is booked. */
export function sync(enrol = false): Promise<void> {
  return betweenRounds(async () => {
    if (!HAS_SERVER) return;
    clearTimeout(timer);
    due = Infinity;
    try {
      await exchange(enrol);
      failures = 0;
      syncState.set({ failure: null });
      if ((syncState.value.player?.devices ?? 0) > 1 && !document.hidden) syncIn(WHILE_LINKED_MS);
    } catch (error) {
      const failure = error instanceof SyncError ? error : new SyncError(t("the server's answer made no sense"));
      syncState.set({ failure });
      // The spread keeps every phone from coming back in the same second.
      const patience = Math.min(FIRST_RETRY_MS * 2 ** failures++, LAST_RETRY_MS) * (0.75 + Math.random() / 2);
      syncIn(Math.max(patience, failure.waitMs));
    }
  });
}

function syncIn(ms: number): void {
  if (Date.now() + ms >= due) return;
  clearTimeout(timer);
  due = Date.now() + ms;
  timer = window.setTimeout(() => sync(), ms);
}

export function keepInStep(): void {
  sync();
  addEventListener("online", () => sync());
  let moved = false;
  lastQueued.watch(({ slot, finished }) => {
    moved = Boolean(slot);
    if (finished) sync();
    else if (moved && syncState.value.player && !failures) syncIn(AFTER_A_MOVE_MS);
  });
  document.addEventListener("visibilitychange", () => {
    const { slot, save } = lastQueued.value;
    if (!document.hidden) sync();
    // The page may be closing, with no time for a round. The save stays in the outbox in case this is lost.
    else if (moved && save && syncState.value.player)
      api("PUT saves", { body: { ...save, slot }, keepalive: true }).catch(() => {});
    moved = false;
  });
}
