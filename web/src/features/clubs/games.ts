import { GAMES } from "virtual:games";
import type { Options } from "../../bridge/types.ts";
import type { ListedGame } from "../../ui/listing.ts";

/** A newer server may name a game that this build lacks. */
export function gameOf(id: string): Pick<ListedGame, "title"> & Partial<ListedGame> {
  return GAMES.find((game) => game.id === id) ?? { title: () => id };
}

/** What tells a club's daily from the others of its date, such as its length. It is empty in a game that has one. */
export function sayVariant(game: string, puzzle: object): string {
  return gameOf(game).variantOf?.(puzzle as Options) ?? "";
}
