import type { Cell } from "../bridge/types.ts";
import { t } from "../i18n/messages.ts";
import { cellAt, rowAndColumn, spokenCell } from "./cells.ts";
import { place } from "./overlay.ts";
import type { Rect } from "./stage.ts";

const STEPS: Record<string, [number, number]> = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
  Home: [0, -Infinity],
  End: [0, Infinity],
  PageUp: [-Infinity, 0],
  PageDown: [Infinity, 0],
};

export interface MirrorHandlers {
  rectOf(cell: Cell): Rect;
  /** What is in a cell, in words. */
  describe(cell: Cell, piece: string): string;
  /** Enter, Space, or a screen reader's double tap. */
  activate(cell: Cell): void;
  /** The keyboard came to a cell, or left the board. */
  focus?(cell: Cell | null): void;
}

/**
 * The board again as an ARIA grid, each cell lying over its piece. Screen readers, the keyboard and
 * tests all use it. It takes no pointer events, so a tap on a cell reaches the canvas beneath.
 */
export class Mirror {
  /** The rows are drawn as columns, so the arrow keys change places too. */
  isTurned = false;
  private readonly grid = Object.assign(document.createElement("div"), { className: "mirror" });
  private readonly cells = new Map<Cell, HTMLElement>();
  /** What each label says of its piece. Writing every label again would be the costliest part of a move. */
  private readonly described = new WeakMap<HTMLElement, string>();
  private board: string[] = [];
  private cursor = cellAt(0, 0);

  constructor(
    parent: HTMLElement,
    private readonly handlers: MirrorHandlers,
  ) {
    const { grid } = this;
    grid.setAttribute("role", "grid");
    grid.setAttribute("aria-label", t("Board"));
    parent.append(grid);
    const cellOf = (event: Event) => (event.target as HTMLElement).dataset.cell ?? this.cursor;
    grid.addEventListener("click", (event) => handlers.activate(cellOf(event)));
    grid.addEventListener("focusin", (event) => {
      this.moveCursor(cellOf(event));
      handlers.focus?.(this.cursor);
    });
    grid.addEventListener("focusout", () => handlers.focus?.(null));
    addEventListener("keydown", (event) => this.onKey(event));
  }

  get focused(): Cell | null {
    return this.grid.contains(document.activeElement) ? this.cursor : null;
  }

  update(board: string[]): void {
    const reshaped = String(board.map((row) => row.length)) !== String(this.board.map((row) => row.length));
    this.board = board;
    if (reshaped) this.rebuild();
    for (const [cell, element] of this.cells) {
      const [row, column] = rowAndColumn(cell);
      const piece = board[row]?.[column] ?? "";
      if (element.dataset.piece !== piece) element.dataset.piece = piece;
      const words = this.handlers.describe(cell, piece);
      if (words === this.described.get(element)) continue;
      this.described.set(element, words);
      element.setAttribute("aria-label", t("{piece}, {cell}", { piece: words, cell: spokenCell(cell) }));
    }
  }

  layout(): void {
    for (const [cell, element] of this.cells) place(element, this.handlers.rectOf(cell));
  }

  select(cell: Cell | null): void {
    this.grid.querySelector("[aria-selected]")?.removeAttribute("aria-selected");
    if (cell) this.cells.get(cell)?.setAttribute("aria-selected", "true");
  }

  /** Make a cell the one that the keyboard comes to next. */
  moveCursor(cell: Cell): void {
    const hadFocus = this.focused !== null;
    this.cells.get(this.cursor)?.setAttribute("tabindex", "-1");
    this.cursor = cell;
    this.cells.get(cell)?.setAttribute("tabindex", "0");
    if (hadFocus) this.cells.get(cell)?.focus({ preventScroll: true });
  }

  private rebuild(): void {
    const hadFocus = this.focused !== null;
    this.cells.clear();
    this.grid.replaceChildren(
      ...this.board.map((pieces, row) => {
        const line = document.createElement("div");
        line.setAttribute("role", "row");
        for (let column = 0; column < pieces.length; column++) {
          const element = line.appendChild(document.createElement("div"));
          element.setAttribute("role", "gridcell");
          element.tabIndex = -1;
          element.dataset.cell = cellAt(row, column);
          this.cells.set(cellAt(row, column), element);
        }
        return line;
      }),
    );
    this.moveCursor(this.nearest(...rowAndColumn(this.cursor)));
    if (hadFocus) this.cells.get(this.cursor)?.focus({ preventScroll: true });
  }

  private nearest(row: number, column: number): Cell {
    const onRow = Math.max(0, Math.min(row, this.board.length - 1));
    return cellAt(onRow, Math.max(0, Math.min(column, (this.board[onRow]?.length ?? 1) - 1)));
  }

  private onKey(event: KeyboardEvent): void {
    if (event.altKey || event.ctrlKey || event.metaKey || !this.grid.offsetParent) return;
    const step = STEPS[event.key];
    if (this.focused === null) {
      // An arrow key goes straight to the board, unless a dialog has the keyboard.
      if (!event.key.startsWith("Arrow") || document.activeElement?.closest("dialog, [role=dialog]")) return;
      this.cells.get(this.cursor)?.focus({ preventScroll: true });
    } else if (step) {
      const [row, column] = rowAndColumn(this.cursor);
      const [down, across] = this.isTurned && event.key.startsWith("Arrow") ? [step[1], step[0]] : step;
      this.moveCursor(this.nearest(row + down, column + across));
    } else if (event.key === "Enter" || event.key === " ") {
      if (!event.repeat) this.handlers.activate(this.cursor);
    } else return;
    event.preventDefault();
  }
}
