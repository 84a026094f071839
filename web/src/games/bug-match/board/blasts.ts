/** How the specials look and sound: hatching, firing, joining forces, and the finale. */

import { CircleGeometry, Color, MeshBasicMaterial, Object3D } from "three";
import { sound } from "../../../audio/sound.ts";
import type { Cell } from "../../../bridge/types.ts";
import { formatNumber } from "../../../i18n/format.ts";
import { t } from "../../../i18n/messages.ts";
import { Batch } from "../../../stage/batch.ts";
import { Easing, mix, wobble } from "../../../stage/motion.ts";
import { float } from "../../../stage/overlay.ts";
import type { Point, Stage } from "../../../stage/stage.ts";
import { vibrate } from "../../../storage/settings.ts";
import type { Blast, Combined, Finale, Fired } from "../types.gen.ts";
import { nameCombination } from "../words.ts";
import type { Effects } from "./effects.ts";
import { RAINBOW } from "./extras.ts";
import { COLUMN, GLOW, QUEEN, ROW } from "./pieces.ts";
import { Bug, CAPACITY, type Swarm } from "./swarm.ts";

/** Further than any board is wide. */
const FLIGHT = 9;
const LONGEST_FINALE_MS = 2400;
/** With reduced motion, a blast is shown standing still at this part of its course. */
const STILL = 0.45;

/** An oval of light. */
type Flash = [middle: Point, length: number, width: number, turn: number, colour: string];

export class Blasts {
  private flashes: Flash[] = [];

  constructor(
    private readonly stage: Stage,
    private readonly swarm: Swarm,
    private readonly effects: Effects,
    private readonly centreOf: (cell: Cell) => Point,
  ) {
    const light = new MeshBasicMaterial({ transparent: true, opacity: 0.72, depthWrite: false });
    const batch = new Batch(new CircleGeometry(0.5, 20), light, 4 * CAPACITY);
    const [pose, colour] = [new Object3D(), new Color()];
    stage.scene.add(batch);
    stage.beforeFrame(() => {
      batch.begin();
      for (const [{ x, y }, length, width, turn, tint] of this.flashes.slice(0, 4 * CAPACITY)) {
        pose.position.set(x, y, 0.7);
        pose.rotation.z = turn;
        pose.scale.set(length, width, 1);
        pose.updateMatrix();
        batch.put(pose.matrix, colour.set(tint));
      }
    });
  }

  async hatch(pieces: [Cell, string][]): Promise<void> {
    const bugs = pieces.map(([cell, piece]) => {
      const bug = new Bug(piece, this.centreOf(cell).x, this.centreOf(cell).y);
      this.swarm.at.set(cell, bug);
      this.effects.spray(bug, ["#fff", "#fff8c0"], 8);
      return bug;
    });
    sound("hatch");
    await this.effects.tween(220, (part) => {
      for (const bug of bugs) bug.scale = Easing.Back.Out(part) + 0.5 * Math.sin(part * Math.PI);
    });
  }

  /** The two rise, whirl about each other in a growing rainbow, and slam down. */
  async combine({ cells, pair }: Combined): Promise<void> {
    const bugs = this.effects.bugs(cells);
    const [a, b] = cells.map(this.centreOf) as [Point, Point];
    const middle = { x: (a.x + b.x) / 2, y: (a.y + b.y) / 2 };
    const start = Math.atan2(a.y - b.y, a.x - b.x);
    sound("combine");
    float(this.stage, nameCombination(pair), this.stage.project(0, middle.y + (middle.y > 1 ? -2.6 : 2), 0), "huge");
    await this.show(760, (part) => {
      const rise = this.stage.calm ? 0 : Math.sin(Math.PI * part ** 2.5);
      for (const [n, bug] of this.stage.calm ? [] : bugs.entries()) {
        const [turn, apart] = [start + Math.PI * (n + 4 * part * part), 0.5 + 0.5 * rise];
        const [x, y] = [middle.x + apart * Math.cos(turn), middle.y + apart * Math.sin(turn)];
        Object.assign(bug, { x, y, lift: 1.2 * Math.min(1, 8 * part, 20 * (1 - part)), scale: 1 + 1.3 * rise });
      }
      return [...RAINBOW, ...RAINBOW].map((colour, n) => [
        middle,
        16 * part,
        0.6 * part,
        (n * Math.PI) / 12 + part,
        colour,
      ]);
    });
    vibrate(200);
    sound("boom");
    this.effects.shower(middle, 7);
    void this.shake(0.3, 600);
  }

  async fire({ blasts, points }: Fired): Promise<void> {
    const flyers: Bug[] = [];
    const acts = blasts.map((blast) =>
      blast.shape === "queen"
        ? this.rays(blast)
        : blast.shape === "glow"
          ? this.glow(blast)
          : this.flight(blast, flyers),
    );
    const shapes = new Set(blasts.map(({ shape }) => (shape === "queen" || shape === "glow" ? shape : "dragonfly")));
    for (const shape of shapes) sound(shape);
    vibrate(80);
    if (shapes.has("glow")) void this.shake(0.1, 300);
    const { x, y } = this.centreOf(blasts[0]?.cell ?? "");
    if (points) float(this.stage, `+${formatNumber(points)}`, this.stage.project(x, y, 0), "big");
    for (const bug of flyers) this.swarm.loose.add(bug);
    await this.show(shapes.has("queen") ? 560 : 340, (part) => acts.flatMap((act) => act(part)));
    this.swarm.loose.clear();
  }

  /** Each unused move goes off as a firework. */
  async finale({ cells, points }: Finale): Promise<void> {
    const text = t("{moves, plural, one {# spare move} other {# spare moves}}: +{points, number}", {
      moves: cells.length,
      points,
    });
    float(this.stage, text, this.stage.project(0, 0, 0), "praise");
    let gone = 0;
    await this.show(Math.min(LONGEST_FINALE_MS, 400 + 170 * cells.length), (part) => {
      const due = part * (cells.length + 1);
      // A skipped finale goes straight to its end, and sets nothing more off.
      for (; part < 1 && !this.stage.calm && gone < Math.min(due, cells.length); gone++) {
        sound("pop", Math.floor((8 * gone) / cells.length));
        this.effects.spray(this.centreOf(cells[gone] ?? ""), RAINBOW, 18);
      }
      return cells.flatMap((cell, n): Flash[] => {
        const age = (due - n) / 2;
        if (age <= 0 || age >= 1) return [];
        return [0, 1].map((turn) => [
          this.centreOf(cell),
          9 * age,
          0.8 * (1 - age),
          (turn * Math.PI) / 2,
          RAINBOW[n % 6] ?? "",
        ]);
      });
    });
  }

  /** A dragonfly splits, and sweeps its line both ways. */
  private flight({ cell, shape }: Blast, flyers: Bug[]): (part: number) => Flash[] {
    const from = this.centreOf(cell);
    const [dx, dy] = shape === "row" ? [1, 0] : [0, 1];
    const pair = [0, 1].map(() => new Bug(` ${dx ? ROW : COLUMN}`, from.x, from.y));
    flyers.push(...pair);
    return (part) => {
      for (const [n, bug] of pair.entries()) {
        const gone = (n ? FLIGHT : -FLIGHT) * part ** 1.4;
        Object.assign(bug, { x: from.x + dx * gone, y: from.y + dy * gone, lift: 1, scale: 1.5 });
      }
      const [length, width] = [4 * FLIGHT * part, Math.sin(Math.PI * part ** 0.6)];
      return [
        [from, length, 1.1 * width, (dy * Math.PI) / 2, "#19e3ff"],
        [from, length, 0.5 * width, (dy * Math.PI) / 2, "#fff"],
      ];
    };
  }

  /** A glow-worm uncoils into a ball of light. */
  private glow({ cell, cells }: Blast): (part: number) => Flash[] {
    const [from, bug] = [this.centreOf(cell), this.swarm.at.get(cell)];
    const across =
      1.6 + 2 * Math.max(...cells.map(this.centreOf).map(({ x, y }) => Math.hypot(x - from.x, y - from.y)));
    return (part) => {
      if (bug?.mount === GLOW) Object.assign(bug, { scale: 1 + 1.4 * Math.sin(Math.PI * part), lift: 0.8 });
      const size = across * Easing.Cubic.Out(part);
      return [
        [from, size, size, 0, "#f4ff3c"],
        [from, size * part, size * part, 0, "#fff"],
      ];
    };
  }

  /** A queen rises, and a ray runs from her to each of her subjects. */
  private rays({ cell, cells }: Blast): (part: number) => Flash[] {
    const [from, bug] = [this.centreOf(cell), this.swarm.at.get(cell)];
    return (part) => {
      if (bug?.kind === QUEEN)
        Object.assign(bug, { scale: 1 + Math.sin(Math.PI * part), tilt: 0.4 * wobble(part, 3), lift: 1 });
      return cells.map(this.centreOf).flatMap((to, n): Flash[] => {
        const along = Math.max(0, Math.min(1, 3.2 * part - (0.4 * n) / cells.length));
        const middle = { x: mix(from.x, to.x, along / 2), y: mix(from.y, to.y, along / 2) };
        const [dx, dy] = [to.x - from.x, to.y - from.y];
        return [
          [middle, along * Math.hypot(dx, dy), 0.2, Math.atan2(dy, dx), RAINBOW[n % 6] ?? ""],
          [to, along ** 6, along ** 6, 0, "#fff"],
        ];
      });
    };
  }

  private shake(strength: number, ms: number): Promise<void> {
    return this.effects.tween(ms, (part) => {
      this.stage.scene.position.set(strength * wobble(part, 5), strength * wobble(part, 3.5), 0);
    });
  }

  private async show(ms: number, paint: (part: number) => Flash[]): Promise<void> {
    const step = (part: number) => {
      this.flashes = paint(part);
    };
    if (this.stage.calm) {
      step(STILL);
      this.stage.invalidate();
      await this.stage.motion.wait(300);
    }
    await this.effects.tween(ms, step);
    this.flashes = [];
  }
}
