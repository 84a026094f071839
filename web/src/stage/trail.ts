import { Color, MeshBasicMaterial, Object3D, PlaneGeometry } from "three";
import { Batch } from "./batch.ts";
import type { Point, Stage } from "./stage.ts";

const MOST_PIECES = 160;

/** A line through points that draws itself, over everything else, in one call. */
export class Trail {
  /** Separate strokes, drawn one after another. */
  strokes: Point[][] = [];
  /** How much has been drawn, from 0 to 1. */
  drawn = 0;
  readonly material = new MeshBasicMaterial({ transparent: true, depthTest: false });

  private readonly pieces = new Batch(new PlaneGeometry(), this.material, MOST_PIECES);
  private readonly pose = new Object3D();
  private readonly colour = new Color();

  /** `layers` are each a width and a colour, widest first. */
  constructor(
    stage: Stage,
    private readonly z: number,
    private readonly layers: [width: number, colour: string][],
  ) {
    this.pieces.renderOrder = 5;
    stage.scene.add(this.pieces);
    stage.beforeFrame(() => this.paint());
  }

  private paint(): void {
    const { pose } = this;
    const legs = this.strokes.flatMap((points) =>
      points.slice(1).map((to, n) => {
        const from = points[n] as Point;
        return {
          from,
          length: Math.hypot(to.x - from.x, to.y - from.y),
          angle: Math.atan2(to.y - from.y, to.x - from.x),
        };
      }),
    );
    this.pieces.begin();
    for (const [width, colour] of this.layers) {
      let left = this.drawn * legs.reduce((sum, { length }) => sum + length, 0);
      for (const { from, length, angle } of legs) {
        const shown = Math.min(left, length);
        if (shown <= 0 || this.pieces.count === MOST_PIECES) break;
        left -= length;
        pose.position.set(from.x + (Math.cos(angle) * shown) / 2, from.y + (Math.sin(angle) * shown) / 2, this.z);
        pose.rotation.z = angle;
        pose.scale.set(shown + width, width, 1);
        pose.updateMatrix();
        this.pieces.put(pose.matrix, this.colour.set(colour));
      }
    }
  }
}
