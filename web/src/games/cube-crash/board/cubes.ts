import { Color, Matrix4, Object3D } from "three";
import type { Cell } from "../../../bridge/types.ts";
import { Batch } from "../../../stage/batch.ts";
import { loft } from "../../../stage/shapes.ts";
import type { Stage } from "../../../stage/stage.ts";
import type { Group } from "../types.gen.ts";
import { batteryGeometry, iceGeometry, rocketGeometry } from "./models.ts";
import { ACROSS, BATTERY, isFrozen, PAINTS, UPRIGHT } from "./palette.ts";
import { cubeGeometry, FACE, plastic } from "./plastic.ts";

/** The largest board that the rules accept. */
const CAPACITY = 400;
const FLASH = new Color(1.25, 1.25, 1.25);
const LARGE_MARK = new Matrix4().makeScale(1.3, 1.3, 1);
const FROST = new Color("#cfeaff");

/** One piece, as tweens see it. */
export class Cube {
  readonly piece: string;
  /** 0 to 1: how much of its ice is there. */
  ice: number;
  /** 0 to 1: towards white. */
  flash = 0;
  scale = 1;
  /** Positive flattens it. */
  squash = 0;
  tilt = 0;
  /** How far it has come out of the cabinet. */
  z = 0;

  constructor(
    piece: string,
    public x: number,
    public y: number,
  ) {
    this.piece = piece.toLowerCase();
    this.ice = Number(isFrozen(piece));
  }
}

/** How a preview shows a piece: its size, its light, how far it stands out, and how much of its ice stays. */
const LOOKS = {
  plain: { size: 1, light: 1, out: 0, ice: 1 },
  dimmed: { size: 1, light: 0.7, out: 0, ice: 1 },
  lit: { size: 1.05, light: 1.2, out: 0.25, ice: 1 },
  thawing: { size: 1, light: 1.1, out: 0, ice: 0 },
  cleared: { size: 0.55, light: 1.3, out: 0.25, ice: 1 },
};
type Look = (typeof LOOKS)["plain"];

/** Draws every cube in one call, and takes one more for each kind of mark and each other piece. */
export class Cubes {
  readonly at = new Map<Cell, Cube>();
  /** Gone from the board, but still to be seen. */
  readonly leaving = new Set<Cube>();

  private looks = new Map<Cell, Look>();
  private others = LOOKS.plain;
  private readonly bodies: Batch;
  private readonly ice: Batch;
  /** The marks of the colours, and the pieces that have none. */
  private readonly models = new Map<string, Batch>();
  private readonly pose = new Object3D();
  private readonly colour = new Color();

  constructor(private readonly stage: Stage) {
    const material = plastic();
    this.bodies = new Batch(cubeGeometry(), material, CAPACITY);
    this.bodies.castShadow = true;
    this.ice = new Batch(iceGeometry(), material, CAPACITY);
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
      this.models.set(piece, new Batch(geometry, material, CAPACITY));
    }
    this.models.set(BATTERY, new Batch(batteryGeometry(), material, CAPACITY));
    // A rocket in flight is two.
    this.models.set(UPRIGHT, new Batch(rocketGeometry(), material, 2 * CAPACITY));
    this.models.set(ACROSS, new Batch(rocketGeometry().rotateZ(-Math.PI / 2), material, 2 * CAPACITY));
    stage.scene.add(this.bodies, this.ice, ...this.models.values());
    stage.beforeFrame(() => this.paint());
  }

  /** Show all that a tap on a group would do. With `dims`, the rest of the board steps back. */
  preview(group: Group | undefined, dims: boolean): void {
    const { cells = [], thaws = [], clears = [], charges = [] } = group ?? {};
    const isCube = (cell: Cell) => (this.at.get(cell)?.piece ?? "") in PAINTS;
    this.looks = new Map([
      ...[...cells, ...charges].map((cell) => [cell, LOOKS.lit] as const),
      ...thaws.map((cell) => [cell, dims ? LOOKS.thawing : LOOKS.plain] as const),
      ...clears.map((cell) => [cell, isCube(cell) ? LOOKS.cleared : LOOKS.lit] as const),
    ]);
    this.others = group && dims ? LOOKS.dimmed : LOOKS.plain;
  }

  private paint(): void {
    for (const batch of [this.bodies, this.ice, ...this.models.values()]) batch.begin();
    for (const [cell, cube] of this.at) this.put(cube, this.looks.get(cell) ?? this.others);
    for (const cube of this.leaving) this.put(cube, LOOKS.lit);
  }

  private put({ piece, x, y, z, flash, scale, squash, tilt, ice }: Cube, look: Look): void {
    const { pose, colour } = this;
    const { plain } = this.stage;
    const [size, frozen, paint] = [scale * look.size * (plain ? 0.92 : 1), ice * look.ice, PAINTS[piece]];
    pose.position.set(x, y - squash / 2, z + look.out);
    pose.rotation.z = tilt;
    pose.scale.set(size * (1 + squash / 2), size * (1 - squash), size);
    pose.updateMatrix();
    if (paint) {
      colour
        .set(paint.colour)
        .lerp(FROST, 0.16 * frozen)
        .multiplyScalar(look.light);
      this.bodies.put(pose.matrix, colour.lerp(FLASH, Math.max(flash, look.out / 2)));
    }
    colour.setScalar(look.light + 2 * flash);
    if (frozen) this.ice.put(pose.matrix, colour);
    if (plain && paint) {
      // A larger mark, in black, or in white on the one dark colour.
      pose.matrix.multiply(LARGE_MARK);
      colour.setScalar(piece === "c" ? 2 : 0);
    }
    this.models.get(piece)?.put(pose.matrix, colour);
  }
}
