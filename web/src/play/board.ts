/** All that passes between the page and a game's 3D board. */

import type { Cell, Hint, Kind, Snapshot } from "../bridge/types.ts";
import type { Rect } from "../stage/stage.ts";

/** A position to draw, with the few facts that change how it is drawn. */
export interface Shown<K extends Kind> extends Pick<Snapshot<K>, "view" | "events"> {
  /** What the board keeps its notes under. It is null in a review, where nobody is playing. */
  attemptId: string | null;
  begun: boolean;
  /** The player is new to the game, and should be shown a first move. */
  lesson?: boolean;
  /** The move that has just been taken back. */
  undone?: string;
  newBest?: boolean;
  /** It is being painted in the editor, so it must stay as it lies. */
  isSketch?: boolean;
}

/**
 * Hands a move back. Given a function, it is called when the move's turn comes and may return nothing,
 * as when the piece that was touched has since moved.
 */
export type SendMove = (move: string | (() => string | undefined)) => void;

export interface Refused {
  move: string;
  /** The cells to blame, if any. */
  cells: Cell[];
  /** Why, as a sentence. Screen readers have been told it already. */
  text: string;
}

/** A hint in words: a short line for those who can see it pointed out, and the whole of it for those who listen. */
export interface Advice {
  shown: string;
  spoken: string;
}

/** A board knows no rule. It draws what it is shown, and hands moves back through a `SendMove`. */
export interface Board<K extends Kind> {
  /** Jump to a position: on opening, restart and undo. */
  show(shown: Shown<K>): void;
  /** Act out a move's events, ending on its view. */
  animate(shown: Shown<K>): Promise<void>;
  refuse(refused: Refused): Promise<void>;
  /** Point a hint out, and return it in words. One with no `outlook` may be a lesson's move. */
  point(hint: Hint): Advice;
  /** Where a cell is on the screen, in a game that has an editor. */
  rectOf?(cell: Cell): Rect;
  /** Hide the pieces while a timed game is paused, or show them again. */
  conceal?(hidden: boolean): void;
}
