import { type BufferGeometry, CapsuleGeometry, Color, MeshStandardMaterial, Object3D, TorusGeometry } from "three";
import { Batch } from "../../../stage/batch.ts";
import { assemble } from "../../../stage/shapes.ts";
import type { Stage } from "../../../stage/stage.ts";

const THICK = 0.14;
const COPIES = 6;
const TINTS = ["#ffa6d2", "#ff8fc6", "#ffc4e1", "#ffd98a", "#f768b2"].map((tint) => new Color(tint));
const { PI } = Math;

function line(x1: number, y1: number, x2: number, y2: number): BufferGeometry {
  return new CapsuleGeometry(THICK, Math.hypot(x2 - x1, y2 - y1), 2, 8)
    .rotateZ(Math.atan2(y2 - y1, x2 - x1) - PI / 2)
    .translate((x1 + x2) / 2, (y1 + y2) / 2, 0);
}

function arc(x: number, y: number, radius: number, from: number, sweep: number): BufferGeometry {
  return new TorusGeometry(radius, THICK, 8, Math.round(sweep * 3), sweep).rotateZ(from).translate(x, y, 0);
}

/** Balloon letters, about one unit tall. */
const LETTERS: Record<string, () => BufferGeometry[]> = {
  W: () => [
    line(-0.55, 0.45, -0.28, -0.45),
    line(-0.28, -0.45, 0, 0.2),
    line(0, 0.2, 0.28, -0.45),
    line(0.28, -0.45, 0.55, 0.45),
  ],
  O: () => [arc(0, 0, 0.43, 0, 2 * PI)],
  R: () => [
    line(-0.28, -0.45, -0.28, 0.45),
    line(-0.28, 0.45, 0.03, 0.45),
    arc(0.03, 0.2, 0.25, -PI / 2, PI),
    line(-0.28, -0.05, 0.03, -0.05),
    line(0, -0.05, 0.3, -0.45),
  ],
  D: () => [
    line(-0.32, -0.45, -0.32, 0.45),
    line(-0.32, 0.45, -0.1, 0.45),
    arc(-0.1, 0, 0.45, -PI / 2, PI),
    line(-0.32, -0.45, -0.1, -0.45),
  ],
  A: () => [line(-0.38, -0.45, 0, 0.45), line(0, 0.45, 0.38, -0.45), line(-0.22, -0.2, 0.22, -0.2)],
  E: () => [line(-0.26, -0.45, -0.26, 0.45), ...[-0.45, 0, 0.45].map((y) => line(-0.26, y, y ? 0.28 : 0.18, y))],
};

/** Letters that drift up behind the board, turning as they go. */
export class Drifters {
  private readonly batches: Batch[];
  private readonly pose = new Object3D();

  constructor(private readonly stage: Stage) {
    const material = new MeshStandardMaterial({ roughness: 0.35 });
    this.batches = Object.values(LETTERS).map((parts) => new Batch(assemble(...parts()), material, COPIES));
    stage.scenery.add(...this.batches);
  }

  /** They swell as they rise from the `floor`, and shrink away under the awning. */
  place(seconds: number, floor: number): void {
    const { pose, batches } = this;
    const { left, right, top } = this.stage.visible(0);
    const [width, height] = [right - left, top - 70 - floor];
    const count = Math.min(batches.length * COPIES, Math.max(14, Math.round((width * height) / 36_000)));
    for (const batch of batches) batch.begin();
    for (let n = 0; n < count; n++) {
      // Steps of two irrational sizes spread points evenly with no pattern.
      const [across, up, own] = [(n * 0.7549 + 0.04) % 1, n * 0.5698, (n * 0.382) % 1];
      const x = left + width * across + 14 * Math.sin(seconds * 0.3 + n);
      const risen = (up * height + seconds * (5 + 4 * own)) % height;
      pose.position.set(x, floor + risen, -160);
      pose.rotation.set(
        0.4 * Math.sin(seconds * 0.25 + n),
        0.7 * Math.sin(seconds * 0.3 + 2 * n),
        0.5 * Math.sin(seconds * 0.2 + 3 * n),
      );
      pose.scale.setScalar((30 + 26 * own) * (width > 700 ? 1.3 : 1) * Math.min(1, risen / 40, (height - risen) / 40));
      pose.updateMatrix();
      batches[n % batches.length]?.put(pose.matrix, TINTS[n % TINTS.length]);
    }
  }
}
