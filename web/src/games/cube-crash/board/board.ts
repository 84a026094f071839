import { Box3, Vector3 } from "three";
import { sound } from "../../../audio/sound.ts";
import type { Cell, Hint } from "../../../bridge/types.ts";
import { formatNumber } from "../../../i18n/format.ts";
import { t } from "../../../i18n/messages.ts";
import type { Advice, Board, Refused, SendMove, Shown } from "../../../play/board.ts";
import { cellAt, cellsOf, rowAndColumn } from "../../../stage/cells.ts";
import { enterChapter } from "../../../stage/chapter.ts";
import { Mirror } from "../../../stage/mirror.ts";
import { float, Pin, Reason } from "../../../stage/overlay.ts";
import { followPointer } from "../../../stage/pointer.ts";
import { Settled } from "../../../stage/settled.ts";
import type { Point, Rect, Stage } from "../../../stage/stage.ts";
import type { CubeCrash, CubeView, Group } from "../types.gen.ts";
import { describeCell, describeHint } from "../words.ts";
import { BASE, Cabinet, RIM } from "./cabinet.ts";
import { Cube, Cubes } from "./cubes.ts";
import { Effects, FLASH_MS } from "./effects.ts";
import { MASCOT_HEIGHT, Mascot } from "./mascot.ts";
import { FACE } from "./plastic.ts";

/** Even with reduced motion a crash lasts this long, so that a double tap cannot hit what fell in. */
const SHORTEST_CRASH_MS = 260;

export class CubeBoard implements Board<CubeCrash> {
  private readonly cubes: Cubes;
  private readonly cabinet: Cabinet;
  private readonly mascot: Mascot;
  private readonly effects: Effects;
  private readonly mirror: Mirror;
  private readonly worth: Pin;
  private readonly hand: Pin;
  private readonly reason: Reason;
  private view?: CubeView;
  private width = 0;
  private height = 0;
  private groups = new Map<Cell, Group>();
  private readonly settled = new Settled();
  private animating = false;
  private pointer: Point | null = null;
  private pointedAt: Cell | null = null;
  /** Where a long hold or a drag ended. Its group stays lit, now that the finger is out of the way. */
  private looked: Cell | null = null;
  /** Whether the hand belongs to a lesson, which leaves the board bright, and not to a hint. */
  private teaching = false;
  private shown: [group?: Group, dims?: boolean] = [];

  constructor(
    private readonly stage: Stage,
    private readonly play: SendMove,
  ) {
    this.cubes = new Cubes(stage);
    this.cabinet = new Cabinet(stage);
    this.mascot = new Mascot(stage);
    this.effects = new Effects(stage, this.cubes, (cell) => this.centreOf(cell));
    this.mirror = new Mirror(stage.overlay, {
      rectOf: (cell) => this.rectOf(cell),
      describe: (cell, piece) => describeCell(piece, this.groups.get(cell)),
      activate: (cell) => this.tap(cell, performance.now()),
      focus: () => this.preview(),
    });
    this.worth = Pin.label(stage, "worth");
    this.hand = Pin.hand(stage);
    this.reason = new Reason(stage);

    stage.scenery.add(this.mascot);
    stage.camera.position.set(0, 9, 45);
    stage.camera.lookAt(0, 0, 0);
    stage.onLayout = () => this.layout();
    stage.onAmbient = (seconds) => this.mascot.pose(seconds);
    followPointer(stage.canvas, {
      over: (point) => {
        this.pointer = point;
        this.preview();
      },
      down: () => (this.looked = null),
      up: (touch, isTap) => {
        const cell = this.cellUnder(touch);
        if (!isTap) this.looked = cell;
        else if (cell) this.tap(cell, touch.began);
      },
    });
  }

  show({ view, lesson, begun }: Shown<CubeCrash>): void {
    const [height, width] = [view.board.length, view.board[0]?.length ?? 0];
    if (height !== this.height || width !== this.width) this.cabinet.build(width, height);
    [this.height, this.width] = [height, width];
    this.stage.motion.finishAll();
    this.effects.clear();
    this.cubes.at.clear();
    for (const [cell, piece] of cellsOf(view.board)) {
      if (piece !== ".") this.cubes.at.set(cell, new Cube(piece, this.centreOf(cell).x, this.centreOf(cell).y));
    }
    enterChapter(view.chapter);
    this.take(view, lesson);
    if (!begun) this.effects.ripple();
    this.stage.layout();
  }

  async animate({ view, events, lesson }: Shown<CubeCrash>): Promise<void> {
    const { effects, stage } = this;
    this.animating = true;
    this.take(view, lesson);
    const stirred: Cell[] = [];
    const acts: Promise<unknown>[] = [];
    // When the pieces may start to fall, and then when they may slide.
    let clear = FLASH_MS;
    let rockets = 0;
    for (const event of events) {
      if (event.type === "crashed") {
        stirred.push(...event.cells);
        acts.push(effects.crash(event.cells, event.piece, event.points), stage.motion.wait(SHORTEST_CRASH_MS));
        this.mascot.cheer(Math.min(1, event.cells.length / 20));
      } else if (event.type === "thawed") {
        acts.push(effects.thaw(event.cubes));
      } else if (event.type === "fired") {
        stirred.push(...event.cells);
        const [ends, flight] = effects.fire(event.rocket, event.across, event.cells, rockets++);
        clear = Math.max(clear, ends);
        acts.push(flight);
      } else if (event.type === "charged") {
        stirred.push(...event.cells);
        const { x, y } = this.mascot.position;
        acts.push(effects.charge(event.cells, clear, { x, y: y + this.mascot.scale.y }));
      } else if (event.type === "fell") {
        stirred.push(...event.paths.flat());
        const [lands, resting] = effects.fall(event.paths, clear);
        clear = lands;
        acts.push(resting);
      } else if (event.type === "slid") {
        stirred.push(...event.paths.flat());
        acts.push(effects.slide(event.paths, clear));
      } else if (event.type === "bonus") {
        float(
          stage,
          t("All clear! +{points, number}", { points: event.points }),
          stage.project(0, this.height * 0.7, 0),
          "praise",
        );
      }
    }
    if (events.some(({ type }) => type === "secured" || type === "star")) sound("chime", view.stars);
    await Promise.all(acts);
    this.settled.mark(stirred);
    this.animating = false;
    this.preview();

    if (view.status === "won") {
      sound("win");
      this.mascot.cheer(1);
      await effects.fireworks(this.width, this.height);
    } else if (view.status === "lost") {
      sound("lose");
      await stage.motion.wait(stage.calm ? 0 : 600);
    }
  }

  refuse({ cells, text }: Refused): Promise<void> {
    const [{ x, y } = { x: 0, y: 0 }] = cells.map((cell) => this.centreOf(cell)).sort((one, other) => other.y - one.y);
    this.reason.show(this.stage.project(x, y + 0.6, FACE), text);
    return this.effects.shake(cells);
  }

  point(hint: Hint): Advice {
    [this.pointedAt, this.looked] = [hint.move, null];
    this.teaching = !hint.outlook;
    this.mirror.moveCursor(hint.move);
    this.preview();
    return describeHint(hint, this.cubes.at.get(hint.move)?.piece ?? "a");
  }

  rectOf(cell: Cell): Rect {
    const { x, y } = this.centreOf(cell);
    return this.stage.rectAt(x, y, FACE, 1, 1);
  }

  private tap(cell: Cell, time: number): void {
    this.play(() => (this.cubes.at.has(cell) && this.settled.wasStill(cell, time) ? cell : undefined));
  }

  /** Adopt a view in everything but the cubes, which may still have to get there. */
  private take(view: CubeView, lesson?: boolean): void {
    this.view = view;
    this.groups = new Map(view.groups.flatMap((group) => group.cells.map((cell) => [cell, group])));
    const taught = view.guide ? this.groups.get(view.guide) : view.groups[Math.floor(view.groups.length / 2)];
    [this.pointedAt, this.looked, this.teaching] = [(lesson && taught?.cells[1]) || null, null, true];
    this.reason.show(null);
    this.mascot.mood = view.status === "lost" ? "sad" : view.secured && view.score > 0 ? "glad" : "calm";
    this.cabinet.light(view.secured ? 1 : Math.min(0.95, view.score / view.target || 0));
    this.mirror.update(view.board);
    this.preview();
  }

  /** Light the group under the pointer, the keyboard or a hint, and show what it is worth. */
  private preview(): void {
    const { stage, pointer, pointedAt } = this;
    const hovered = pointer && this.cellUnder(pointer);
    const chosen = hovered ?? this.mirror.focused ?? this.looked;
    const [cell, dims] = [chosen ?? pointedAt, chosen !== null || !this.teaching];
    const group = cell && !this.animating ? this.groups.get(cell) : undefined;
    const centre = (of: Cell) => stage.project(this.centreOf(of).x, this.centreOf(of).y, FACE);
    const anchor = hovered ? pointer : cell && centre(cell);
    this.worth.show(group && anchor && dims ? anchor : null, `+${formatNumber(group?.points ?? 0)}`);
    this.hand.show(pointedAt && !this.animating ? centre(pointedAt) : null);
    stage.canvas.style.cursor = hovered && group ? "pointer" : "";
    if (cell) this.mascot.gaze = (2 * this.centreOf(cell).x) / this.width;
    if (group === this.shown[0] && dims === this.shown[1]) return;
    this.shown = [group, dims];
    this.cubes.preview(group, dims);
    if (group) sound("tick");
    stage.invalidate();
  }

  private layout(): void {
    const { stage, width, height, mascot } = this;
    if (!this.view) return;
    const side = width / 2 + RIM;
    const bounds = new Box3(new Vector3(-side, -BASE, 0), new Vector3(side, height + RIM, 0.5));
    const area = stage.area.getBoundingClientRect();
    const scale = stage.fit(bounds, { align: 1, maxScale: Math.max(84, Math.min(area.width, area.height) / 6) });

    // The mascot stands on the cabinet or beside it, if the board has left room.
    const above = (stage.project(0, height + RIM, 0).y - area.top) / scale;
    const beside = (stage.project(-side, 0, 0).x - area.left) / scale;
    const onTop = above > 1.6 || beside < 3.4;
    mascot.visible = !stage.area.closest(".beside") && (!onTop || above > 0.9);
    if (!onTop) {
      mascot.scale.setScalar(Math.min(1.6, beside / 3.4));
      mascot.position.set(-side - 1.3 * mascot.scale.x, -BASE, 0.6);
    } else {
      mascot.scale.setScalar(Math.min(above / MASCOT_HEIGHT, 64 / scale));
      mascot.position.set(0, height + RIM - 0.02, 0);
    }
    document.body.style.setProperty("--floor", `${stage.project(0, -BASE, -2).y}px`);
    this.mirror.layout();
    this.preview();
  }

  private centreOf(cell: Cell): Point {
    const [row, column] = rowAndColumn(cell);
    return { x: column - (this.width - 1) / 2, y: this.height - row - 0.5 };
  }

  /** The cube whose face, or else whose top, is under a point. */
  private cellUnder(point: Point): Cell | null {
    const cells = [FACE, -FACE].map((depth) => {
      const { x, y } = this.stage.pick(point, depth);
      return cellAt(Math.floor(this.height - y), Math.floor(x + this.width / 2));
    });
    return cells.find((cell) => this.cubes.at.has(cell)) ?? null;
  }
}
