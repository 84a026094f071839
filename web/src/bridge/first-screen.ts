/** What a newcomer's page first shows, from the server or a static export's files, while its own rules download. */

import { HAS_SERVER, HUB, IS_EMBEDDED, queryFor } from "../platform/site.ts";
import type { FirstScreen, Host } from "./types.ts";

/** On a link so poor, the page might as well have its own rules. */
const PATIENCE_MS = 4000;

/** It is for a player with no game and no save. `rules` is the address of the page's own. */
export async function firstScreen(
  game: string,
  rules: string,
  query: object,
  host: Host,
): Promise<FirstScreen | undefined> {
  const address = HAS_SERVER ? addressOnServer(game, rules, query, host) : addressOfFile(game, query, host);
  if (!address) return undefined;
  const first: FirstScreen | undefined = await fetch(address, {
    signal: AbortSignal.timeout(PATIENCE_MS),
    priority: "high",
    credentials: IS_EMBEDDED ? "omit" : "same-origin",
  })
    .then((response) => response.json())
    .catch(() => {});
  // These two are the page's to give, and a file cannot know them.
  if (first?.opened) Object.assign(first.opened.snapshot.record, { id: host.attempt_id, played_on: host.today });
  return first?.report && first;
}

function addressOnServer(game: string, rules: string, query: object, { today, way }: Host): string {
  const facts = { rules: rules.split("/").at(-1), today, query: queryFor(query).slice(1), way: queryFor(way).slice(1) };
  return `${HUB}api/v1/first-screens/${game}${queryFor(facts)}`;
}

/** An export has a file for the map, and for each level up to the one that its page names, played in the usual way. */
function addressOfFile(game: string, query: object, { way }: Host): string | undefined {
  const most = document.querySelector<HTMLMetaElement>('meta[name="first-screens"]')?.content;
  const [whole, level = "0"] = /^(?:\?level=([1-9]\d*))?$/.exec(queryFor(query)) ?? [];
  const isThere = most && whole !== undefined && Number(level) <= Number(most) && !Object.values(way).some(Boolean);
  return isThere ? `${HUB}${game}/first-screens/${level}.json` : undefined;
}
