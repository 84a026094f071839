/** How each thing that happens on the board looks and sounds. */

import { Float32BufferAttribute, TetrahedronGeometry } from "three";
import { sound } from "../../../audio/sound.ts";
import type { Cell } from "../../../bridge/types.ts";
import { formatNumber } from "../../../i18n/format.ts";
import { t } from "../../../i18n/messages.ts";
import { between, Easing, mix, wobble } from "../../../stage/motion.ts";
import { float } from "../../../stage/overlay.ts";
import { Particles } from "../../../stage/particles.ts";
import type { Point, Stage } from "../../../stage/stage.ts";
import { vibrate } from "../../../storage/settings.ts";
import { Cube, type Cubes } from "./cubes.ts";
import { PAINTS, paintOf } from "./palette.ts";
import { FACE } from "./plastic.ts";

export const FLASH_MS = 110;
const BOUNCE_MS = 130;
const SLIDE_MS = 170;
/** Crashes this close together climb the scale. */
const STREAK_MS = 1800;
const SHARDS = 320;
/** A rocket's time over one cell, and the wait before one sets off the next. */
const FLIGHT_MS = 26;
const CHAIN_MS = 90;
const CHARGE_MS = 420;

function praiseFor(cubes: number): string | undefined {
  return cubes >= 30 ? t("Colossal!") : cubes >= 20 ? t("Smashing!") : cubes >= 12 ? t("Great!") : undefined;
}

export class Effects {
  private readonly shards: Particles;
  private streak = 0;
  private lastCrash = -Infinity;

  constructor(
    private readonly stage: Stage,
    private readonly cubes: Cubes,
    private readonly centreOf: (cell: Cell) => Point,
  ) {
    // Each face has its own shade, so that a shard glints as it turns.
    const shades = [1.15, 0.95, 0.75, 0.55].flatMap((shade) => Array<number>(9).fill(shade));
    const shard = new TetrahedronGeometry(1)
      .scale(1, 1, 0.6)
      .setAttribute("color", new Float32BufferAttribute(shades, 3));
    this.shards = new Particles(stage, shard, SHARDS);
  }

  clear(): void {
    this.shards.clear();
  }

  /** Flash the group, then burst it. */
  async crash(cells: Cell[], piece: string, points: number): Promise<void> {
    const { stage, cubes } = this;
    const group = this.take(cells);
    for (const cube of group) cubes.leaving.add(cube);
    this.streak = performance.now() - this.lastCrash < STREAK_MS ? this.streak + 1 : 0;
    this.lastCrash = performance.now();
    const praise = praiseFor(group.length);
    sound("pop", this.streak);
    if (praise) sound("boom", group.length);
    vibrate(50);

    await stage.motion.tween({ ms: FLASH_MS }, (part) => {
      for (const cube of group)
        Object.assign(cube, { flash: 0.3 + 0.6 * part, scale: stage.calm ? 1 : 1 + 0.1 * part });
    });
    const { colour, markColour } = paintOf(piece);
    for (const cube of group) {
      cubes.leaving.delete(cube);
      this.shards.burst({
        at: { x: cube.x, y: cube.y, z: 1 },
        count: Math.max(1, Math.min(9, Math.floor((SHARDS * 0.8) / group.length))),
        colours: [colour, colour, colour, markColour],
        speed: praise ? 8 : 5,
        lift: 3.5,
        size: 0.3,
        seconds: 0.75,
      });
    }
    const mean = (axis: "x" | "y") => group.reduce((sum, cube) => sum + cube[axis], 0) / group.length;
    const middle = stage.project(mean("x"), mean("y"), FACE);
    float(stage, `+${formatNumber(points)}`, middle, praise ? "big" : "");
    if (praise) {
      float(stage, praise, { x: middle.x, y: middle.y - 46 }, "praise");
      this.rumble(group.length);
    }
  }

  /** The ice cracks off as the crash beside it bursts. */
  async thaw(cells: Cell[]): Promise<void> {
    const thawed = cells.flatMap((cell) => this.cubes.at.get(cell) ?? []);
    sound("thaw");
    await this.stage.motion.tween({ ms: 200, delay: FLASH_MS }, (part) => {
      for (const cube of thawed) {
        if (cube.ice) this.scatter(cube, ["#fff", "#a8dcff"], 5);
        Object.assign(cube, { ice: 0, flash: 0.7 * (1 - part) });
      }
    });
  }

  /** The `turn`th rocket of a move splits, and flies both ways. Returns when its line is clear, and the promise of it. */
  fire(from: Cell, across: boolean, cells: Cell[], turn: number): [number, Promise<unknown>] {
    const { stage, cubes } = this;
    const [origin, axis] = [this.centreOf(from), across ? "x" : "y"] as const;
    const [rocket] = this.take([from]) as [Cube];
    const halves = [rocket, new Cube(rocket.piece, origin.x, origin.y)];
    const line = this.take(cells);
    const distance = (cube: Cube) => Math.abs(cube[axis] - origin[axis]);
    const reach = Math.max(2, ...line.map(distance)) + 1;
    const [ms, delay] = [reach * FLIGHT_MS + 60, FLASH_MS + Math.min(turn, 6) * CHAIN_MS];
    for (const cube of [...halves, ...line]) cubes.leaving.add(cube);
    void stage.motion.wait(delay).then(() => sound("launch", turn));
    const flight = stage.motion.tween({ ms, delay }, (part) => {
      for (const [n, half] of halves.entries()) {
        if (!stage.calm)
          Object.assign(half, { [axis]: origin[axis] + (n ? 1 : -1) * reach * part, z: 0.6, tilt: n ? 0 : Math.PI });
        if (part === 1) cubes.leaving.delete(half);
        else this.scatter(half, ["#ffe45c", "#ff8a14"], 1);
      }
      for (const cube of line) {
        if (distance(cube) <= reach * part && cubes.leaving.delete(cube))
          this.scatter(cube, [paintOf(cube.piece).colour], 5);
      }
    });
    return [delay + ms, flight];
  }

  /** Batteries drop to the floor, and leap from there to the robot. */
  async charge(cells: Cell[], delay: number, robot: Point): Promise<void> {
    const { stage, cubes } = this;
    const batteries = this.take(cells).map((cube) => ({ cube, x: cube.x, y: cube.y }));
    for (const { cube } of batteries) cubes.leaving.add(cube);
    await stage.motion.tween({ ms: 170, delay }, (part) => {
      for (const { cube, y } of batteries) cube.y = mix(y, 0.5, part * part);
    });
    sound("charge");
    for (const { cube } of batteries) this.scatter(cube, ["#ffe11f", "#fff"], 16);
    await stage.motion.tween({ ms: CHARGE_MS, ease: Easing.Cubic.InOut }, (part) => {
      for (const { cube, x } of batteries) {
        if (stage.calm) cube.flash = part;
        else Object.assign(cube, { x: mix(x, robot.x, part), y: mix(0.5, robot.y, part), z: 1.5, tilt: 6.3 * part });
        cube.scale = 1 + Math.sin(part * Math.PI) * 0.5 * Number(!stage.calm) - 0.6 * part;
      }
    });
    for (const { cube } of batteries) {
      cubes.leaving.delete(cube);
      this.scatter(cube, ["#ffe11f", "#8ff7ff"], 16);
    }
  }

  /** Drop cubes after `delay`. Returns when the last one lands, and the promise of their rest. */
  fall(paths: [Cell, Cell][], delay: number): [number, Promise<unknown>] {
    const falls = this.move(paths).map(({ cube, to }) => ({ cube, from: cube.y, to: to.y }));
    const time = (drop: number) => 105 * Math.sqrt(drop);
    const longest = time(Math.max(...falls.map(({ from, to }) => from - to)));
    const ms = longest + (this.stage.calm ? 0 : BOUNCE_MS);
    const resting = this.stage.motion.tween({ ms, delay }, (part) => {
      for (const { cube, from, to } of falls) {
        const flight = (part * ms) / time(from - to);
        const bounce = Math.min(1, (part * ms - time(from - to)) / BOUNCE_MS);
        const spring = bounce > 0 && part < 1 && !this.stage.calm ? wobble(bounce, 1) : 0;
        cube.y = (part < 1 && flight < 1 ? mix(from, to, flight * flight) : to) + Math.max(0, -spring) * 0.3;
        cube.squash = Math.max(0, spring) * 0.2;
      }
    });
    void this.stage.motion.wait(delay + longest).then(() => sound("land"));
    return [delay + longest, resting];
  }

  slide(paths: [Cell, Cell][], delay: number): Promise<void> {
    const slides = this.move(paths).map(({ cube, to }) => ({ cube, from: cube.x, to: to.x }));
    return this.stage.motion.tween({ ms: SLIDE_MS, delay, ease: Easing.Cubic.InOut }, (part) => {
      for (const { cube, from, to } of slides) cube.x = mix(from, to, part);
    });
  }

  /** A group too small to crash shakes its head. */
  shake(cells: Cell[]): Promise<void> {
    sound("nope");
    return this.stage.motion.tween({ ms: 300 }, (part) => {
      for (const cell of cells) {
        const cube = this.cubes.at.get(cell);
        if (!cube) continue;
        if (this.stage.calm) cube.flash = 0.5 * (1 - part);
        else Object.assign(cube, { x: this.centreOf(cell).x + 0.13 * wobble(part, 3), tilt: 0.2 * wobble(part, 3) });
      }
    });
  }

  /** A ripple through the cubes, from the bottom left. They stay where they are, so a tap may come at once. */
  ripple(): void {
    if (this.stage.calm) return;
    const all = [...this.cubes.at.values()];
    const far = Math.max(...all.map(({ x, y }) => x + y));
    const near = Math.min(...all.map(({ x, y }) => x + y));
    void this.stage.motion.tween({ ms: 420 }, (part) => {
      for (const cube of all) {
        const own = Math.min(1, Math.max(0, part * 2 - (cube.x + cube.y - near) / (far - near || 1)));
        cube.scale = mix(0.55, 1, Easing.Back.Out(own));
      }
    });
  }

  fireworks(width: number, height: number): Promise<unknown> {
    const colours = [...Object.values(PAINTS).map(({ colour }) => colour), "#ffe45c"];
    return Promise.all(
      [0, 1, 2, 3, 4].map(async (n) => {
        await this.stage.motion.wait(this.stage.calm ? 0 : n * 170);
        const at = { x: (n % 2 ? 1 : -1) * between(0.1, 0.4) * width, y: between(0.5, 1.05) * height, z: 2 };
        this.shards.burst({ at, count: 60, colours, speed: width, lift: 2, size: 0.24, seconds: 1.7, gravity: 8 });
      }),
    );
  }

  private scatter({ x, y }: Point, colours: string[], count: number): void {
    this.shards.burst({ at: { x, y, z: 1 }, count, colours, speed: 4, lift: 2, size: 0.22, seconds: 0.5 });
  }

  private rumble(count: number): void {
    if (this.stage.calm) return;
    const force = Math.min(0.22, count * 0.007);
    void this.stage.motion.tween({ ms: 260 }, (part) => {
      this.stage.scene.position.set(force * wobble(part, 3), force * 0.6 * wobble(part, 4), 0);
    });
  }

  private take(cells: Cell[]): Cube[] {
    return cells.flatMap((cell) => {
      const cube = this.cubes.at.get(cell);
      this.cubes.at.delete(cell);
      return cube ?? [];
    });
  }

  /** File cubes under their new cells at once. Their pictures follow. */
  private move(paths: [Cell, Cell][]): { cube: Cube; to: Point }[] {
    const moving = this.take(paths.map(([from]) => from));
    return paths.map(([, to], n) => {
      const cube = moving[n] as Cube;
      this.cubes.at.set(to, cube);
      return { cube, to: this.centreOf(to) };
    });
  }
}
