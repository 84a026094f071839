import { Box3, Vector3 } from "three";
import { sound } from "../../../audio/sound.ts";
import type { Cell, Hint } from "../../../bridge/types.ts";
import { formatNumber } from "../../../i18n/format.ts";
import { t } from "../../../i18n/messages.ts";
import type { Advice, Board, Refused, SendMove, Shown } from "../../../play/board.ts";
import { cellAt, pieceAt, rowAndColumn } from "../../../stage/cells.ts";
import { enterChapter } from "../../../stage/chapter.ts";
import { Mirror } from "../../../stage/mirror.ts";
import { mix } from "../../../stage/motion.ts";
import { float, Pin, Reason } from "../../../stage/overlay.ts";
import { PairChooser } from "../../../stage/pair-chooser.ts";
import type { Point, Rect, Stage } from "../../../stage/stage.ts";
import { keepNote, recallNote } from "../../../storage/notes.ts";
import { vibrate } from "../../../storage/settings.ts";
import { announce, toast } from "../../../ui/toast.ts";
import { LESSONS } from "../screens/lessons.tsx";
import type { NumberPairs, NumberView } from "../types.gen.ts";
import { describeHint, describePiece } from "../words.ts";
import { Effects } from "./effects.ts";
import { COLUMNS, centreOf, Paper, ROW } from "./paper.ts";
import { BLOT, CLIP } from "./pieces.ts";
import { Scroller } from "./scroller.ts";

/** Room above the first row and below the last for a lifted tile, in columns. */
const EDGE = 0.16;

export class NumberBoard implements Board<NumberPairs> {
  private readonly paper: Paper;
  private readonly effects: Effects;
  private readonly scroller: Scroller;
  private readonly mirror: Mirror;
  private readonly chooser: PairChooser;
  private readonly hand: Pin;
  private readonly reason: Reason;
  private fish: Cell[] = [];
  private readonly ruling = document.querySelector<HTMLElement>(".ruling");
  private box = new DOMRect(0, 0, COLUMNS, 1);
  private teaching = false;
  private attemptId: string | null = null;
  /** Rows from this one down moved up at this time, so a touch begun before then has missed. */
  private shifted = { row: 0, time: 0 };

  constructor(
    private readonly stage: Stage,
    private readonly play: SendMove,
  ) {
    this.paper = new Paper(stage);
    this.effects = new Effects(stage, this.paper);
    this.scroller = new Scroller(
      stage,
      () => {
        if (this.attemptId) keepNote(this.attemptId, String(this.scroller.offset || ""));
        this.aim();
      },
      (touch) => this.tap(this.cellUnder(touch), touch.began),
    );
    this.mirror = new Mirror(this.scroller.window, {
      rectOf: (cell) => {
        const [row, column] = rowAndColumn(cell);
        return { x: column * this.unit, y: this.topOf(row), width: this.unit, height: ROW * this.unit };
      },
      describe: (cell, piece) => describePiece(piece, this.fish.includes(cell)),
      activate: (cell) => this.tap(cell, performance.now()),
      focus: (cell) => cell && this.reveal(cell, cell),
    });
    this.chooser = new PairChooser(this.mirror, {
      show: (cell) => {
        this.paper.selected = cell ? [cell] : [];
        this.aim();
      },
      tapped: () => {
        sound("tick");
        vibrate(10);
      },
      describe: (cell) => t("Selected {digit}.", { digit: pieceAt(this.paper.board, cell) ?? "" }),
    });
    this.hand = Pin.hand(stage);
    this.reason = new Reason(stage);
    stage.camera.position.z = 20;
    stage.onLayout = () => this.layout();
  }

  show({ view, attemptId, lesson, undone }: Shown<NumberPairs>): void {
    // The first layout brings the offset within the page.
    if (attemptId !== this.attemptId) this.scroller.offset = Number(attemptId && recallNote(attemptId)) || 0;
    this.attemptId = attemptId;
    this.stage.motion.finishAll();
    this.effects.clear();
    Object.assign(this.paper, { board: view.board, fish: view.fish });
    enterChapter(view.chapter);
    this.take(view);
    this.teaching = lesson === true;
    // The lower one first, so that the hand does not cover its partner.
    if (this.teaching) this.paper.hinted = (view.guide ?? view.pair)?.split("-").reverse() ?? [];
    this.stage.layout();
    if (undone) {
      // Show the pair that has come back, or the end from which added numbers have gone.
      const end = cellAt(view.board.length - 1, 0);
      const [first = end, last = end] = undone.match(/\d+,\d+/g) ?? [];
      this.reveal(first, last);
    }
  }

  async animate({ view, events, attemptId, newBest }: Shown<NumberPairs>): Promise<void> {
    const { effects, stage, scroller } = this;
    this.take(view);
    for (const event of events) {
      if (event.type === "paired") {
        if (!attemptId) this.reveal(...event.cells);
        await effects.pair(event.cells, event.wraps);
        float(stage, `+${formatNumber(event.points)}`, this.pointOf(event.cells[1]), event.points > 20 ? "long" : "");
      } else if (event.type === "fed") {
        effects.feed(event.cells);
      } else if (event.type === "uncovered") {
        await effects.uncover(event.pieces);
      } else if (event.type === "rows_removed") {
        float(
          stage,
          t("Row +{points, number}", { points: event.points }),
          this.pointOf(cellAt(event.rows[0] ?? 0, 4)),
          "big",
        );
        this.paper.fish = view.fish;
        await effects.closeUp(event.rows, view.board);
        this.shifted = { row: event.rows[0] ?? 0, time: performance.now() };
        this.layout();
      } else if (event.type === "added") {
        const [row, column] = rowAndColumn(event.first);
        this.paper.board = view.board;
        this.layout();
        const [from, to] = [scroller.offset, scroller.offsetShowing(this.topOf(Math.max(0, row - 1)), this.length)];
        await effects.write(row * COLUMNS + column, event.count, (part) => scroller.jump(mix(from, to, part)));
      }
    }
    if (view.status === "won") await effects.celebrate(newBest === true);
    if (view.status === "lost") sound("thud");
  }

  refuse({ move, cells, text }: Refused): Promise<void> {
    if (move === "add") toast(text);
    // Numbers in the way speak for themselves.
    else if (cells[0] && pieceAt(this.paper.board, cells[0]) === CLIP) this.explain(cells[0], text);
    this.chooser.select(null);
    return this.effects.refuse(move.split("-"), cells);
  }

  point(hint: Hint): Advice {
    const [first, last] = hint.move.split("-");
    this.paper.hinted = first && last ? [last, first] : [];
    this.teaching = !hint.outlook;
    this.chooser.select(null);
    if (first && last) {
      this.mirror.moveCursor(first);
      this.reveal(first, last);
    }
    return describeHint(hint, this.paper.board);
  }

  rectOf(cell: Cell): Rect {
    const { x, y } = centreOf(...rowAndColumn(cell));
    return this.stage.rectAt(x, y, 0, 1, ROW);
  }

  /** The pixels to a column. */
  private get unit(): number {
    return this.box.width / COLUMNS;
  }

  private get length(): number {
    return this.topOf(this.paper.board.length) + EDGE * this.unit;
  }

  private topOf(row: number): number {
    return (EDGE + row * ROW) * this.unit;
  }

  private tap(cell: Cell, time: number): void {
    this.play(() => {
      const { shifted } = this;
      const hasMoved = time < shifted.time && rowAndColumn(cell)[0] >= shifted.row;
      const piece = pieceAt(this.paper.board, cell) ?? ".";
      if (hasMoved || piece === ".") return undefined;
      this.reason.show(null);
      if (piece !== BLOT && piece !== CLIP) return this.chooser.choose(cell);
      const line = LESSONS[piece === BLOT ? "blot" : "clip"]?.line() ?? "";
      announce(line);
      this.explain(cell, line);
      return undefined;
    });
  }

  private explain(cell: Cell, text: string): void {
    const { x, y } = this.pointOf(cell);
    this.reason.show({ x, y: y - 0.6 * this.unit }, text);
  }

  /** Adopt a board in everything but the paper, which may still have to get there. */
  private take({ board, fish }: NumberView): void {
    this.fish = fish;
    this.reason.show(null);
    this.teaching = false;
    this.paper.hinted = [];
    this.mirror.update(board);
    this.chooser.select(null);
  }

  private reveal(first: Cell, last: Cell): void {
    const [top, bottom] = [this.topOf(rowAndColumn(first)[0]), this.topOf(rowAndColumn(last)[0] + 1)];
    this.scroller.jump(this.scroller.offsetShowing(top, bottom));
  }

  private layout(): void {
    const box = this.stage.area.getBoundingClientRect();
    if (!box.height) return;
    this.box = box;
    const edges = {
      "numbers-end": box.top + this.length,
      "page-end": box.bottom,
      "page-left": box.left,
      "page-right": box.right,
    };
    for (const [name, at] of Object.entries(edges)) document.body.style.setProperty(`--${name}`, `${at}px`);
    this.mirror.layout();
    this.scroller.resize(box, this.length);
    const [last, first] = this.teaching ? this.paper.hinted : [];
    if (first && last) this.reveal(first, last);
  }

  /** Point the camera, the ruled lines and the hand at the part that is scrolled into view. */
  private aim(): void {
    const { unit, box, stage } = this;
    const top = this.scroller.offset / unit - EDGE;
    const bottom = top + box.height / unit;
    stage.fit(new Box3(new Vector3(-COLUMNS / 2, -bottom, 0), new Vector3(COLUMNS / 2, -top, 0)));
    this.paper.shown = [Math.max(0, Math.floor(top / ROW) - 1), Math.ceil(bottom / ROW)];
    Object.assign(this.ruling?.style ?? {}, {
      backgroundSize: `100% ${ROW * unit}px`,
      backgroundPositionY: `${box.top - top * unit}px`,
    });
    const next = this.teaching && this.paper.hinted.find((cell) => cell !== this.chooser.selected);
    this.hand.show(next ? { x: this.pointOf(next).x + unit / 4, y: this.pointOf(next).y + unit / 3 } : null);
    stage.invalidate();
  }

  private pointOf(cell: Cell): Point {
    const { x, y } = centreOf(...rowAndColumn(cell));
    return this.stage.project(x, y, 0);
  }

  private cellUnder(point: Point): Cell {
    const { x, y } = this.stage.pick(point, 0);
    return cellAt(Math.floor(-y / ROW), Math.floor(x + COLUMNS / 2));
  }
}
