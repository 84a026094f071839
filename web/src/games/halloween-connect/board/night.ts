import {
  BufferGeometry,
  Color,
  DoubleSide,
  Float32BufferAttribute,
  Group,
  Matrix4,
  Mesh,
  MeshBasicMaterial,
  MeshLambertMaterial,
} from "three";
import { Batch } from "../../../stage/batch.ts";
import { roundedRect } from "../../../stage/outlines.ts";
import { both, chance, disc, row, stick } from "../../../stage/parts.ts";
import { assemble, loft, tinted } from "../../../stage/shapes.ts";
import type { Stage } from "../../../stage/stage.ts";

const DEPTH = -8;
const BANKS = 7;
const BATS = 3;

/** A bat with a wingspan of 2. */
export function batGeometry(): BufferGeometry {
  const wing = [
    [0, 0.12],
    [0.45, 0.42],
    [1, 0.12],
    [0.72, 0.08],
    [0.58, -0.16],
    [0.36, -0.04],
    [0, -0.26],
  ];
  const fan = (side: number) =>
    wing
      .slice(1)
      .flatMap((point, n) => [[0.3, 0.1], wing[n] ?? point, point].flatMap(([x = 0, y = 0]) => [x * side, y, 0]));
  const wings = new BufferGeometry().setAttribute("position", new Float32BufferAttribute([...fan(1), ...fan(-1)], 3));
  wings.computeVertexNormals();
  return assemble(
    tinted(wings, "#fff"),
    disc([0, 0, 0], 0.32, 0.24, "#fff"),
    ...both((s) => disc([s * 0.11, 0.26, 0], 0.14, 0.08, "#fff", 3, 1.57)),
  );
}

function branch(
  x: number,
  y: number,
  z: number,
  angle: number,
  length: number,
  depth: number,
  colour: string,
  n: number,
): BufferGeometry[] {
  const tip: [number, number] = [x + Math.sin(angle) * length, y + Math.cos(angle) * length];
  const limb = stick([x, y, z], tip, 0.035 * 1.85 ** depth, colour, depth ? 0.035 * 1.85 ** (depth - 1) : 0);
  const fork = (side: number) =>
    branch(
      ...tip,
      z,
      angle * 0.6 + side * (0.3 + 0.55 * chance(n + side)),
      length * (0.5 + 0.3 * chance(n * side)),
      depth - 1,
      colour,
      n * 2 + side,
    );
  return depth ? [limb, ...both(fork)] : [limb];
}

/** A jack-o'-lantern on a pool of its own light. */
function lantern(x: number, y: number, z: number, n: number): BufferGeometry {
  const [size, glow] = [1 + 0.5 * chance(n), "#fff3a8"];
  return assemble(
    disc([0, -0.4, -0.1], 0.95, 0.15, "#4a2140", 14),
    stick([0, 0.3, 0], [0.1, 0.62], 0.08, "#4fa832", 0.05),
    ...both((s) => disc([s * 0.24, 0, 0.1], 0.38, 0.41, "#e8620a", 16)),
    disc([0, 0, 0.15], 0.36, 0.44, "#ff8a14", 16),
    ...both((s) => disc([s * 0.2, 0.1, 0.2], 0.13, 0.13, glow, 3, 1.57)),
    disc([0, -0.17, 0.2], 0.32, 0.13, glow, 12),
    disc([0, -0.07, 0.23], 0.26, 0.08, "#ff8a14", 12),
    ...both((s) => disc([s * 0.1, -0.15, 0.25], 0.07, 0.05, "#ff8a14", 3, -1.57)),
  )
    .scale(size, size, 1)
    .rotateZ(0.3 * chance(n + 1) - 0.15)
    .translate(x, y, z);
}

function grave(x: number, y: number, z: number, n: number): BufferGeometry {
  const cut = "#3a3570";
  return assemble(
    loft(roundedRect(1.1, 2.2, 0.3 + 0.22 * chance(n + 2)), [
      [0, -0.2, cut],
      [0, 0, "#8b84cc"],
      [0.1, 0.1],
    ]),
    stick([0, 0.78, 0.1], [0, 0.1], 0.06, cut),
    stick([-0.22, 0.55, 0.1], [0.22, 0.55], 0.06, cut),
    stick([-0.28, -0.12, 0.1], [0.28, -0.12], 0.03, cut),
  )
    .rotateZ(0.4 * chance(n) - 0.2)
    .translate(x, y, z);
}

function railing(x: number, n: number): BufferGeometry[] {
  const [iron, top] = ["#17123a", -6.3 + 0.25 * chance(n)];
  return [
    stick([x, -8.5, 1.1], [x, top], 0.04, iron),
    disc([x, top, 1.1], 0.18, 0.11, iron, 3, 1.57),
    stick([x - 0.45, -6.75, 1.1], [x + 0.45, -6.75], 0.035, iron),
  ];
}

/** Press parts into a silhouette, behind the hills. */
function silhouette(...parts: BufferGeometry[]): BufferGeometry[] {
  return [
    assemble(...parts)
      .scale(1, 1, 0.05)
      .translate(0, 0, -2.8),
  ];
}

function windmill(x: number): BufferGeometry[] {
  const sails = [0.5, 2.07, 3.64, 5.21].map((turn) =>
    stick([x, 4.5, 2], [x + 3 * Math.cos(turn), 4.5 + 3 * Math.sin(turn)], 0.1, "#2a1230", 0.5),
  );
  return silhouette(
    stick([x, -8, 0], [x, 4.9], 1.7, "#381838", 0.6),
    ...sails,
    disc([x, 4.5, 3], 0.25, 0.25, "#ffb347"),
  );
}

function tower(x: number, top: number, roof: number, wall: string, light: string): BufferGeometry[] {
  return silhouette(
    stick([x, -8, 0], [x, top], 0.95, wall),
    stick([x, top, 0], [x, top + roof], 1.25, wall, 0),
    ...[0.8, 9].map((down) => disc([x, top - down, 2], 0.16, 0.36, light)),
  );
}

/** For each night: the colours of its far trees and its hills, and what stands tall behind the board. */
const NIGHTS: [far: string, hills: string, tall: (x: number, n: number) => BufferGeometry[]][] = [
  ["#2c2a6e", "#262463", (x, n) => branch(x, -8, -2, x < 0 ? 0.04 : -0.04, 8.4, 4, "#1c1238", n)],
  ["#6a2c48", "#55233f", (x, n) => (x < 0 ? windmill(x) : branch(x, -8, -2, 0.3, 8.4, 4, "#2a1230", n))],
  ["#155a58", "#0f4448", (x, n) => [-1, 1].flatMap((off) => tower(x + off, 4 + chance(n), 0.9, "#082a34", "#5cf08a"))],
  [
    "#5a1830",
    "#420f28",
    (x, n) => [-1.7, 0, 1.7].flatMap((off) => tower(x + off, 2 + 4 * chance(n + off), 2.4, "#240818", "#ffb347")),
  ],
];

/** Hills, dead trees and graves, grown to fit the window, with fog drifting by and the odd bat. */
export class Night {
  private readonly all = new Group();
  private readonly land = new Mesh(
    new BufferGeometry(),
    new MeshLambertMaterial({ vertexColors: true, flatShading: true }),
  );
  private readonly fog: Batch;
  private readonly bats = new Batch(batGeometry(), new MeshBasicMaterial({ color: "#0d0a24", side: DoubleSide }), BATS);
  private readonly spot = new Matrix4();
  private reach = 0;
  private chapter = 0;

  constructor(private readonly stage: Stage) {
    const puff = disc([0, 0, 0], 1, 1, "#fff", 12);
    const { r, g, b } = new Color("#b9b0ff");
    // Solid in the middle, and clear at the edge.
    const shades = Array.from({ length: puff.getAttribute("position").count }, (_, n) => [r, g, b, n ? 0 : 0.34]);
    puff.setAttribute("color", new Float32BufferAttribute(shades.flat(), 4));
    this.fog = new Batch(
      puff,
      new MeshBasicMaterial({ vertexColors: true, transparent: true, depthWrite: false }),
      BANKS,
    );
    stage.scenery.add(this.all.add(this.land, this.fog, this.bats));
  }

  /** Everything is made at one size for a window 20 tall, and then scaled. */
  grow(chapter: number): void {
    const [far, hills, tall] = NIGHTS[chapter - 1] ?? (NIGHTS[0] as (typeof NIGHTS)[0]);
    const { left, right, top, bottom } = this.stage.visible(DEPTH);
    const unit = (top - bottom) / 20;
    const reach = (right - left) / unit / 2 + 2;
    this.all.scale.set(unit, unit, Math.min(unit, 1));
    this.all.position.set((left + right) / 2, (top + bottom) / 2, DEPTH);
    if (chapter === this.chapter && Math.abs(reach - this.reach) < 0.01) return;
    [this.chapter, this.reach] = [chapter, reach];
    this.land.geometry.dispose();
    this.land.geometry = assemble(
      ...row(reach, 3.7, (x, n) => branch(x, -6, -3, 0, 3, 3, far, n)),
      ...row(reach, 7, (x, n) => disc([x, -8, -2.5], 6, 3 + chance(n), hills, 14)),
      ...row(reach, 9.4, tall),
      ...row(reach, 0.55, railing),
      ...row(reach, 2.9, (x, n) => grave(x, -7.1 - 0.4 * chance(n), 1.5, n)),
      ...row(reach, 5, (x, n) => disc([x, -10, 1.8], 5, 2.3 + 0.5 * chance(n), "#141033", 14)),
      ...row(reach, 5.4, (x, n) => lantern(x, -7.5, 2, n)),
    );
  }

  drift(seconds: number): void {
    const { spot, reach } = this;
    const across = (start: number, speed: number, span: number) =>
      ((start * 2 * span + seconds * speed) % (2 * span)) - span;
    this.fog.begin();
    for (let n = 0; n < BANKS; n++) {
      this.fog.put(
        spot
          .makeScale(4 + reach / 3, 1.1 + chance(n), 1)
          .setPosition(across(n / BANKS, 0.15 + 0.2 * chance(n), reach * 1.4 + 4), -8.4 + 3.2 * chance(n + 3), 1),
      );
    }
    this.bats.begin();
    for (let n = 0; n < BATS; n++) {
      const flap = 0.5 * (0.7 + 0.4 * Math.sin(seconds * 9 + n));
      this.bats.put(
        spot
          .makeScale(0.55, flap, 1)
          .setPosition(
            across(0.42 + n * 0.31, 1.1, reach * 2),
            6.3 - n * 0.4 + 0.5 * Math.sin(seconds * 1.3 + n * 2),
            0,
          ),
      );
    }
  }
}
