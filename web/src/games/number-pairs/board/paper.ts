import {
  AmbientLight,
  Color,
  DirectionalLight,
  Float32BufferAttribute,
  Matrix4,
  MeshBasicMaterial,
  MeshLambertMaterial,
  Object3D,
} from "three";
import type { Cell } from "../../../bridge/types.ts";
import { Batch } from "../../../stage/batch.ts";
import { cellAt } from "../../../stage/cells.ts";
import { roundedRect } from "../../../stage/outlines.ts";
import { chance } from "../../../stage/parts.ts";
import { loft } from "../../../stage/shapes.ts";
import type { Point, Stage } from "../../../stage/stage.ts";
import { digitAtlas, FRAMES, STROKE } from "./digits.ts";
import { BLOT, CLIP, EDGES } from "./pieces.ts";

export const COLUMNS = 9;
/** A row's height, where a column's width is 1. */
export const ROW = 1.14;

/** More cells than any screen shows at once. */
const CAPACITY = COLUMNS * 64;
const [WHITE, INK, BLUE, PALE_BLUE, HIGHLIGHTER, RED, PENCIL, GHOST, NAVY, STEEL, ORANGE, WATER] = [
  "#ffffff",
  "#23283a",
  "#1457d6",
  "#e3eeff",
  "#fff08a",
  "#c8322b",
  "#cfc8b8",
  "#f5f0e4",
  "#27306a",
  "#5b6488",
  "#f2560a",
  "#c9f0ff",
].map((hex) => new Color(hex)) as [Color, Color, Color, Color, Color, Color, Color, Color, Color, Color, Color, Color];

const EDGE_OF = [...EDGES, ...EDGES.slice(0, -1).reverse()].map((hex) => new Color(hex));

const BLACK = new Color("#000");
const ASKEW = new Matrix4().makeRotationZ(-0.4);

export function centreOf(row: number, column: number): Point {
  return { x: column - (COLUMNS - 1) / 2, y: -(row + 0.5) * ROW };
}

/** Draws the rows that are in view, so that a board of any length costs the same. Tweens set its fields. */
export class Paper {
  board: string[] = [];
  /** The first and last row on the screen. */
  shown: [number, number] = [0, 0];
  fish: Cell[] = [];
  /** Fish on their way to the cat. */
  leaping: (Point & { turn: number })[] = [];
  /** Blots that are lifting, and how much of each is left. */
  drying = { cells: [] as Cell[], size: 0 };
  selected: Cell[] = [];
  hinted: Cell[] = [];
  /** Cells that shake from side to side, and cells that rock in red, each by `sway`. */
  shaking: Cell[] = [];
  blocking: Cell[] = [];
  sway = 0;
  /** How many rows below its place a row still is. */
  sag: (row: number) => number = () => 0;
  /** How far a cell has been written, by its place in reading order. */
  written: (index: number) => number = () => 1;

  private readonly tiles: Batch;
  private readonly shadows: Batch;
  private readonly digits = digitAtlas(2 * CAPACITY);
  private readonly pose = new Object3D();
  private readonly spot = new Matrix4();

  constructor(private readonly stage: Stage) {
    const tile = loft(roundedRect(0.9, ROW - 0.19, 0.13, 2), [
      [0, 0, "#cfc6b2"],
      [0.022, 0.04, "#fff"],
      [0.05, 0.05],
    ]);
    this.tiles = new Batch(tile, new MeshLambertMaterial({ vertexColors: true }), 2 * CAPACITY);
    const shadow = loft(roundedRect(1.04, ROW + 0.02, 0.2, 2), [
      [0, 0, "#000"],
      [0.15, 0, "#fff"],
    ]);
    // The loft's black to white becomes clear to shaded.
    const shades = shadow.getAttribute("color");
    const fading = Array.from({ length: shades.count }, (_, n) => [0.1, 0.07, 0.03, 0.42 * shades.getX(n)]);
    shadow.setAttribute("color", new Float32BufferAttribute(fading.flat(), 4));
    this.shadows = new Batch(
      shadow,
      new MeshBasicMaterial({ vertexColors: true, transparent: true, depthWrite: false }),
      CAPACITY,
    );

    const lamp = new DirectionalLight("#fff", 1.1);
    lamp.position.set(-2, 3, 5);
    stage.scene.add(new AmbientLight("#fff", 2.27), lamp, this.shadows, this.tiles, this.digits);
    stage.beforeFrame(() => this.paint());
  }

  private paint(): void {
    for (const batch of [this.tiles, this.shadows, this.digits]) batch.begin();
    const last = Math.min(this.shown[1], this.shown[0] + CAPACITY / COLUMNS - 1);
    for (let row = this.shown[0]; row <= last; row++) {
      for (const [column, piece] of [...(this.board[row] ?? "")].entries()) this.put(row, column, piece);
    }
    for (const { x, y, turn } of this.leaping)
      this.digits.putFrame(FRAMES.fish, this.spot.makeRotationZ(turn).setPosition(x, y, 2), ORANGE);
  }

  private put(row: number, column: number, piece: string): void {
    const { pose, spot } = this;
    const cell = cellAt(row, column);
    const size = this.written(row * COLUMNS + column);
    if (size <= 0) return;
    const { x, y } = centreOf(row + this.sag(row), column);
    const [lifted, blocking] = [this.selected.includes(cell), this.blocking.includes(cell)];
    const cleared = piece === ".";
    pose.position.set(
      x + (this.shaking.includes(cell) ? 0.14 * this.sway : 0),
      y + (lifted ? 0.1 : cleared ? 0 : 0.04),
      lifted ? 0.6 : cleared ? -0.2 : 0,
    );
    // Each tile lies a hair askew, as if laid down by hand.
    pose.rotation.z = blocking ? 0.3 * this.sway : cleared ? 0 : 0.04 * (chance(row * 3.1 + column) - 0.5);
    pose.scale.setScalar(size * (lifted ? 1.1 : cleared ? 0.86 : 1));
    pose.updateMatrix();
    const on = (scale: number, x = 0, y = 0, z = 0.06) =>
      spot.makeScale(scale, scale, 1).setPosition(x, y, z).premultiply(pose.matrix);
    if (piece === CLIP) {
      this.digits.putFrame(FRAMES.clip, on(1.15).multiply(ASKEW), blocking ? RED : STEEL);
      return;
    }
    const [hasFish, { plain }] = [this.fish.includes(cell), this.stage];
    this.tiles.put(
      pose.matrix,
      cleared ? GHOST : lifted ? PALE_BLUE : this.hinted.includes(cell) ? HIGHLIGHTER : hasFish ? WATER : WHITE,
    );
    if (piece !== BLOT) {
      this.digits.putFrame(
        cleared ? STROKE : Number(piece),
        hasFish ? on(0.78, 0, -0.13) : on(plain ? 1.08 : 0.9),
        cleared ? PENCIL : lifted ? BLUE : blocking ? RED : plain ? BLACK : INK,
      );
    }
    if (hasFish) this.digits.putFrame(FRAMES.fish, on(0.62, 0.08, 0.35, 0.07), ORANGE);
    const blot = piece === BLOT ? 0.95 : this.drying.cells.includes(cell) ? this.drying.size : 0;
    if (blot) this.digits.putFrame(FRAMES.blot, on(blot, 0, 0, 0.07), blocking ? RED : NAVY);
    const drop = lifted ? 0.13 : 0.045;
    if (cleared) return;
    if (plain) return void this.tiles.put(on(1.09, 0, 0, -0.06), lifted ? BLUE : BLACK);
    this.tiles.put(
      spot.makeTranslation(0, -0.085, -0.06).premultiply(pose.matrix),
      EDGE_OF[Number(piece) - 1] ?? STEEL,
    );
    this.shadows.put(spot.makeTranslation(drop / 2, -drop - 0.05, -0.12).premultiply(pose.matrix));
  }
}
