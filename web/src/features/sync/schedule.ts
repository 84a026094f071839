/** When to sync: soon after anything changes, and ever more patiently while the server is away. */

import { t } from "../../i18n/messages.ts";
import { api, SyncError } from "../../online/api.ts";
import { syncState } from "../../online/state.ts";
import { keepTrying } from "../../platform/retry.ts";
import { HAS_SERVER } from "../../platform/site.ts";
import { update } from "../../platform/state.ts";
import { currentPlayer } from "../../storage/player.ts";
import { exchange } from "./exchange.ts";
import type { Enrolment } from "./identity.ts";

const AFTER_A_MOVE_MS = 4000;
const WHILE_LINKED_MS = 30_000;

let rounds: Promise<unknown> = Promise.resolve();
let timer: number | undefined;
let due = Infinity;
let retries: AbortController | undefined;

/** Run a job between rounds, so that no round sees half of a link or a deletion. */
export function betweenRounds<T>(job: () => Promise<T>): Promise<T> {
  const result = rounds.then(job);
  rounds = result.catch(() => {});
  return result;
}

/** Sync now. It resolves after one try, and never fails: `syncState` has the failure, and more tries follow. */
export function sync(enrol?: Enrolment): Promise<void> {
  if (!HAS_SERVER) return Promise.resolve();
  retries?.abort();
  retries = new AbortController();
  let tries = 0;
  keepTrying(() => betweenRounds(() => round(tries++ ? undefined : enrol)), { signal: retries.signal }).catch(() => {});
  return betweenRounds(async () => {});
}

async function round(enrol?: Enrolment): Promise<void> {
  clearTimeout(timer);
  due = Infinity;
  try {
    await exchange(enrol);
  } catch (error) {
    const failure = error instanceof SyncError ? error : new SyncError(t("the server's answer made no sense"));
    update(syncState, { failure });
    // However final the refusal, there may be games that have yet to be sent.
    throw { waitMs: failure.waitMs };
  }
  update(syncState, { failure: null });
  if ((syncState.value.player?.devices ?? 0) > 1 && !document.hidden) syncIn(WHILE_LINKED_MS);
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
  currentPlayer.games.lastQueued.subscribe(({ slot, finished }) => {
    moved = Boolean(slot);
    if (finished) sync();
    else if (moved && syncState.value.player && !syncState.value.failure) syncIn(AFTER_A_MOVE_MS);
  });
  document.addEventListener("visibilitychange", () => {
    const { slot, save } = currentPlayer.games.lastQueued.value;
    if (!document.hidden) sync();
    // The page may be closing, with no time for a round. The save stays in the outbox in case this is lost.
    else if (slot && moved && save && syncState.value.player)
      api("PUT saves", { body: { ...save, slot }, keepalive: true }).catch(() => {});
    moved = false;
  });
}
