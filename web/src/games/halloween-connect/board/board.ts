import { Box3, Vector3 } from "three";
import { sound } from "../../../audio/sound.ts";
import type { Cell, Hint } from "../../../bridge/types.ts";
import { formatNumber } from "../../../i18n/format.ts";
import { t } from "../../../i18n/messages.ts";
import { worldOf } from "../../../platform/worlds.ts";
import type { Advice, Board, Refused, SendMove, Shown } from "../../../play/board.ts";
import { cellAt, cellsOf, rowAndColumn } from "../../../stage/cells.ts";
import { enterChapter } from "../../../stage/chapter.ts";
import { Mirror } from "../../../stage/mirror.ts";
import { float, Pin, Reason } from "../../../stage/overlay.ts";
import { PairChooser } from "../../../stage/pair-chooser.ts";
import { followPointer } from "../../../stage/pointer.ts";
import { Settled } from "../../../stage/settled.ts";
import type { Point, Rect, Stage } from "../../../stage/stage.ts";
import { announce } from "../../../ui/toast.ts";
import { LESSONS } from "../screens/lessons.tsx";
import type { Connected, HalloweenConnect, TileView } from "../types.gen.ts";
import { describeHint, describePiece } from "../words.ts";
import { Effects } from "./effects.ts";
import { GRAVESTONE, HIDDEN, nameOf } from "./faces.ts";
import { Night } from "./night.ts";
import { FACE, MARGIN, Tile, Tiles } from "./tiles.ts";

/** A tile of this size gains nothing by being larger. */
const ROOMY_PX = 96;

export class TileBoard implements Board<HalloweenConnect> {
  private readonly tiles: Tiles;
  private readonly night: Night;
  private readonly effects: Effects;
  private readonly mirror: Mirror;
  private readonly chooser: PairChooser;
  private readonly hand: Pin;
  private readonly reason: Reason;
  private readonly settled = new Settled();
  private view?: TileView;
  private width = 0;
  private height = 0;
  private wasWide?: boolean;
  private isSketch = false;
  private attemptId?: string | null;
  /** The pair that a lesson or a hint points out. It is out of sight during a pause, and comes back. */
  private pointed?: { cells: Cell[]; path?: Connected["path"]; byHand: boolean };

  constructor(
    private readonly stage: Stage,
    private readonly play: SendMove,
  ) {
    this.night = new Night(stage);
    this.tiles = new Tiles(stage);
    this.effects = new Effects(stage, this.tiles);
    this.mirror = new Mirror(stage.overlay, {
      rectOf: (cell) => this.rectOf(cell),
      describe: (_, piece) => describePiece(piece, this.tiles.facesHidden),
      activate: (cell) => this.tap(cell, performance.now()),
    });
    this.chooser = new PairChooser(this.mirror, {
      show: (cell) => this.showSelected(cell),
      tapped: () => sound("clack"),
      describe: (cell) => t("Selected the {face}.", { face: nameOf(this.tiles.at.get(cell)?.piece ?? "") }),
    });
    this.hand = Pin.hand(stage);
    this.reason = new Reason(stage);
    stage.camera.position.set(0, 7, 40);
    stage.camera.lookAt(0, 0, 0);
    stage.onLayout = () => this.layout();
    stage.onAmbient = (seconds) => this.night.drift(seconds);
    followPointer(stage.canvas, {
      // Against the clock, a tile answers as the finger lands.
      down: (point) => this.tap(this.cellUnder(point), point.began),
      over: (point) =>
        stage.canvas.style.setProperty("cursor", point && this.tiles.at.has(this.cellUnder(point)) ? "pointer" : ""),
    });
  }

  show({ view, lesson, attemptId, isSketch = false }: Shown<HalloweenConnect>): void {
    this.stage.motion.finishAll();
    this.effects.clear();
    enterChapter(view.chapter);
    if (attemptId !== this.attemptId) this.wasWide = undefined;
    [this.attemptId, this.isSketch] = [attemptId, isSketch];
    this.build(view, this.mirror.isTurned && !view.wind);
    this.take(view);
    if (lesson) this.pointed = { cells: view.pair?.split("-") ?? [], path: view.pair_path ?? [], byHand: true };
    this.refresh();
    this.stage.layout();
  }

  async animate({ view, events }: Shown<HalloweenConnect>): Promise<void> {
    const { effects, stage } = this;
    this.take(view);
    for (const event of events) {
      if (event.type === "connected") {
        const { x, y } = this.centreOf(event.cells[0] ?? "");
        float(stage, `+${formatNumber(event.points)}`, stage.project(x, y + 0.6, FACE), event.combo > 2 ? "big" : "");
        await effects.connect(event.cells, this.along(event.path), event.combo);
      } else if (event.type === "opened") {
        await effects.open(event.pieces);
      } else if (event.type === "slid") {
        await effects.slide(event.paths, (cell) => this.centreOf(cell));
        this.settled.mark(event.paths.flat());
      } else if (event.type === "shuffled") {
        if (event.free) float(stage, t("No pairs: free shuffle!"), stage.project(0, 0, 0));
        await effects.shuffle(() => this.deal(view));
        this.settled.mark([...this.tiles.at.keys()]);
      } else if (event.type === "bonus")
        float(stage, t("Time bonus +{points, number}", { points: event.points }), stage.project(0, 0, 0));
    }
    if (view.status === "won") await effects.celebrate(Math.max(this.width, this.height));
    if (view.status === "lost") sound("lose");
  }

  /** After a pair that does not connect, the second tile becomes the selection. */
  async refuse({ move, text }: Refused): Promise<void> {
    if (this.tiles.facesHidden) return;
    const [first = "", second = null] = move.split("-");
    this.chooser.select(second);
    // Two tiles that differ need no words.
    if (second && this.tiles.at.get(first)?.piece === this.tiles.at.get(second)?.piece) this.explain(second, text);
    return this.effects.miss();
  }

  point(hint: Hint): Advice {
    const cells = hint.move.split("-").filter((cell) => this.tiles.at.has(cell));
    this.pointed = { cells, byHand: !hint.outlook };
    this.refresh();
    if (cells[0]) this.mirror.moveCursor(cells[0]);
    return describeHint(hint, this.view?.board ?? []);
  }

  conceal(hidden: boolean): void {
    if (hidden === this.tiles.facesHidden) return;
    this.tiles.facesHidden = hidden;
    this.refresh();
  }

  rectOf(cell: Cell): Rect {
    const { x, y } = this.centreOf(cell);
    return this.stage.rectAt(x, y, FACE, 1, 1);
  }

  private tap(cell: Cell, time: number): void {
    this.play(() => {
      const isLive = this.tiles.at.has(cell) && !this.tiles.facesHidden && this.view?.status === "playing";
      if (!isLive || !this.settled.wasStill(cell, time)) return undefined;
      this.reason.show(null);
      if (this.tiles.at.get(cell)?.piece !== HIDDEN) return this.choose(cell);
      const line = LESSONS.coffin?.line() ?? "";
      announce(line);
      this.explain(cell, line);
      return undefined;
    });
  }

  /** The second tile rises at once, as the first did, while the rules judge the pair. */
  private choose(cell: Cell): string | undefined {
    const move = this.chooser.choose(cell);
    if (move) this.tiles.raised = move.split("-");
    this.stage.invalidate();
    return move;
  }

  private explain(cell: Cell, text: string): void {
    const { x, y } = this.centreOf(cell);
    this.reason.show(this.stage.project(x, y + 0.6, FACE), text);
  }

  private showSelected(cell: Cell | null): void {
    this.tiles.raised = cell ? [cell] : [];
    const next = this.pointed?.byHand && this.tiles.hinted.find((hinted) => hinted !== cell);
    this.hand.show(next ? this.stage.project(this.centreOf(next).x + 0.2, this.centreOf(next).y - 0.25, FACE) : null);
    this.stage.invalidate();
  }

  /** With no wind, the rules know no up or down. So a board is turned if that makes its tiles clearly larger. */
  private shouldTurn({ shape, wind }: TileView): boolean {
    const { width, height } = this.stage.area.getBoundingClientRect();
    const [rows, columns] = [shape.length + 2 * MARGIN, (shape[0]?.length ?? 0) + 2 * MARGIN];
    const [straight, turned] = [Math.min(width / columns, height / rows), Math.min(width / rows, height / columns)];
    return !wind && !this.isSketch && Math.min(turned, ROOMY_PX) > 1.12 * straight;
  }

  private build(view: TileView, isTurned: boolean): void {
    const turned = [...(view.shape[0] ?? "")].map((_, column) => view.shape.map((row) => row[column]).join(""));
    const shape = isTurned ? turned : view.shape;
    [this.height, this.width, this.mirror.isTurned] = [shape.length, shape[0]?.length ?? 0, isTurned];
    this.tiles.build(shape);
    this.deal(view);
  }

  private deal({ board }: TileView): void {
    this.tiles.at.clear();
    for (const [cell, piece] of cellsOf(board)) {
      if (piece !== "." && piece !== GRAVESTONE)
        this.tiles.at.set(cell, new Tile(piece, this.centreOf(cell).x, this.centreOf(cell).y));
    }
  }

  /** Adopt a view in everything but the tiles, which may still have to get there. */
  private take(view: TileView): void {
    this.view = view;
    this.pointed = undefined;
    this.refresh();
  }

  private refresh(): void {
    if (!this.view) return;
    const [{ board }, { facesHidden }] = [this.view, this.tiles];
    const { cells = [], path = [] } = (!facesHidden && this.pointed) || {};
    this.reason.show(null);
    this.tiles.hinted = cells;
    this.effects.trace(this.along(path));
    this.mirror.update(facesHidden ? board.map((row) => row.replace(/[a-z]/g, HIDDEN)) : board);
    this.chooser.select(null);
  }

  private layout(): void {
    if (!this.view) return;
    // It turns with the device, but never under a player's eyes because a line of text has come or gone.
    const isWide = innerWidth > innerHeight;
    if (isWide !== this.wasWide && this.shouldTurn(this.view) !== this.mirror.isTurned) {
      this.stage.motion.finishAll();
      this.build(this.view, !this.mirror.isTurned);
      this.refresh();
    }
    this.wasWide = isWide;
    const corner = new Vector3(this.width / 2 + MARGIN, this.height / 2 + MARGIN, 0.3);
    this.stage.stand(new Box3(corner.clone().negate(), corner));
    this.night.grow(worldOf(this.view.chapter));
    this.mirror.layout();
    this.showSelected(this.chooser.selected);
  }

  private centreOf(cell: Cell): Point {
    return this.pointAt(...rowAndColumn(cell));
  }

  private along(path: Connected["path"]): Point[] {
    return path.map(([row, column]) => this.pointAt(row, column));
  }

  /** A path outside the board keeps close to its edge, to leave the width to the tiles. */
  private pointAt(...spot: [row: number, column: number]): Point {
    const [row, column] = this.mirror.isTurned ? [spot[1], spot[0]] : spot;
    const within = (value: number, size: number) =>
      Math.max(-(size + MARGIN) / 2, Math.min(value, (size + MARGIN) / 2));
    return {
      x: within(column - (this.width - 1) / 2, this.width),
      y: within((this.height - 1) / 2 - row, this.height),
    };
  }

  private cellUnder(point: Point): Cell {
    const { x, y } = this.stage.pick(point, FACE);
    const [down, across] = [Math.floor(this.height / 2 - y), Math.floor(x + this.width / 2)];
    return this.mirror.isTurned ? cellAt(across, down) : cellAt(down, across);
  }
}
