/** What a game's page can be showing. */

import type { ComponentChildren } from "preact";
import type { Caller } from "../bridge/client.ts";
import type { Kind, MapLevel, Snapshot } from "../bridge/types.ts";
import type { OpenGame } from "./open-game.ts";

export type Screen<K extends Kind> = { frame?: Frame<K> } & (
  | { kind: "loading" }
  | { kind: "map"; levels: MapLevel[]; near: number }
  | { kind: "game"; game: OpenGame<K> }
  | { kind: "review"; review: Reviewing<K> }
  | { kind: "lobby" }
  /** A question that comes before a game is dealt, because seeing the board is part of the cost. */
  | { kind: "question" }
  | { kind: "problem"; title: string; text: string; retry: boolean }
);

/** What a feature puts around a screen, in place of the game's own. */
export interface Frame<K extends Kind> {
  /** It stands in for the puzzle's own name. */
  title?: string;
  note?: ComponentChildren;
  /** Where the top bar's Back leads, if that is another page. */
  exit?: { label: string; href: string };
  above?: ComponentChildren;
  below?: ComponentChildren;
  /** It comes last on the page, and stands in for the game's result. */
  last?: ComponentChildren;
  /** It stands in for the buttons of the game's result. */
  choices?: ComponentChildren;
  /** The line under the board, while there is no hint. */
  line?(snapshot: Snapshot<K>): string;
}

/** A review, which has the board while no game is open. */
export interface Reviewing<K extends Kind> {
  frame: Frame<K>;
  begin(): void;
  restore(rules: Caller): Promise<unknown>;
  close(): void;
}
