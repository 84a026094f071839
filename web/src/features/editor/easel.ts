/** The game's own board, showing the draft, under a grid that takes the finger, the keyboard and the screen reader. */

import { computed, effect } from "@preact/signals";
import { sound } from "../../audio/sound.ts";
import type { Cell, Kind } from "../../bridge/types.ts";
import { t } from "../../i18n/messages.ts";
import type { Board } from "../../play/board.ts";
import { cellsOf, pieceAt } from "../../stage/cells.ts";
import { Mirror } from "../../stage/mirror.ts";
import { followPointer } from "../../stage/pointer.ts";
import type { Point, Rect, Stage } from "../../stage/stage.ts";
import { announce } from "../../ui/toast.ts";
import type { Workshop } from "./workshop.ts";

/** A quick finger is heard of only now and then, so its path is looked at every so many pixels. */
const STEP_PX = 8;
const NOWHERE: Rect = { x: 0, y: 0, width: 0, height: 0 };

export function setUpEasel<K extends Kind>(shop: Workshop<K>, stage: Stage, board: Board<K>, glass: HTMLElement): void {
  const rows = computed(() => shop.draft.value.rows.value);
  const chapter = computed(() => Math.max(1, Math.floor(Number(shop.draft.value.design.value.chapter)) || 1));
  // The board's own grid is for playing.
  stage.overlay.remove();
  const places = new Map<Cell, Rect>();
  const mirror = new Mirror(glass, {
    rectOf: (cell) => places.get(cell) ?? NOWHERE,
    describe(cell, piece) {
      const name = shop.describe(piece);
      return shop.proving.verdict.peek().cells.includes(cell) ? t("{piece}, to mend", { piece: name }) : name;
    },
    activate(cell) {
      shop.paint(cell, {});
      announce(shop.describe(pieceAt(rows.value, cell) ?? ""));
    },
  });

  const layOutBoard = stage.onLayout;
  stage.onLayout = () => {
    layOutBoard();
    places.clear();
    for (const [cell] of cellsOf(rows.peek())) places.set(cell, board.rectOf?.(cell) ?? NOWHERE);
    mirror.layout();
  };
  effect(() => {
    mirror.update(rows.value);
    const { cells } = shop.proving.verdict.value;
    for (const own of glass.querySelectorAll<HTMLElement>("[data-cell]"))
      own.classList.toggle("blamed", !shop.isBlank.value && cells.includes(own.dataset.cell ?? ""));
  });
  computed(() => `${chapter.value} ${rows.value}`).subscribe(() => {
    document.body.style.setProperty("--rows", String(rows.value.length));
    const view = { ...shop.kit.sketch(rows.value), chapter: chapter.value, status: "playing", score: 0 } as K["view"];
    board.show({ view, events: [], attemptId: null, begun: true, isSketch: true });
  });

  const cellUnder = (point: Point) =>
    [...places].find(
      ([, { x, y, width, height }]) => point.x >= x && point.x < x + width && point.y >= y && point.y < y + height,
    )?.[0];
  let last: Point & { began: number; cell?: Cell } = { x: 0, y: 0, began: -1 };
  followPointer(glass, {
    hold(touch) {
      const from = last.began === touch.began ? last : { ...touch, cell: undefined };
      const steps = Math.ceil(Math.hypot(touch.x - from.x, touch.y - from.y) / STEP_PX) || 1;
      const before = rows.value;
      let { cell } = from;
      for (let step = 1; step <= steps; step++) {
        const under = cellUnder({
          x: from.x + ((touch.x - from.x) * step) / steps,
          y: from.y + ((touch.y - from.y) * step) / steps,
        });
        // A fill is for the cell that the finger came down on.
        if (under && under !== cell && !(cell && shop.isFilling.value)) shop.paint(under, touch.began);
        cell = under ?? cell;
      }
      last = { ...touch, cell };
      if (rows.value !== before) sound("tick");
    },
  });
}
