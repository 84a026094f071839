import { BufferGeometry, Color, Matrix4, Mesh, MeshBasicMaterial } from "three";
import type { Cell } from "../../../bridge/types.ts";
import { Batch } from "../../../stage/batch.ts";
import { pieceAt, rowAndColumn } from "../../../stage/cells.ts";
import { roundedRect } from "../../../stage/outlines.ts";
import { disc } from "../../../stage/parts.ts";
import { assemble, loft } from "../../../stage/shapes.ts";
import type { Point, Stage } from "../../../stage/stage.ts";
import type { BugView } from "../types.gen.ts";
import { moss } from "./extras.ts";
import { GROUNDS } from "./grounds.ts";
import { piecesIn } from "./pieces.ts";
import { CAPACITY } from "./swarm.ts";

/** A golden raft with a hollow for each bug, and on it what is left to do: a bold tile on each dark slot, and moss on top of that. */
export class Slots {
  /** How large each slot's tile and moss are drawn. A lit slot has neither. */
  readonly dark = new Map<Cell, number>();
  readonly mossy = new Map<Cell, number>();
  /** Whether the dark slots pulse, so that the last few are easy to find. */
  calling = false;
  seconds = 0;

  private readonly material = new MeshBasicMaterial({ vertexColors: true });
  private readonly tiles: Batch;
  private readonly cushions = new Batch(moss(), this.material, CAPACITY);
  private readonly raft = new Mesh(new BufferGeometry(), this.material);
  private readonly spot = new Matrix4();
  private readonly colour = new Color();

  constructor(
    private readonly stage: Stage,
    private readonly centreOf: (cell: Cell) => Point,
  ) {
    const tile = loft(roundedRect(0.98, 0.98, 0.16, 2), [
      [0, -0.04, "#0b1c33"],
      [0.02, 0.02, "#58b6e8"],
      [0.05, 0.01, "#1b4570"],
      [0.12, 0, GROUNDS.dark],
    ]);
    this.tiles = new Batch(tile, this.material, CAPACITY);
    stage.scene.add(this.raft, this.tiles, this.cushions);
    stage.beforeFrame(() => this.paint());
  }

  /** Take a view's slots as they stand. */
  take(view: BugView): void {
    this.dark.clear();
    this.mossy.clear();
    for (const [cell] of piecesIn(view)) {
      this.dark.set(cell, Number(pieceAt(view.lit, cell) === "0"));
      this.mossy.set(cell, Number(pieceAt(view.moss, cell)));
    }
  }

  /** Build the raft under the slots. With `exits`, an arrow under each column shows where acorns leave. */
  build(exits: boolean): void {
    const lowest = new Map<number, Point>();
    const planks = [...this.dark.keys()].flatMap((cell) => {
      const [{ x, y }, [row, column]] = [this.centreOf(cell), rowAndColumn(cell)];
      lowest.set(x, { x, y });
      const rim = loft(roundedRect(1.3, 1.3, 0.24, 2), [
        [0, -0.75, "#3d220e"],
        [0, -0.2, "#74461e"],
        [0.05, -0.1, "#a86a30"],
      ]);
      const floor = loft(roundedRect(1.02, 1.02, 0.04, 1), [
        [0, -0.06 + ((row + column) % 2) / 100, (row + column) % 2 ? "#ffd84a" : "#ffc52e"],
      ]);
      return [rim.translate(x, y, 0), floor.translate(x, y, 0), disc([x, y, -0.045], 0.44, 0.44, GROUNDS.lit, 16)];
    });
    const arrows = [...lowest.values()].map(({ x, y }) =>
      disc([x, y - 0.59, 0.05], 0.11, 0.2, "#ffe45c", 3, -Math.PI / 2),
    );
    this.raft.geometry.dispose();
    this.raft.geometry = assemble(...planks, ...(exits ? arrows : []));
  }

  private paint(): void {
    this.colour.setScalar(this.calling ? 1.5 + 0.5 * Math.sin(this.seconds * 4) : this.stage.plain ? 1.8 : 1);
    this.list(this.tiles, this.dark, this.colour);
    this.list(this.cushions, this.mossy);
  }

  private list(batch: Batch, sizes: Map<Cell, number>, colour?: Color): void {
    batch.begin();
    for (const [cell, size] of sizes) {
      const { x, y } = this.centreOf(cell);
      if (size > 0) batch.put(this.spot.makeScale(size, size, 1).setPosition(x, y, 0), colour);
    }
  }
}
