import type { Cell } from "../bridge/types.ts";

/**
 * When each cell last came to rest with something new in it. A touch waits its turn behind the
 * running animation, and must be dropped if the piece that it was aimed at has moved meanwhile.
 */
export class Settled {
  private readonly times = new Map<Cell, number>();

  mark(cells: Cell[]): void {
    for (const cell of cells) this.times.set(cell, performance.now());
  }

  wasStill(cell: Cell, since: number): boolean {
    return since >= (this.times.get(cell) ?? 0);
  }
}
