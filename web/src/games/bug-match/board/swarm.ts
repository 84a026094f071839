import {
  type BufferGeometry,
  Color,
  type Material,
  Matrix4,
  MeshBasicMaterial,
  MeshPhongMaterial,
  Object3D,
} from "three";
import type { Cell } from "../../../bridge/types.ts";
import { Batch } from "../../../stage/batch.ts";
import { between } from "../../../stage/motion.ts";
import { assemble } from "../../../stage/shapes.ts";
import type { Stage } from "../../../stage/stage.ts";
import { acorn, cage, dragonfly, glowWorm, queen, web } from "./extras.ts";
import { ACORN, COLUMN, GLOW, isCaged, kindOf, QUEEN, WEB } from "./pieces.ts";
import { eyeGeometry, SPECIES, type Species } from "./species.ts";

/** The largest board that the rules accept. */
export const CAPACITY = 100;
const SIZE = 0.95;
/** The size of a bug that rides a special. */
const RIDER = 0.68;
const QUEEN_EYES: Species["eyes"] = [0, -0.03, 0.25, 0.11, 0.095];

/** One piece, as tweens see it. */
export class Bug {
  scale = 1;
  /** Positive flattens it. */
  squash = 0;
  tilt = 0;
  /** Towards the camera, to pass in front of another. */
  lift = 0;
  /** What holds it, and how large that is drawn. */
  held?: "cage" | "web";
  hold = 1;
  readonly kind: string;
  /** The trait of the special that it rides, or "". */
  readonly mount: string;
  /** Seconds between blinks, which also sets it fidgeting in its own time. */
  readonly rhythm = between(3, 7);
  readonly phase = between(0, 100);

  constructor(
    piece: string,
    public x: number,
    public y: number,
  ) {
    this.kind = kindOf(piece);
    this.mount = piece.slice(1).replace(WEB, "");
    this.held = isCaged(piece) ? "cage" : piece.endsWith(WEB) ? "web" : undefined;
  }
}

/** Draws each model in one call. */
export class Swarm {
  readonly at = new Map<Cell, Bug>();
  /** Those that are in no slot, such as a dragonfly on its way. */
  readonly loose = new Set<Bug>();
  selected: Cell | null = null;
  /** Bugs that wiggle to be noticed. */
  restless: Cell[] = [];
  seconds = 0;

  private readonly batches = new Map<string, Batch>();
  private readonly pose = new Object3D();
  private readonly part = new Matrix4();
  private readonly shade = new Color();

  constructor(private readonly stage: Stage) {
    const shell = new MeshPhongMaterial({ vertexColors: true, flatShading: true, shininess: 40, specular: "#3a3a3a" });
    const bright = new MeshBasicMaterial({ vertexColors: true });
    const add = (name: string, model: BufferGeometry, material: Material) => {
      const batch = new Batch(model, material, 2 * CAPACITY);
      this.batches.set(name, batch);
      stage.scene.add(batch);
    };
    for (const [kind, { model }] of Object.entries(SPECIES)) add(kind, assemble(...model()), shell);
    for (const [name, model] of Object.entries({ [QUEEN]: queen, [ACORN]: acorn, cage })) add(name, model(), shell);
    for (const [name, model] of Object.entries({ eye: eyeGeometry, dragonfly, glowWorm, web }))
      add(name, model(), bright);
    stage.beforeFrame(() => this.paint());
  }

  private paint(): void {
    for (const batch of this.batches.values()) batch.begin();
    for (const [cell, bug] of this.at)
      if (bug.scale > 0) this.put(bug, cell === this.selected, this.restless.includes(cell));
    for (const bug of this.loose) this.put(bug, false, false);
  }

  private put(bug: Bug, selected: boolean, restless: boolean): void {
    const { pose } = this;
    const alive = this.stage.calm || bug.held === "web" ? 0 : 1;
    const time = (this.seconds + bug.phase) * alive;
    const isQueen = bug.kind === QUEEN;
    let size =
      (this.stage.plain ? 1.03 : SIZE) *
      bug.scale *
      (selected ? 1.2 : restless ? 1.1 : 1) *
      (isQueen ? 1.06 + 0.05 * Math.sin(time * 3) : 1);
    const bob = selected ? 0.06 * Math.sin(time * 7) : 0;
    const wiggle = restless
      ? 0.26 * Math.sin(this.seconds * 11) * Number(this.seconds % 2 < 1.15)
      : 0.05 * Math.sin((time * 9) / bug.rhythm);
    pose.position.set(bug.x, bug.y + bob - bug.squash * 0.35, 0.12 + bug.lift + (selected ? 0.45 : 0));
    if (bug.held) this.draw(bug.held, bug.tilt, bug.scale * bug.hold);
    if (bug.mount) {
      // A glow-worm crawls round its bug, and a dragonfly beats its wings.
      if (bug.mount === GLOW) this.draw("glowWorm", 0.8 + time * 1.2, size * 1.05);
      else
        this.draw(
          "dragonfly",
          bug.tilt + (bug.mount === COLUMN ? Math.PI / 2 : 0),
          size,
          1.03 + 0.07 * Math.sin(time * 14),
        );
      size *= RIDER;
      pose.position.z += 0.16;
    }
    pose.rotation.set(-0.16, 0, bug.tilt + wiggle * alive);
    pose.scale.set(size * (1 + bug.squash / 2), size * (1 - bug.squash), size);
    pose.updateMatrix();
    this.batches.get(bug.kind)?.put(pose.matrix, this.shade.setScalar(bug.held === "web" ? 0.85 : 1));
    const eyes = isQueen ? QUEEN_EYES : SPECIES[bug.kind]?.eyes;
    if (eyes) this.putEyes(eyes, alive && time % bug.rhythm < 0.14 ? 0.22 : 1);
  }

  private putEyes([x, y, z, apart, radius]: Species["eyes"], open: number): void {
    for (const side of [-1, 1]) {
      this.part.makeScale(radius, radius * open, radius).setPosition(x + side * apart, y, z);
      this.batches.get("eye")?.put(this.part.premultiply(this.pose.matrix));
    }
  }

  private draw(model: string, turn: number, size: number, spread = 1): void {
    const { pose } = this;
    pose.rotation.set(0, 0, turn);
    pose.scale.set(size, size * spread, size);
    pose.updateMatrix();
    this.batches.get(model)?.put(pose.matrix);
  }
}
