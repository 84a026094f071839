import type { ComponentChildren } from "preact";
import type { GameRecord, Kind, MapLevel, Question, Snapshot } from "../bridge/types.ts";

/** A review, which has the board while no game is on the table. */
export interface Reviewing {
  title: string;
  record: GameRecord;
  /** Whether it is the player's own game. */
  own: boolean;
  above: ComponentChildren;
  below: ComponentChildren;
  begin(): void;
  close(): void;
}

export interface Asking extends Question {
  proceed(): void;
}

/** All that the screens are drawn from. */
export interface TableState<K extends Kind> {
  screen: "loading" | "home" | "lobby" | "play" | "problem";
  snapshot: Snapshot<K> | null;
  review?: Reviewing;
  /** The race that is being run. Until its puzzle is known, the screen is the lobby. */
  race?: string;
  report: K["report"] | null;
  /** The levels on the map. They are fetched only for it, since their chapters may need downloading. */
  levels: MapLevel[];
  asking?: Asking;
  /** The game is over and its last animation has ended. */
  result: boolean;
  paused: boolean;
  /** The system has taken the graphics away, so the board cannot be seen. */
  graphicsLost: boolean;
  /** The hint on show, in words. */
  advice: string;
  problem: { title: string; text: string; retry: boolean } | null;
}
