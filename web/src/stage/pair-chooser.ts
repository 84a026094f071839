import type { Cell } from "../bridge/types.ts";
import { t } from "../i18n/messages.ts";
import { announce } from "../ui/toast.ts";
import type { Mirror } from "./mirror.ts";

interface Handlers {
  /** Draw the selection, or that there is none. */
  show(selected: Cell | null): void;
  /** Answer a tap that makes no move, as with a click. */
  tapped(): void;
  /** Tell a screen reader what has been selected. */
  describe(cell: Cell): string;
  /** Whether a second cell makes a move with the first. If not, it takes the selection. By default any does. */
  goTogether?(first: Cell, second: Cell): boolean;
}

/** Makes a move out of two cells, chosen one after the other. The first stays selected until the board says otherwise. */
export class PairChooser {
  selected: Cell | null = null;

  constructor(
    private readonly mirror: Mirror,
    private readonly handlers: Handlers,
  ) {}

  completes(cell: Cell): boolean {
    const { selected } = this;
    return selected !== null && selected !== cell && (this.handlers.goTogether?.(selected, cell) ?? true);
  }

  /** Give the move that this cell completes. If there is none, select the cell, or let it go. */
  choose(cell: Cell): string | undefined {
    if (this.completes(cell)) return `${this.selected}-${cell}`;
    this.select(cell === this.selected ? null : cell);
    this.handlers.tapped();
    announce(this.selected ? this.handlers.describe(cell) : t("Let go."));
    return undefined;
  }

  select(cell: Cell | null): void {
    this.selected = cell;
    this.mirror.select(cell);
    this.handlers.show(cell);
  }
}
