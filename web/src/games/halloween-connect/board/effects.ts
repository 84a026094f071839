/** How each thing that happens on the board looks and sounds. */

import { CircleGeometry } from "three";
import { sound } from "../../../audio/sound.ts";
import type { Cell } from "../../../bridge/types.ts";
import { between, Easing, mix, wobble } from "../../../stage/motion.ts";
import { Particles } from "../../../stage/particles.ts";
import type { Point, Stage } from "../../../stage/stage.ts";
import { Trail } from "../../../stage/trail.ts";
import { vibrate } from "../../../storage/settings.ts";
import { batGeometry } from "./night.ts";
import { FACE, type Tile, type Tiles } from "./tiles.ts";

const SMOKE = ["#5cf03a", "#a8ff7a", "#2fbf5a"];

export class Effects {
  private readonly smoke: Particles;
  private readonly bats: Particles;
  private readonly trail: Trail;

  constructor(
    private readonly stage: Stage,
    private readonly tiles: Tiles,
  ) {
    this.smoke = new Particles(stage, new CircleGeometry(1, 10), 160);
    this.bats = new Particles(stage, batGeometry(), 80);
    this.trail = new Trail(stage, FACE, [
      [0.3, "#1f7a3a"],
      [0.18, "#5cf03a"],
      [0.07, "#f4ffe6"],
    ]);
  }

  clear(): void {
    this.smoke.clear();
    this.bats.clear();
  }

  /** Show the way between two tiles, clear of their faces. An empty path shows nothing. */
  trace(path: Point[]): void {
    const towards = (from: Point, to: Point) => ({
      x: from.x + 0.56 * Math.sign(to.x - from.x),
      y: from.y + 0.56 * Math.sign(to.y - from.y),
    });
    const last = path.length - 1;
    this.trail.strokes = [path.map((point, n) => (n % last ? point : towards(point, path[n ? n - 1 : 1] ?? point)))];
    this.trail.drawn = this.trail.material.opacity = 1;
  }

  /** A line draws itself between two tiles, and they go up in smoke and bats. */
  async connect(cells: Cell[], path: Point[], combo: number): Promise<void> {
    const { stage, tiles, trail } = this;
    const pair = cells.flatMap((cell) => tiles.at.get(cell) ?? []);
    tiles.raised = cells;
    trail.strokes = [path];
    trail.drawn = 1;
    trail.material.opacity = 1;
    sound("poof", combo - 1);
    vibrate(20);
    if (stage.calm) {
      stage.invalidate();
      await stage.motion.wait(200);
    } else {
      await stage.motion.tween({ ms: 150, ease: Easing.Quadratic.Out }, (part) => {
        trail.drawn = part;
      });
      for (const { x, y } of pair) {
        const at = { x, y, z: 1 };
        this.smoke.burst({
          at,
          count: 12,
          colours: SMOKE,
          speed: 1.5,
          lift: 0.5,
          gravity: -1.5,
          size: 0.27,
          seconds: 0.65,
          tumble: 0,
        });
        this.bats.burst({
          at,
          count: 2 + combo,
          colours: ["#0d0a24", "#b388ff"],
          speed: 3,
          lift: 2,
          gravity: -4,
          size: 0.3,
          seconds: 0.95,
          tumble: 0.04,
        });
      }
      await stage.motion.tween({ ms: 200 }, (part) => {
        for (const tile of pair) Object.assign(tile, { smoke: Math.min(1, 2 * part), scale: 1 - Easing.Back.In(part) });
        trail.material.opacity = 1 - part * part;
      });
    }
    for (const cell of cells) tiles.at.delete(cell);
    tiles.raised = [];
    trail.strokes = [];
    stage.invalidate();
  }

  /** Coffins turn round, and show the faces that they held. */
  async open(pieces: [Cell, string][]): Promise<void> {
    sound("creak");
    await this.stage.motion.tween({ ms: this.stage.calm ? 1 : 200 }, (part) => {
      for (const [cell, piece] of pieces) {
        const turn = (part < 0.5 ? part : part - 1) * Math.PI;
        Object.assign(this.tiles.at.get(cell) ?? {}, part < 0.5 ? { turn } : { turn, piece });
      }
    });
  }

  /** The wind blows tiles to their new cells. */
  async slide(paths: [Cell, Cell][], centreOf: (cell: Cell) => Point): Promise<void> {
    const { at } = this.tiles;
    const slides = paths.map(([from, to]) => {
      const tile = at.get(from) as Tile;
      at.delete(from);
      at.set(to, tile);
      return { tile, from: centreOf(from), to: centreOf(to) };
    });
    sound("gust");
    await this.stage.motion.tween({ ms: 150, ease: Easing.Quadratic.Out }, (part) => {
      for (const { tile, from, to } of slides) [tile.x, tile.y] = [mix(from.x, to.x, part), mix(from.y, to.y, part)];
    });
  }

  /** Every tile spins edge on, `change` deals them again, and they spin back. */
  async shuffle(change: () => void): Promise<void> {
    sound("shuffle");
    const spin = (turn: number) => {
      for (const tile of this.tiles.at.values()) tile.turn = turn;
    };
    const ms = this.stage.calm ? 1 : 220;
    await this.stage.motion.tween({ ms, ease: Easing.Quadratic.In }, (part) => spin((part * Math.PI) / 2));
    change();
    spin(-Math.PI / 2);
    await this.stage.motion.tween({ ms, ease: Easing.Back.Out }, (part) => spin(((part - 1) * Math.PI) / 2));
  }

  async miss(): Promise<void> {
    sound("miss");
    if (this.stage.calm) return;
    await this.stage.motion.tween({ ms: 220 }, (part) => {
      this.stage.scene.position.x = 0.09 * wobble(part, 3);
    });
  }

  /** Clouds of bats and sparks rise from the empty board. */
  async celebrate(side: number): Promise<void> {
    sound("win");
    for (let n = 0; n < 4 && !this.stage.calm; n++) {
      const at = { x: between(-0.3, 0.3) * side, y: between(-0.3, 0.3) * side, z: 2 };
      this.smoke.burst({
        at,
        count: 36,
        colours: ["#ff8514", "#5cf03a", "#ffd34d"],
        speed: side * 0.7,
        gravity: side * 0.4,
        size: side / 70,
        seconds: 1.8,
        tumble: 0,
      });
      this.bats.burst({
        at,
        count: 16,
        colours: ["#0d0a24", "#b388ff"],
        speed: side * 0.45,
        gravity: -side * 0.3,
        size: side / 15,
        seconds: 2,
        tumble: 0.04,
      });
      await this.stage.motion.wait(200);
    }
  }
}
