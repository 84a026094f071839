import { Color, Object3D } from "three";
import type { Cell } from "../../engine/types.ts";
import { Batch } from "../../stage/batch.ts";
import { loft } from "../../stage/shapes.ts";
import type { Stage } from "../../stage/stage.ts";
import { PAINTS, paintOf } from "./palette.ts";
import { cubeGeometry, FACE, plastic } from "./plastic.ts";

/** The largest board that the rules accept. */
const CAPACITY = 400;
const FLASH = new Color(1.25, 1.25, 1.25);

/** One cube, as tweens see it. */
export class Cube {
  /** 0 to 1: towards white. */
  flash = 0;
  scale = 1;
  /** Positive flattens it. */
  squash = 0;
  tilt = 0;

  constructor(
    readonly piece: string,
    public x: number,
    public y: number,
  ) {}
}

/** Draws every cube in one call, and their marks in one for each colour. */
export class Cubes {
  readonly at = new Map<Cell, Cube>();
  /** Crashed, but still flashing. */
  readonly leaving = new Set<Cube>();
  /** The group under the pointer. The others dim around it. */
  lit = new Set<Cell>();

  private readonly bodies: Batch;
  private readonly marks = new Map<string, Batch>();
  private readonly pose = new Object3D();
  private readonly colour = new Color();

  constructor(stage: Stage) {
    const material = plastic();
    this.bodies = new Batch(cubeGeometry(), material, CAPACITY);
    this.bodies.castShadow = true;
    for (const [piece, { mark, colour, markColour }] of Object.entries(PAINTS)) {
      const foot = new Color(colour).multiplyScalar(0.55);
      const geometry = loft(
        mark,
        [
          [-0.03, FACE - 0.01, foot],
          [0.015, FACE + 0.05, markColour],
        ],
        FACE + 0.1,
      );
      this.marks.set(piece, new Batch(geometry, material, CAPACITY));
    }
    stage.scene.add(this.bodies, ...this.marks.values());
    stage.beforeFrame(() => this.paint());
  }

  private paint(): void {
    for (const batch of [this.bodies, ...this.marks.values()]) batch.begin();
    for (const [cell, cube] of this.at) this.put(cube, this.lit.has(cell), this.lit.size > 0);
    for (const cube of this.leaving) this.put(cube, true, false);
  }

  private put({ piece, x, y, flash, scale, squash, tilt }: Cube, lit: boolean, dimmed: boolean): void {
    const { pose, colour } = this;
    const size = scale * (lit ? 1.05 : 1);
    const light = lit ? 1.2 : dimmed ? 0.7 : 1;
    pose.position.set(x, y - squash / 2, lit ? 0.25 : 0);
    pose.rotation.z = tilt;
    pose.scale.set(size * (1 + squash / 2), size * (1 - squash), size);
    pose.updateMatrix();
    colour.set(paintOf(piece).colour).multiplyScalar(light);
    this.bodies.put(pose.matrix, colour.lerp(FLASH, Math.max(flash, lit ? 0.12 : 0)));
    this.marks.get(piece)?.put(pose.matrix, colour.setScalar(light + 2 * flash));
  }
}
