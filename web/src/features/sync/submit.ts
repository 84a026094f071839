import type { GameRecord } from "../../bridge/types.ts";
import { api, SyncError, unlessFinal } from "../../online/api.ts";
import type { Verdict } from "../../storage/database.ts";
import { laterMark } from "../../storage/sync/syncing.ts";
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
