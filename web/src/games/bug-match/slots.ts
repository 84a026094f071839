import { BufferGeometry, Color, Matrix4, Mesh, MeshBasicMaterial, MeshLambertMaterial } from "three";
import type { Cell } from "../../engine/types.ts";
import { Batch } from "../../stage/batch.ts";
import { assemble, loft, roundedRect } from "../../stage/shapes.ts";
import type { Point, Stage } from "../../stage/stage.ts";
import { CAPACITY } from "./swarm.ts";

const DARK = new Color("#456f92");
const GOLD = new Color("#ffd84a");

/** The slots, dark or glowing, on their wooden raft. */
export class Slots {
  /** 0 is dark and 1 is lit. Above 1 it flashes. */
  readonly glow = new Map<Cell, number>();
  /** Whether the dark slots pulse, so that the last few are easy to find. */
  calling = false;
  seconds = 0;

  private readonly tiles: Batch;
  private readonly raft = new Mesh(new BufferGeometry(), new MeshLambertMaterial({ vertexColors: true }));
  private readonly spot = new Matrix4();
  private readonly colour = new Color();

  constructor(
    stage: Stage,
    private readonly centreOf: (cell: Cell) => Point,
  ) {
    // A bright rim around a hollow that darkens under the bug, which stands in for its shadow.
    const tile = loft(roundedRect(0.96, 0.96, 0.16, 2), [
      [0, -0.08, "#b9a27a"],
      [0.025, 0.02, "#ffffff"],
      [0.075, 0.01, "#fff6dc"],
      [0.3, 0, "#f0c470"],
    ]);
    this.tiles = new Batch(tile, new MeshBasicMaterial({ vertexColors: true }), CAPACITY);
    stage.scene.add(this.raft, this.tiles);
    stage.beforeFrame(() => this.paint());
  }

  /** Build the raft under the slots in `glow`. */
  build(): void {
    const plank = ({ x, y }: Point) =>
      loft(roundedRect(1.3, 1.3, 0.24, 2), [
        [0, -0.75, "#4a2a12"],
        [0, -0.2, "#8a5526"],
        [0.06, -0.1, "#a86a30"],
      ]).translate(x, y, 0);
    this.raft.geometry.dispose();
    this.raft.geometry = assemble(...[...this.glow.keys()].map((cell) => plank(this.centreOf(cell))));
  }

  private paint(): void {
    const pulse = this.calling ? 1.5 + 0.6 * Math.sin(this.seconds * 4) : 1;
    this.tiles.begin();
    for (const [cell, glow] of this.glow) {
      const { x, y } = this.centreOf(cell);
      this.colour
        .copy(DARK)
        .multiplyScalar(pulse)
        .lerp(GOLD, Math.min(1, glow))
        .addScalar(Math.max(0, glow - 1));
      this.tiles.put(this.spot.makeTranslation(x, y, 0), this.colour);
    }
  }
}
