import { Box3, PerspectiveCamera, Vector3 } from "three";
import { sound } from "../../../audio/sound.ts";
import type { Cell, Hint } from "../../../bridge/types.ts";
import { t } from "../../../i18n/messages.ts";
import { worldOf } from "../../../platform/worlds.ts";
import type { Advice, Board, Refused, SendMove, Shown } from "../../../play/board.ts";
import { cellAt, rowAndColumn } from "../../../stage/cells.ts";
import { enterChapter } from "../../../stage/chapter.ts";
import { Mirror } from "../../../stage/mirror.ts";
import { float, Pin, Reason } from "../../../stage/overlay.ts";
import { PairChooser } from "../../../stage/pair-chooser.ts";
import { followPointer, type Touch } from "../../../stage/pointer.ts";
import { Settled } from "../../../stage/settled.ts";
import type { Point, Rect, Stage } from "../../../stage/stage.ts";
import { prefs } from "../prefs.ts";
import type { BugMatch, BugView } from "../types.gen.ts";
import { describeBug, describeCell, describeSwap } from "../words.ts";
import { Blasts } from "./blasts.ts";
import { Effects } from "./effects.ts";
import { pieceIn } from "./pieces.ts";
import { Scenery } from "./scenery.ts";
import { Slots } from "./slots.ts";
import { Swarm } from "./swarm.ts";

const IDLE_MS = 8000;
/** How far a finger must travel to be a swipe, in slots. */
const SWIPE = 0.35;

export class BugBoard implements Board<BugMatch> {
  private readonly swarm: Swarm;
  private readonly slots: Slots;
  private readonly scenery: Scenery;
  private readonly blasts: Blasts;
  private readonly effects: Effects;
  private readonly mirror: Mirror;
  private readonly chooser: PairChooser;
  private readonly hand: Pin;
  private readonly arrow: Pin;
  private readonly reason: Reason;
  private readonly settled = new Settled();
  private view?: BugView;
  private width = 0;
  private height = 0;
  /** The swap that the hand points out. */
  private pointed: Cell[] = [];
  private idle = 0;
  /** The current press. One that lands `beside` the selected bug swaps the two when it lifts, unless it has `swiped`. */
  private press?: { began: number; at: Vector3; cell: Cell | null; beside: boolean; swiped: boolean };

  constructor(
    private readonly stage: Stage,
    private readonly play: SendMove,
  ) {
    const centreOf = (cell: Cell) => this.centreOf(cell);
    stage.camera = new PerspectiveCamera(40, 1, 10, 80);
    stage.camera.position.set(0, 6, 30);
    stage.camera.lookAt(0, 0, 0);
    this.scenery = new Scenery(stage);
    this.slots = new Slots(stage, centreOf);
    this.swarm = new Swarm(stage);
    this.effects = new Effects(stage, this.swarm, this.slots, centreOf);
    this.blasts = new Blasts(stage, this.swarm, this.effects, centreOf);
    this.mirror = new Mirror(stage.overlay, {
      rectOf: (cell) => this.rectOf(cell),
      describe: (cell) => (this.view ? describeCell(this.view, cell) : ""),
      activate: (cell) => {
        const time = performance.now();
        play(() => this.tap(cell, time));
      },
    });
    this.chooser = new PairChooser(this.mirror, {
      goTogether: (one, other) => this.areNeighbours(one, other),
      show: (cell) => {
        this.swarm.selected = cell;
        this.reason.show(null);
        stage.invalidate();
      },
      tapped: () => sound("select"),
      describe: (cell) =>
        t("Selected the {bug}. Choose a neighbour to swap with.", {
          bug: this.view ? describeBug(pieceIn(this.view, cell)) : "",
        }),
    });
    this.arrow = Pin.label(stage, "swipe-arrow");
    this.hand = Pin.hand(stage);
    this.reason = new Reason(stage);
    stage.onLayout = () => this.layout();
    stage.onAmbient = (seconds) => {
      this.swarm.seconds = this.slots.seconds = seconds;
      this.scenery.drift(seconds);
    };
    followPointer(stage.canvas, {
      over: (point) =>
        stage.canvas.style.setProperty("cursor", point && this.cellOf(stage.pick(point, 0)) ? "pointer" : ""),
      hold: (touch) => this.hold(touch),
      up: () => this.lift(),
    });
  }

  show({ view, lesson }: Shown<BugMatch>): void {
    this.stage.motion.finishAll();
    this.effects.clear();
    [this.height, this.width] = [view.board.length, view.board[0]?.length ?? 0];
    this.effects.populate(view);
    this.slots.take(view);
    this.slots.build(view.acorns > 0);
    enterChapter(view.chapter);
    this.take(view, lesson);
    this.rest();
    this.stage.layout();
  }

  async animate({ view, events, lesson }: Shown<BugMatch>): Promise<void> {
    const { effects, blasts, stage } = this;
    this.take(view, lesson);
    const stirred: Cell[] = [];
    const asides: Promise<void>[] = [];
    let breaking = Promise.resolve();
    for (const event of events) {
      if (event.type === "swapped") {
        stirred.push(...event.cells);
        await effects.swap(event.cells);
      } else if (event.type === "matched") {
        await breaking;
        effects.score(event.matches, event.depth);
      } else if (event.type === "combined") await blasts.combine(event);
      else if (event.type === "fired") await blasts.fire(event);
      else if (event.type === "landed") await effects.land(event.cells);
      else if (event.type === "scraped") effects.scrape(event.cells);
      else if (event.type === "lit") effects.light(event.cells);
      else if (event.type === "fireflies") asides.push(effects.release(event.paths, true));
      else if (event.type === "carried") await effects.release(event.paths, false);
      else if (event.type === "uncaged" || event.type === "cut")
        breaking = effects.free(event.cells, event.type === "cut");
      else if (event.type === "cleared") await effects.pop(event.cells);
      else if (event.type === "hatched") {
        stirred.push(...event.pieces.map(([cell]) => cell));
        await blasts.hatch(event.pieces);
      } else if (event.type === "spun") await effects.spin(event.cells);
      else if (event.type === "finale") await Promise.all(asides).then(() => blasts.finale(event));
      else if (event.type === "fell") {
        stirred.push(...[...event.paths.map(([, to]) => to), ...event.arrivals.map(([cell]) => cell)]);
        await effects.fall(event.paths, event.arrivals, (this.height - 1) / 2);
      } else if (event.type === "shuffled" && view.status === "playing") {
        stirred.push(...this.swarm.at.keys());
        await effects.shuffle(view);
      } else if (event.type === "woke") {
        sound("firefly");
        float(stage, t("Fireflies awake!"), stage.project(0, 1, 0), "praise");
      }
    }
    await Promise.all([...asides, breaking, stage.motion.wait(stage.calm ? 150 : 0)]);
    this.settled.mark(stirred);
    if (view.status === "won") await effects.celebrate(Math.max(this.width, this.height));
    if (view.status === "lost") sound("lose");
    this.rest();
  }

  async refuse({ move, text, cells }: Refused): Promise<void> {
    this.chooser.select(null);
    const { x, y } = this.centreOf(move.split("-").sort()[0] ?? "");
    this.reason.show(this.stage.project(x, y + 0.6, 0), text);
    await this.effects.springBack(cells);
    this.rest();
  }

  point({ move }: Hint): Advice {
    this.chooser.select(null);
    this.pointed = move.split("-");
    this.mirror.moveCursor(this.pointed[0] ?? "");
    this.rest();
    return describeSwap(this.pointed, this.view as BugView);
  }

  rectOf(cell: Cell): Rect {
    const { x, y } = this.centreOf(cell);
    return this.stage.rectAt(x, y, 0, 1, 1);
  }

  /** A press selects the moment it lands, and becomes a swipe if it travels. */
  private hold(touch: Touch): void {
    const at = this.stage.pick(touch, 0);
    if (this.press?.began !== touch.began || !this.press) {
      const press = { began: touch.began, at, cell: this.cellOf(at), beside: false, swiped: false };
      const { cell } = press;
      this.press = press;
      // Even a press beside the board is handed over, since it hurries a finale to its end.
      this.play(() => {
        if (!cell) return undefined;
        press.beside = this.chooser.completes(cell);
        if (!press.beside) return this.tap(cell, press.began);
        // The swap waits for the finger to lift, but the touch shows now.
        this.swarm.selected = cell;
        this.stage.invalidate();
        return undefined;
      });
      return;
    }
    const from = this.press.cell;
    const [dx, dy] = [at.x - this.press.at.x, at.y - this.press.at.y];
    if (this.press.swiped || !from || Math.max(Math.abs(dx), Math.abs(dy)) < SWIPE) return;
    this.press.swiped = true;
    const step = Math.abs(dx) > Math.abs(dy) ? new Vector3(Math.sign(dx), 0) : new Vector3(0, Math.sign(dy));
    const to = this.cellOf(step.add(this.press.at));
    this.play(() => {
      this.chooser.select(null);
      return to && [from, to].every((cell) => this.settled.wasStill(cell, touch.began)) ? `${from}-${to}` : undefined;
    });
  }

  private lift(): void {
    const { press } = this;
    const cell = press?.cell;
    if (cell && !press.swiped) this.play(() => (press.beside ? this.tap(cell, press.began) : undefined));
  }

  private tap(cell: Cell, time: number): string | undefined {
    return this.swarm.at.has(cell) && this.settled.wasStill(cell, time) ? this.chooser.choose(cell) : undefined;
  }

  /** Adopt a view in everything but the bugs and slots, which may still have to get there. */
  private take(view: BugView, lesson?: boolean): void {
    this.view = view;
    this.pointed = (lesson && (view.guide ?? view.swap)?.split("-")) || [];
    this.swarm.restless = [];
    this.slots.calling = view.fireflies;
    clearTimeout(this.idle);
    this.hand.show(null);
    this.arrow.show(null);
    this.mirror.update(view.board);
    this.chooser.select(null);
  }

  /** Show the pointed swap; or if the player then sits still, any swap. */
  private rest(): void {
    const [from, to] = this.pointed.map((cell) => this.stage.project(this.centreOf(cell).x, this.centreOf(cell).y, 0));
    // The fingertip is at the slot's corner, so that the hand leaves its bug in sight.
    const slot = from && to ? Math.hypot(to.x - from.x, to.y - from.y) : 0;
    this.hand.show(from ? { x: from.x + 0.3 * slot, y: from.y + 0.2 * slot } : null);
    this.arrow.show(from && to ? { x: (from.x + to.x) / 2, y: (from.y + to.y) / 2 } : null);
    if (from && to) {
      const { style } = this.stage.overlay;
      style.setProperty("--swipe", `${to.x - from.x}px ${to.y - from.y}px`);
      style.setProperty("--heading", `${Math.atan2(to.y - from.y, to.x - from.x)}rad`);
    }
    this.swarm.restless = this.pointed;
    this.stage.invalidate();
    clearTimeout(this.idle);
    this.idle = window.setTimeout(() => {
      if (from || !prefs.value.wiggle) return;
      this.swarm.restless = this.view?.swap?.split("-") ?? [];
      this.stage.invalidate();
    }, IDLE_MS);
  }

  private layout(): void {
    if (!this.view) return;
    const corner = new Vector3(this.width / 2 + 0.17, this.height / 2 + 0.2, 0);
    this.stage.stand(new Box3(corner.clone().negate(), corner));
    this.scenery.grow(worldOf(this.view.chapter));
    this.mirror.layout();
    this.reason.show(null);
    if (this.pointed.length) this.rest();
  }

  private centreOf(cell: Cell): Point {
    const [row, column] = rowAndColumn(cell);
    return { x: column - (this.width - 1) / 2, y: (this.height - 1) / 2 - row };
  }

  private cellOf({ x, y }: Point): Cell | null {
    const cell = cellAt(Math.floor(this.height / 2 - y), Math.floor(x + this.width / 2));
    return this.slots.dark.has(cell) ? cell : null;
  }

  private areNeighbours(one: Cell, other: Cell): boolean {
    const [a, b] = [this.centreOf(one), this.centreOf(other)];
    return Math.abs(a.x - b.x) + Math.abs(a.y - b.y) === 1;
  }
}
