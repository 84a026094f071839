import {
  AmbientLight,
  BufferGeometry,
  Color,
  DirectionalLight,
  DoubleSide,
  Mesh,
  MeshLambertMaterial,
  Object3D,
} from "three";
import { Batch } from "../../../stage/batch.ts";
import { chance } from "../../../stage/parts.ts";
import { assemble } from "../../../stage/shapes.ts";
import type { Stage } from "../../../stage/stage.ts";
import { leafGeometry, WORLDS, type World } from "./worlds.ts";

const LEAVES = 10;
const DEPTH = -5;

/** A chapter's world, grown to fit the window, with leaves drifting down; and the lights. */
export class Scenery {
  private readonly material = new MeshLambertMaterial({ vertexColors: true, flatShading: true, side: DoubleSide });
  private readonly plants = new Mesh(new BufferGeometry(), this.material);
  private readonly leaves = new Batch(leafGeometry("#fff"), this.material, LEAVES);
  private tints: Color[] = [];
  private chapter = 0;
  private reach = 0;
  private readonly pose = new Object3D();

  constructor(private readonly stage: Stage) {
    const sun = new DirectionalLight("#fff6df", 1.75);
    sun.position.set(-4, 6, 8);
    stage.scene.add(new AmbientLight("#fff", 1.85), sun);
    stage.scenery.add(this.plants, this.leaves);
  }

  grow(chapter: number): void {
    const { left, right, top, bottom } = this.stage.visible(DEPTH);
    const unit = (top - bottom) / 20;
    const reach = (right - left) / unit / 2 + 2;
    this.plants.scale.set(unit, unit, Math.min(unit, 1));
    this.plants.position.set((left + right) / 2, (top + bottom) / 2, DEPTH);
    if (chapter === this.chapter && Math.abs(reach - this.reach) < 0.01) return;
    [this.chapter, this.reach] = [chapter, reach];
    const world = WORLDS[chapter - 1] as World;
    this.tints = world.drifting.map((tint) => new Color(tint));
    this.plants.geometry.dispose();
    this.plants.geometry = assemble(...world.grow(reach));
  }

  drift(seconds: number): void {
    const { left, right, top, bottom } = this.stage.visible(-2);
    const { pose } = this;
    this.leaves.begin();
    for (let n = 0; n < LEAVES; n++) {
      const sway = Math.sin(seconds * 0.9 + n);
      const fallen = (chance(n) + seconds * (0.03 + 0.02 * chance(n + 5))) % 1;
      pose.position.set(
        left + ((right - left) * (n + 0.5)) / LEAVES + sway * 0.6,
        top + 1 - fallen * (top - bottom + 2),
        -2,
      );
      pose.rotation.set(0.5 * sway, seconds * 0.7 + n, 2 + sway);
      pose.scale.setScalar((top - bottom) / 30);
      pose.updateMatrix();
      this.leaves.put(pose.matrix, this.tints[n % 3]);
    }
  }
}
