/** Has a game's rules count its records, for the hub, which has no Python of its own. */

import { Bridge } from "../../bridge/client.ts";
import { currentPlayer } from "../../storage/player.ts";
import type { ListedGame } from "../../ui/listing.ts";

let turn: Promise<unknown> = Promise.resolve();

/** One game at a time, since each needs an interpreter. */
export function recount({ id, packs }: ListedGame): Promise<unknown> {
  const report = turn.then(async () => {
    const bridge = new Bridge(packs);
    await currentPlayer.progress.catchUp(bridge, id).finally(() => bridge.close());
  });
  turn = report.catch(() => {});
  return report;
}
