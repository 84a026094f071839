/** Results to beat: the link that sets one, and the words for it. The rules do the comparing. */

import type { Kind, Snapshot } from "../engine/types.ts";
import { queryFor } from "./address.ts";
import type { Game } from "./game.ts";
import { count, figure } from "./messages.ts";

export function challengeLink<K extends Kind>({ record, boast }: Snapshot<K>): string {
  return location.origin + location.pathname + queryFor({ ...record.options, ...boast });
}

export function sayChallenge<K extends Kind>(game: Game<K>, { challenge }: Snapshot<K>): string {
  if (!challenge) return "";
  return challenge.moves === null ? (game.sayScore ?? figure)(challenge.score) : count(challenge.moves, "move");
}

export function sayOutcome<K extends Kind>(game: Game<K>, snapshot: Snapshot<K>): string {
  const lead = snapshot.challenge?.lead;
  return typeof lead === "number"
    ? `You ${["fell short of", "matched", "beat"][lead + 1]} ${sayChallenge(game, snapshot)}`
    : "";
}
