import type { GameRecord } from "../../bridge/types.ts";
import { api, SyncError, unlessFinal } from "../../online/api.ts";
import type { Kept } from "../../online/routes.gen.ts";
import type { Verdict } from "../../storage/database.ts";
import { laterMark, type Syncing } from "../../storage/sync/syncing.ts";
import { refusedVerdict, verdictOf } from "./verdict.ts";

/** Send a finished game. `since` is the latest mark that is known, and the one that comes back takes its place. */
export async function submit(
  record: GameRecord,
  since?: string,
  seat?: string,
): Promise<[Verdict, string | undefined]> {
  const answer = await api("POST games", { seat, parameters: { since }, body: record }).catch(unlessFinal);
  return answer instanceof SyncError
    ? [refusedVerdict(answer), since]
    : [verdictOf(answer), laterMark(since, answer.mark)];
}

/** Send a slot's save, if it still waits. Gives the server's answer, or its reason for never taking it. */
export async function sendSave(
  stored: Syncing,
  player: string,
  slot: string,
  seat?: string,
): Promise<Kept | SyncError | undefined> {
  const save = await stored.unsentSave(slot);
  if (!save) return undefined;
  const answer = await api("PUT saves", { seat, body: { base: 0, ...save, slot } }).catch(unlessFinal);
  await stored.saveSent(player, slot, save, answer instanceof SyncError ? null : answer.position);
  return answer;
}
