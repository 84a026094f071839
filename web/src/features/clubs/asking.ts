/** Keeping a club's screens up to date. */

import { useEffect, useState } from "preact/hooks";
import type { Route, SyncError } from "../../online/api.ts";
import type { Routes } from "../../online/routes.gen.ts";
import { syncState } from "../../online/state.ts";
import { useAnswer } from "../../online/task.tsx";

const FRESH_MS = 20_000;

/**
 * The answer to a GET, asked again every so often, when the page comes back into view, and when a game has been sent.
 * While the server is away, the last answer stays.
 */
export function useFresh<R extends Route>(
  route: R,
  parameters: Routes[R]["parameters"] | undefined,
  turn: unknown[] = [],
  everyMs = FRESH_MS,
): { answer?: Routes[R]["reply"]; failure?: SyncError } {
  const [looks, setLooks] = useState(0);
  const { player, verdicts } = syncState.value;
  useEffect(() => {
    const stop = new AbortController();
    const look = () => document.hidden || setLooks((count) => count + 1);
    const timer = setInterval(look, everyMs);
    document.addEventListener("visibilitychange", look, stop);
    addEventListener("online", look, stop);
    return () => {
      clearInterval(timer);
      stop.abort();
    };
  }, [everyMs]);
  return useAnswer(route, parameters, [looks, player?.name, verdicts, ...turn]);
}

/** The player's id, once the server has said. */
export function useOwnId(): string | undefined {
  return syncState.value.player?.id;
}
