/** How each thing that happens on the board looks and sounds. */

import { CircleGeometry, MeshBasicMaterial, Object3D } from "three";
import { sound } from "../../../audio/sound.ts";
import type { Cell } from "../../../bridge/types.ts";
import { formatNumber } from "../../../i18n/format.ts";
import { t } from "../../../i18n/messages.ts";
import { Batch } from "../../../stage/batch.ts";
import { Easing, mix, wobble } from "../../../stage/motion.ts";
import { float } from "../../../stage/overlay.ts";
import { Particles } from "../../../stage/particles.ts";
import { both, disc } from "../../../stage/parts.ts";
import { assemble } from "../../../stage/shapes.ts";
import type { Point, Stage } from "../../../stage/stage.ts";
import { vibrate } from "../../../storage/settings.ts";
import type { BugView, Match } from "../types.gen.ts";
import { RAINBOW } from "./extras.ts";
import { piecesIn } from "./pieces.ts";
import type { Slots } from "./slots.ts";
import { INK, SPECIES } from "./species.ts";
import { Bug, type Swarm } from "./swarm.ts";

const MOST_FIREFLIES = 20;
/** The size of a tile or of moss that the rules have already taken away. */
const LEAVING = 0.99;

export class Effects {
  private readonly drops: Particles;
  private readonly fireflies: Batch;
  private readonly flying = new Set<Object3D>();

  constructor(
    private readonly stage: Stage,
    private readonly swarm: Swarm,
    private readonly slots: Slots,
    private readonly centreOf: (cell: Cell) => Point,
  ) {
    this.drops = new Particles(stage, new CircleGeometry(1, 6), 500);
    const firefly = assemble(
      disc([0, -0.1, 0], 0.22, 0.24, "#d9ff3c", 10),
      disc([0, -0.1, 0.01], 0.14, 0.16, "#ffffff", 10),
      ...both((s) => disc([s * 0.19, 0.1, 0.02], 0.16, 0.075, "#dff6ff", 8, s * 0.4)),
      disc([0, 0.13, 0.03], 0.1, 0.12, INK),
    );
    this.fireflies = new Batch(firefly, new MeshBasicMaterial({ vertexColors: true }), MOST_FIREFLIES);
    stage.scene.add(this.fireflies);
    stage.beforeFrame(() => {
      this.fireflies.begin();
      for (const fly of this.flying) this.fireflies.put(fly.matrix);
    });
  }

  clear(): void {
    this.drops.clear();
  }

  /** Put a whole board of bugs in their slots. */
  populate(view: BugView): void {
    this.swarm.at.clear();
    for (const [cell, piece] of piecesIn(view))
      this.swarm.at.set(cell, new Bug(piece, this.centreOf(cell).x, this.centreOf(cell).y));
  }

  async swap([one = "", other = ""]: Cell[]): Promise<void> {
    const [first, second] = this.bugs([one, other]) as [Bug, Bug];
    this.swarm.at.set(one, second).set(other, first);
    sound("swap");
    await this.cross(first, second, 140, (part) => Easing.Quadratic.InOut(part));
  }

  /** Two bugs lunge at each other's slots, and spring back. */
  async springBack(cells: Cell[]): Promise<void> {
    const [first, second] = this.bugs(cells);
    sound("nope");
    if (!first || this.stage.calm) return;
    const spring = (part: number) =>
      0.7 * (part < 0.25 ? Easing.Quadratic.Out(part * 4) : 1 - Easing.Elastic.Out((part - 0.25) / 0.75));
    if (second && !first.held) await this.cross(first, second, 560, spring);
    else await this.rattle(this.bugs(cells));
  }

  score(matches: Match[], depth: number): void {
    sound("pop", depth - 1);
    vibrate(50);
    for (const { cells, points } of matches) {
      const { x, y } = this.centreOf(cells[Math.floor(cells.length / 2)] ?? "");
      float(this.stage, `+${formatNumber(points)}`, this.stage.project(x, y, 0), cells.length > 4 ? "big" : "");
    }
    if (depth > 2)
      float(
        this.stage,
        [t("Nice!"), t("Lovely!"), t("Wild!")][depth - 3] ?? t("Jungle fever!"),
        this.stage.project(0, 0, 0),
        "big praise",
      );
  }

  light(cells: Cell[]): void {
    sound("light", cells.length);
    this.peel(this.slots.dark, cells, ["#ffe45c", "#fff"]);
  }

  scrape(cells: Cell[]): void {
    sound("moss");
    this.peel(this.slots.mossy, cells, ["#8fd13a", "#3f9a2c"]);
  }

  /** Fireflies fly, either to light slots or to fetch bugs. */
  async release(paths: [Cell, Cell][], toLight: boolean): Promise<void> {
    sound("firefly");
    const flights = paths.map(async ([home, target], n) => {
      const [from, to, fly] = [this.centreOf(home), this.centreOf(target), new Object3D()];
      // A later round may reach the slot before the firefly does.
      const isMossy = toLight && this.slots.mossy.get(target) === 1;
      if (isMossy) this.slots.mossy.set(target, LEAVING);
      await this.tween(620 + 70 * n, (part) => {
        const [along, loop] = [Easing.Sinusoidal.InOut(part), Math.sin(part * Math.PI)];
        const turn = part * 7 + n * 2;
        fly.position.set(
          mix(from.x, to.x, along) + loop * Math.cos(turn),
          mix(from.y, to.y, along) + loop * Math.sin(turn),
          1.2,
        );
        fly.scale.setScalar(0.9 + loop);
        fly.updateMatrix();
        this.flying.add(fly);
        this.drops.burst({
          at: fly.position,
          count: 1,
          colours: ["#eaff70"],
          speed: 0.4,
          size: 0.1,
          seconds: 0.45,
          gravity: 1,
        });
      });
      this.flying.delete(fly);
      if (isMossy) this.scrape([target]);
      else if (toLight) this.light([target]);
      this.spray(to, ["#fff8c0", "#ffd60a"], 12);
    });
    await Promise.all(flights);
  }

  /** Cages splinter, or webs snap. */
  async free(cells: Cell[], isWeb: boolean): Promise<void> {
    const bugs = this.bugs(cells);
    sound(isWeb ? "snip" : "crack");
    for (const bug of bugs) {
      bug.held = undefined;
      this.spray(bug, isWeb ? ["#fff", "#c9a4ff"] : ["#e8eef5", INK], 10);
    }
    await this.rattle(bugs);
  }

  /** The web shivers, and spreads from one cell to the next. */
  async spin([from = "", to = ""]: Cell[]): Promise<void> {
    const [bug] = this.bugs([to]) as [Bug];
    sound("spin");
    void this.rattle(this.bugs([from]));
    await this.tween(260, (part) => Object.assign(bug, { held: "web", hold: Easing.Back.Out(part) }));
  }

  /** Acorns drop out of the board. */
  async land(cells: Cell[]): Promise<void> {
    const acorns = this.bugs(cells).map((bug) => ({ bug, from: bug.y }));
    sound("acorn");
    for (const { bug } of acorns) this.spray(bug, ["#ffe45c", "#f0952e"], 16);
    await this.tween(320, (part) => {
      for (const { bug, from } of acorns)
        Object.assign(bug, { y: from - 1.6 * Easing.Back.In(part), scale: 1 + 0.5 * part, tilt: part, lift: 0.8 });
    });
    for (const cell of cells) this.swarm.at.delete(cell);
  }

  /** Bugs swell, and pop into droplets. */
  async pop(cells: Cell[]): Promise<void> {
    const bugs = this.bugs(cells);
    await this.tween(130, (part) => {
      for (const bug of bugs)
        Object.assign(bug, { scale: 1 + 0.3 * part, squash: -0.15 * Math.sin(part * 6), lift: 0.4 });
    });
    for (const cell of cells) this.swarm.at.delete(cell);
    for (const bug of bugs) {
      const colour = SPECIES[bug.kind]?.colour;
      this.spray(bug, colour ? [colour, colour, "#fff"] : RAINBOW, bugs.length > 20 ? 4 : 9);
    }
  }

  async fall(paths: [Cell, Cell][], arrivals: [Cell, string][], ceiling: number): Promise<void> {
    const moving = this.bugs(paths.map(([from]) => from));
    const falls = paths.map(([, cell], n) => ({ cell, bug: moving[n] as Bug }));
    // New bugs queue above their columns, and grow into sight as they reach the board.
    const queued = new Map<number, number>();
    for (const [cell, piece] of arrivals) {
      const { x } = this.centreOf(cell);
      queued.set(x, (queued.get(x) ?? 0) + 1);
      falls.push({ cell, bug: new Bug(piece, x, ceiling + (queued.get(x) ?? 0)) });
    }
    for (const { cell, bug } of falls) this.swarm.at.set(cell, bug);
    const drops = falls.map(({ cell, bug }) => ({ bug, from: bug.y, to: this.centreOf(cell).y }));
    const time = ({ from, to }: { from: number; to: number }) => 125 * Math.sqrt(from - to);
    const ms = Math.max(0, ...drops.map(time)) + 90;
    const step = (part: number) => {
      for (const drop of drops) {
        const flight = Math.min(1, (part * ms) / time(drop));
        drop.bug.y = mix(drop.from, drop.to, flight * flight);
        drop.bug.scale = Math.max(0, Math.min(1, ceiling + 1 - drop.bug.y));
        drop.bug.squash =
          flight < 1 ? -0.1 * flight : 0.22 * Math.sin(Math.PI * Math.min(1, (part * ms - time(drop)) / 90));
      }
    };
    step(0);
    await this.tween(ms, step);
  }

  async shuffle(view: BugView): Promise<void> {
    sound("shuffle");
    float(this.stage, t("No moves: shuffle!"), this.stage.project(0, 0, 0));
    const whirl = (size: number) => {
      for (const bug of this.swarm.at.values())
        if (!bug.held) Object.assign(bug, { scale: size, tilt: (1 - size) * 5 });
    };
    await this.tween(420, (part) => whirl(1 - Easing.Back.In(part)));
    this.populate(view);
    whirl(0);
    await this.tween(380, (part) => whirl(Easing.Back.Out(part)));
  }

  /** A wave of hops crosses the board, under a shower of petals. */
  async celebrate(side: number): Promise<void> {
    sound("win");
    for (const x of [-0.4, 0, 0.4]) this.shower({ x: x * side, y: -side / 4 }, side);
    await this.tween(1200, (part) => {
      for (const [cell, bug] of this.swarm.at) {
        const { x, y } = this.centreOf(cell);
        const hop = Math.sin(Math.PI * Math.max(0, Math.min(1, part * 3 - ((x + y) / side + 1))));
        Object.assign(bug, { y: y + 0.45 * hop, scale: 1 + 0.25 * hop, lift: hop * 0.5, tilt: 0.3 * hop });
      }
    });
  }

  shower(at: Point, side: number): void {
    this.drops.burst({
      at: { ...at, z: 2 },
      count: 80,
      colours: [...RAINBOW, "#fff"],
      speed: side * 0.7,
      lift: side * 1.1,
      gravity: side * 1.3,
      size: side / 55,
      seconds: 2.2,
    });
  }

  /** Shrink what lies on some slots away to nothing. */
  private peel(sizes: Map<Cell, number>, cells: Cell[], colours: string[]): void {
    for (const cell of cells) {
      sizes.set(cell, LEAVING);
      this.spray(this.centreOf(cell), colours, 3);
    }
    void this.tween(320, (part) => {
      for (const cell of cells) sizes.set(cell, LEAVING * (1 - Easing.Quadratic.In(part)));
    });
  }

  private rattle(bugs: Bug[]): Promise<void> {
    return this.tween(240, (part) => {
      for (const bug of bugs) bug.tilt = 0.3 * wobble(part, 2.5);
    });
  }

  /** Move two bugs towards each other's places, by the part that `along` gives. */
  private cross(first: Bug, second: Bug, ms: number, along: (part: number) => number): Promise<void> {
    const [a, b] = [{ ...first }, { ...second }];
    return this.tween(ms, (part) => {
      const gone = along(part);
      Object.assign(first, { x: mix(a.x, b.x, gone), y: mix(a.y, b.y, gone), lift: 0.5 * Math.sin(part * Math.PI) });
      Object.assign(second, { x: mix(b.x, a.x, gone), y: mix(b.y, a.y, gone) });
    });
  }

  spray({ x, y }: Point, colours: string[], count: number): void {
    this.drops.burst({
      at: { x, y, z: 0.8 },
      count,
      colours,
      speed: 3.6,
      lift: 2,
      size: 0.12,
      seconds: 0.55,
      gravity: 14,
    });
  }

  /** With reduced motion, things change without travelling. */
  async tween(ms: number, step: (part: number) => void): Promise<void> {
    if (!this.stage.calm) return this.stage.motion.tween({ ms }, step);
    step(1);
    this.stage.invalidate();
  }

  bugs(cells: Cell[]): Bug[] {
    return cells.flatMap((cell) => this.swarm.at.get(cell) ?? []);
  }
}
