/** Changing a painting, which is rows of one length. */

import type { Cell } from "../../bridge/types.ts";
import { cellAt, cellsOf, pieceAt, rowAndColumn } from "../../stage/cells.ts";
import { type Brush, EMPTY } from "./kit.ts";

export function painted(
  rows: string[],
  cells: Cell[],
  { pieces, over = {} }: Pick<Brush, "pieces" | "over">,
): string[] {
  const next = (piece: string) => over[piece] ?? (pieces.includes(piece) ? piece : pieces.charAt(0));
  return rows.map((row, r) =>
    [...row].map((piece, c) => (cells.includes(cellAt(r, c)) ? next(piece) : piece)).join(""),
  );
}

export function withMirrored(rows: string[], cells: Cell[]): Cell[] {
  const last = (rows[0]?.length ?? 1) - 1;
  return [...cells, ...cells.map(rowAndColumn).map(([row, column]) => cellAt(row, last - column))];
}

/** A cell, and all that are like it and joined to it. */
export function regionOf(rows: string[], start: Cell): Cell[] {
  const alike = new Set(cellsOf(rows).flatMap(([cell, piece]) => (piece === pieceAt(rows, start) ? cell : [])));
  const found = new Set([start]);
  for (const cell of found) {
    const [r, c] = rowAndColumn(cell);
    for (const near of [cellAt(r - 1, c), cellAt(r + 1, c), cellAt(r, c - 1), cellAt(r, c + 1)])
      if (alike.has(near)) found.add(near);
  }
  return [...found];
}

/** Cells come and go at the right and at the bottom. New ones are `fresh`. */
export function resized(rows: string[], width: number, height: number, fresh = EMPTY): string[] {
  return Array.from({ length: height }, (_, r) => (rows[r] ?? "").slice(0, width).padEnd(width, fresh));
}
