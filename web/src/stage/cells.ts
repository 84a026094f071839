import type { Cell } from "../bridge/types.ts";
import { t } from "../i18n/messages.ts";

export function cellAt(row: number, column: number): Cell {
  return `${row},${column}`;
}

export function rowAndColumn(cell: Cell): [row: number, column: number] {
  const [row = 0, column = 0] = cell.split(",").map(Number);
  return [row, column];
}

/** A cell as a person would say it, counting from 1. */
export function spokenCell(cell: Cell): string {
  const [row, column] = rowAndColumn(cell);
  return t("row {row, number}, column {column, number}", { row: row + 1, column: column + 1 });
}

export function pieceAt(board: string[], cell: Cell): string | undefined {
  const [row, column] = rowAndColumn(cell);
  return board[row]?.[column];
}

/** Every cell of a board with its character, in reading order. */
export function cellsOf(board: string[]): [Cell, string][] {
  return board.flatMap((pieces, row) =>
    [...pieces].map((piece, column): [Cell, string] => [cellAt(row, column), piece]),
  );
}
