/** What the table needs of a game. Its `Screens` are the rest. */

import type { Soundtrack } from "../audio/synth/mixer.ts";
import type { Kind, Moment, Options, Snapshot } from "../bridge/types.ts";
import type { Stage } from "../stage/stage.ts";
import type { LoadToys } from "../ui/toys.ts";
import type { Board, SendMove } from "./board.ts";

export interface QuestionWords {
  title: string;
  text: string;
  yes: string;
  no?: string;
}

export interface Game<K extends Kind> {
  id: string;
  title(): string;
  /** Which of the game's puzzles this is, as "Level 3". */
  name(moment: Moment<K>): string;
  /** How the player has chosen to play, where the game has more than one way. */
  way?(): Options;
  /** Why a game is not played in the way that its address asked for. */
  explainWay?(snapshot: Snapshot<K>): string;
  /** The question before a daily is played the easier way, where "without the limit" would not describe that way. */
  askEased?(): QuestionWords;
  /** Whether the player is new enough to be shown a first move. */
  needsLesson(snapshot: Snapshot<K>, report: K["report"] | null): boolean;
  /** The game in three lines, one for each of the first moves of a newcomer's first daily. */
  tips?(view: K["view"]): string[];
  /** The toy that each chapter earns. */
  toys?: LoadToys;
  /** The line under the board in a race, which may be a newcomer's first sight of the game. */
  raceLine?(snapshot: Snapshot<K>): string;
  /** Download the board, and whatever it needs before it can be made. Nothing else may import Three.js. */
  loadBoard(): Promise<(stage: Stage, play: SendMove) => Board<K>>;
  /** Tell a screen reader what a move did, or with no events, how the game stands. */
  narrate(moment: Moment<K>): string;
  sounds(): Promise<{ default: Soundtrack }>;
  /** With no options in its address, a game shows the puzzle that `landing` names, or else its `Home`. */
  landing?(): Options;
}
