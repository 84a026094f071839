import type { Options } from "../bridge/types.ts";
import type { LoadToys } from "./toys.ts";

/** What a game tells the hub and the clubs about itself, as the default export of its `listing.ts`. */
export interface Listing {
  title(): string;
  /** Fits under an icon. */
  short(): string;
  pitch(): string;
  /** The options that pick the player's daily, where a date has several. */
  daily?(): Options;
  /** What a first Play opens, where the game would otherwise open on a menu. */
  first?: Options;
  /** What tells one daily of a date from another. */
  variantOf?(options: Options): string;
  /** The toy that each chapter earns. */
  toys?: LoadToys;
  /** The name of a puzzle that is neither a daily nor a level. */
  nameOf?(options: Options): string;
}

/** An entry of `virtual:games`, which plugins/games.ts writes. */
export interface ListedGame extends Listing {
  id: string;
  art: string;
  packs: Record<string, string>;
}
