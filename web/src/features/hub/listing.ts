import type { Options } from "../../bridge/types.ts";

/** A picture that has each toy under the id "toy1" and so on, in a square of 64 about the origin, and their names. */
export interface Toys {
  picture: string;
  names(): string[];
}

/** What a game tells the hub about itself, as the default export of its `listing.ts`. */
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
  toys?(): Promise<{ default: Toys }>;
  /** The name of a puzzle that is neither a daily nor a level. */
  nameOf?(options: Options): string;
}

/** An entry of `virtual:games`, which plugins/games.ts writes. */
export interface ListedGame extends Listing {
  id: string;
  art: string;
  packs: Record<string, string>;
}
