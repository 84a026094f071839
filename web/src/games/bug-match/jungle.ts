import {
  AmbientLight,
  BufferGeometry,
  Color,
  ConeGeometry,
  DirectionalLight,
  DoubleSide,
  Float32BufferAttribute,
  IcosahedronGeometry,
  Mesh,
  MeshLambertMaterial,
  Object3D,
} from "three";
import { Batch } from "../../stage/batch.ts";
import { chance, disc, row, stick } from "../../stage/parts.ts";
import { assemble, tinted } from "../../stage/shapes.ts";
import type { Stage } from "../../stage/stage.ts";

const LEAVES = 10;
const DEPTH = -5;
const GREENS = ["#1f9e3d", "#38b83a", "#0f8546", "#62cc35"];
const BLOOMS = ["#ff4f8b", "#ff9a1f", "#fff3a8", "#c86bff"];

const any = <T>(of: T[], n: number) => of[Math.floor(chance(n) * of.length)] as T;

/** A leaf of length 1, pointing up, folded along its rib. */
export function leafGeometry(colour: string): BufferGeometry {
  const [foot, rib, tip] = [
    [0, 0, 0],
    [0, 0.5, -0.07],
    [0, 1, 0],
  ];
  const half = (s: number) => [
    foot,
    [s * 0.22, 0.3, 0.04],
    rib,
    [s * 0.22, 0.3, 0.04],
    [s * 0.2, 0.66, 0.04],
    rib,
    [s * 0.2, 0.66, 0.04],
    tip,
    rib,
  ];
  const leaf = new BufferGeometry().setAttribute(
    "position",
    new Float32BufferAttribute([half(1), half(-1).reverse()].flat(2), 3),
  );
  leaf.computeVertexNormals();
  return tinted(leaf, colour);
}

function clump(x: number, y: number, z: number, size: number, colour: string, n: number): BufferGeometry {
  return tinted(new IcosahedronGeometry(size), colour)
    .rotateY(n)
    .rotateZ(n * 2)
    .scale(1.25, 0.85, 0.6)
    .translate(x, y, z);
}

function fern(x: number, y: number, z: number, size: number, n: number, facing = 0): BufferGeometry[] {
  return [-2, -1, 0, 1, 2].map((turn) =>
    leafGeometry(any(GREENS, n + turn))
      .scale(size, size * (1 - Math.abs(turn) * 0.08), size)
      .rotateZ(facing + turn * 0.55)
      .translate(x, y, z + (2 - Math.abs(turn)) * 0.15),
  );
}

function flower(x: number, y: number, z: number, size: number, colour: string): BufferGeometry[] {
  const petals = [0, 1, 2, 3, 4].map((n) =>
    disc([size * 0.6, 0, 0], size * 0.55, size * 0.4, colour, 6)
      .rotateZ(n * 1.257 + x)
      .translate(x, y, z),
  );
  return [...petals, disc([x, y, z + 0.02], size * 0.34, size * 0.34, "#ffd60a", 6)];
}

function vine(x: number, top: number, length: number, z: number, n: number): BufferGeometry[] {
  const at = (step: number): [number, number] => [x + 0.16 * Math.sin(step * 1.3 + n), top - step * 0.7];
  return Array.from({ length: Math.round(length / 0.7) }, (_, step) => [
    stick([...at(step), z], at(step + 1), 0.05, "#17702f"),
    leafGeometry(any(GREENS, n + step))
      .scale(0.9, 0.7, 1)
      .rotateZ(step % 2 ? 2.2 : -2.2)
      .translate(...at(step + 1), z + 0.1),
  ]).flat();
}

/** Trees, vines and undergrowth, grown to fit the window, with leaves drifting down; and the lights. */
export class Jungle {
  private readonly material = new MeshLambertMaterial({ vertexColors: true, flatShading: true, side: DoubleSide });
  private readonly plants = new Mesh(new BufferGeometry(), this.material);
  private readonly leaves = new Batch(leafGeometry("#fff"), this.material, LEAVES);
  private readonly tints = ["#b6ec3c", "#ffc933", "#62cc35"].map((tint) => new Color(tint));
  private readonly pose = new Object3D();

  constructor(private readonly stage: Stage) {
    const sun = new DirectionalLight("#fff6df", 1.75);
    sun.position.set(-4, 6, 8);
    stage.scene.add(new AmbientLight("#fff", 1.85), sun, this.plants, this.leaves);
  }

  /** Everything is grown at one size for a window 20 tall, and then scaled. */
  grow(): void {
    const { left, right, top, bottom } = this.stage.visible(DEPTH);
    const unit = (top - bottom) / 20;
    const reach = (right - left) / unit / 2 + 2;
    const trunk = (x: number, z: number, girth: number, colour: string, n: number) => [
      stick([x, -11, z], [x + chance(n) - 0.5, 13], girth, colour, girth * 0.7),
      stick([x, 2 + 3 * chance(n), z], [x + (n % 2 > 1 ? 2 : -2), 9], girth * 0.4, colour),
    ];
    const parts = [
      ...row(reach, 2.6, (x, n) => [
        ...trunk(x, -4, 0.3, "#4fc08a", n),
        clump(x, -3.6 + chance(n), -3.8, 2, "#3fb878", n),
      ]),
      ...row(reach, 8.6, (x, n) => [
        ...trunk(x, -2, 0.85, "#8a5a32", n),
        tinted(new ConeGeometry(1.7, 3.4, 5, 1, true), "#7a4c28")
          .scale(1, 1, 0.4)
          .translate(x, -5.4, -1.8),
      ]),
      ...row(reach, 2.2, (x, n) => clump(x, 9.9 - 1.4 * chance(n), -1, 2, any(GREENS, n), n)),
      ...row(reach, 1.9, (x, n) => vine(x, 8.6, 2 + 4.5 * chance(n), -0.6, n)),
      ...row(reach, 2.1, (x, n) => clump(x, -7.6 + chance(n), -1, 1.9, any(GREENS, n + 1), n)),
      ...row(reach, 2.4, (x, n) => [clump(x, -10.2, 0, 2.1, "#0c6b3a", n), ...fern(x, -7.8 - chance(n), 0.8, 2.4, n)]),
      ...row(reach, 2.3, (x, n) => flower(x, -5.9 - 1.7 * chance(n), 1.6, 0.36 + 0.14 * chance(n + 1), any(BLOOMS, n))),
    ];
    this.plants.geometry.dispose();
    this.plants.geometry = assemble(...parts);
    this.plants.scale.set(unit, unit, Math.min(unit, 1));
    this.plants.position.set((left + right) / 2, (top + bottom) / 2, DEPTH);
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
