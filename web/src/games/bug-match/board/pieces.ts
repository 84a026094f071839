/** Reading the rules' pieces. A piece is its character on the board, and for some bugs a second: its trait. */

import type { Cell } from "../../../bridge/types.ts";
import { cellsOf, pieceAt } from "../../../stage/cells.ts";
import type { BugView } from "../types.gen.ts";

export const [QUEEN, ACORN, GAP] = ["q", "n", "."];
export const [ROW, COLUMN, GLOW, WEB] = ["-", "|", "+", "#"];

export function pieceIn({ board, traits }: BugView, cell: Cell): string {
  return (pieceAt(board, cell) ?? GAP) + (pieceAt(traits, cell) ?? "").replace(".", "");
}

/** Every slot, with its piece. */
export function piecesIn(view: BugView): [Cell, string][] {
  return cellsOf(view.board).flatMap(([cell, piece]) => (piece === GAP ? [] : [[cell, pieceIn(view, cell)]]));
}

export function kindOf(piece: string): string {
  return piece.charAt(0).toLowerCase();
}

export function isCaged(piece: string): boolean {
  return piece.charAt(0) !== kindOf(piece);
}
