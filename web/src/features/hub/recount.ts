/** Has a game's rules count its records, for the hub, which has no Python of its own. */

import { Bridge } from "../../bridge/client.ts";
import { catchUp } from "../../storage/progress.ts";
import type { ListedGame } from "./listing.ts";

let turn: Promise<unknown> = Promise.resolve();

/** One game at a time, since each needs an interpreter. */
export function recount({ id, packs }: ListedGame): Promise<unknown> {
  const report = turn.then(async () => {
    const bridge = new Bridge(packs);
    await catchUp(bridge, id).finally(() => bridge.close());
  });
  turn = report.catch(() => {});
  return report;
}
