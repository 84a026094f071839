import { Color, Matrix4, MeshBasicMaterial, MeshLambertMaterial, MeshPhongMaterial, Object3D } from "three";
import type { Cell } from "../../engine/types.ts";
import { Batch } from "../../stage/batch.ts";
import { between } from "../../stage/motion.ts";
import { assemble } from "../../stage/shapes.ts";
import type { Stage } from "../../stage/stage.ts";
import { cageGeometry, eyeGeometry, isCaged, SPECIES, speciesOf } from "./species.ts";

/** The largest board that the rules accept. */
export const CAPACITY = 100;
const SIZE = 0.95;

/** One bug, as tweens see it. */
export class Bug {
  scale = 1;
  /** Positive flattens it. */
  squash = 0;
  tilt = 0;
  /** Towards the camera, to pass in front of another. */
  lift = 0;
  /** 0 to 1: how much of its cage is left. */
  cage: number;
  readonly kind: string;
  /** Seconds between blinks, which also sets it fidgeting in its own time. */
  readonly rhythm = between(3, 7);
  readonly phase = between(0, 100);

  constructor(
    piece: string,
    public x: number,
    public y: number,
  ) {
    this.kind = piece.toLowerCase();
    this.cage = isCaged(piece) ? 1 : 0;
  }
}

/** Draws each kind of bug in one call, all the eyes in another, and the cages in a last. */
export class Swarm {
  readonly at = new Map<Cell, Bug>();
  selected: Cell | null = null;
  /** Bugs that wiggle to be noticed. */
  restless: Cell[] = [];
  seconds = 0;

  private readonly bodies = new Map<string, Batch>();
  private readonly eyes = new Batch(eyeGeometry(), new MeshBasicMaterial({ vertexColors: true }), 2 * CAPACITY);
  private readonly cages = new Batch(cageGeometry(), new MeshLambertMaterial({ vertexColors: true }), CAPACITY);
  private readonly pose = new Object3D();
  private readonly eye = new Matrix4();
  private readonly shade = new Color();

  constructor(private readonly stage: Stage) {
    const shell = new MeshPhongMaterial({ vertexColors: true, flatShading: true, shininess: 40, specular: "#3a3a3a" });
    for (const [kind, { model }] of Object.entries(SPECIES))
      this.bodies.set(kind, new Batch(assemble(...model()), shell, CAPACITY));
    stage.scene.add(...this.bodies.values(), this.eyes, this.cages);
    stage.beforeFrame(() => this.paint());
  }

  private paint(): void {
    for (const batch of [...this.bodies.values(), this.eyes, this.cages]) batch.begin();
    for (const [cell, bug] of this.at)
      if (bug.scale > 0) this.put(bug, cell === this.selected, this.restless.includes(cell));
  }

  private put(bug: Bug, selected: boolean, restless: boolean): void {
    const { pose } = this;
    const alive = this.stage.calm ? 0 : 1;
    const time = this.seconds + bug.phase;
    const size = SIZE * bug.scale * (selected ? 1.2 : restless ? 1.1 : 1);
    const bob = selected ? 0.06 * Math.sin(time * 7) * alive : 0;
    const wiggle = restless
      ? 0.26 * Math.sin(this.seconds * 11) * Number(this.seconds % 2 < 1.15)
      : 0.05 * Math.sin((time * 9) / bug.rhythm);
    pose.position.set(bug.x, bug.y + bob - bug.squash * 0.35, 0.12 + bug.lift + (selected ? 0.45 : 0));
    pose.rotation.set(-0.16, 0, bug.tilt + wiggle * alive);
    pose.scale.set(size * (1 + bug.squash / 2), size * (1 - bug.squash), size);
    pose.updateMatrix();
    this.bodies.get(bug.kind)?.put(pose.matrix, this.shade.setScalar(1 - 0.15 * bug.cage));

    const [x, y, z, apart, radius] = speciesOf(bug.kind).eyes;
    const open = alive && time % bug.rhythm < 0.14 ? 0.22 : 1;
    for (const side of [-1, 1]) {
      this.eyes.put(
        this.eye
          .makeScale(radius, radius * open, radius)
          .setPosition(x + side * apart, y, z)
          .premultiply(pose.matrix),
      );
    }
    if (!bug.cage) return;
    pose.rotation.z = bug.tilt;
    pose.scale.setScalar(bug.scale * bug.cage);
    pose.updateMatrix();
    this.cages.put(pose.matrix);
  }
}
