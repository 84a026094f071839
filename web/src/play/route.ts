/** What the page's address asks for, and moving to another. Only the router uses this. */

import type { Options } from "../bridge/types.ts";
import { isoDate } from "../platform/dates.ts";
import { IS_EMBEDDED, queryFor } from "../platform/site.ts";
import { enter, entry } from "../ui/navigation.ts";

const REPLAY = "#replay=";
/** What other sites add to links to follow their readers. */
const TRACKING = /^(utm_|mc_)|clid$|^(ref|igsh|igshid|si)$/;

export type Query = Record<string, string>;
export type Route = { query: Query } & ({ kind: "map" | "puzzle" | "lobby" } | { kind: "replay"; packed: string });

export function readRoute(): Route {
  const query = Object.fromEntries([...new URLSearchParams(location.search)].filter(([name]) => !TRACKING.test(name)));
  if (query.daily === "today") query.daily = isoDate();
  // These belong to a player on the whole site.
  if (IS_EMBEDDED) for (const name of ["race", "set", "draft"]) delete query[name];
  if (location.hash.startsWith(REPLAY)) return { kind: "replay", query, packed: location.hash.slice(REPLAY.length) };
  // A race's puzzle is not known until it starts.
  return { kind: !Object.keys(query).length ? "map" : query.race && !query.rules ? "lobby" : "puzzle", query };
}

/** From the map or a review, a puzzle is a step forward in history. From anywhere else it replaces the entry. */
export function moveTo(options: Options, fromHome = false): Promise<void> {
  const address = location.pathname + queryFor(options);
  if (fromHome) return enter("push", address, { fromHome });
  if (readRoute().kind === "replay" && Object.keys(options).length)
    return enter("push", address, { fromHome: true, detour: "review" });
  return enter("replace", address, { fromHome: entry().fromHome && !entry().detour });
}

/** A review is a step forward in history, so that Back returns to the result. */
export function moveToReplay(packed: string): Promise<void> {
  return enter("push", location.pathname + REPLAY + packed, { fromHome: true });
}

/** So is a lesson, so that Back returns to the puzzle. */
export function moveToDetour(options: Options): Promise<void> {
  return enter("push", location.pathname + queryFor(options), { fromHome: true, detour: "puzzle" });
}
