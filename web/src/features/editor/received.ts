/** Keeps a level that came in a link under "My levels". A game's page downloads this only for a design. */

import { token } from "../../platform/token.ts";
import type { Query } from "../../play/route.ts";
import { Levels, MOST_LEVELS } from "../../storage/levels/levels.ts";
import type { Player } from "../../storage/player.ts";

export async function keepReceived(player: Player, game: string, query: Query): Promise<void> {
  const levels = new Levels(player, game);
  const kept = await levels.all();
  if (!kept || kept.length >= MOST_LEVELS || kept.some(({ link }) => link?.design === query.design)) return;
  const link = Object.entries(query).filter(([name]) => ["design", "rules", "seed", "maker", "proof"].includes(name));
  await levels.keep({ id: token(12), link: Object.fromEntries(link) });
}
