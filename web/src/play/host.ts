import type { Host, Options } from "../bridge/types.ts";
import { isoDate } from "../platform/dates.ts";
import { token } from "../platform/token.ts";

/** What the rules do without: the date, and chance. `way` is how the player has chosen to play. */
export function hostFacts(way: Options = {}): Host {
  // An attempt's id begins with the time, so that games from two devices can be put in order.
  const attempt_id = Date.now().toString(36) + token(12);
  return { today: isoDate(), now: Date.now(), seed: token(10), attempt_id, way };
}
