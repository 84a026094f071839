/** What grows behind the board in each chapter. A world is drawn for a window 20 tall, and `reach` to either side. */

import { BufferGeometry, CircleGeometry, Float32BufferAttribute, IcosahedronGeometry, RingGeometry } from "three";
import { chance, disc, row, stick } from "../../../stage/parts.ts";
import { tinted } from "../../../stage/shapes.ts";

export interface World {
  /** The colours of the leaves that drift down. */
  drifting: string[];
  grow(reach: number): BufferGeometry[];
}

const GREENS = ["#1f9e3d", "#38b83a", "#0f8546", "#62cc35"];
const BLOOMS = ["#ff4f8b", "#ff9a1f", "#fff3a8", "#c86bff"];
const REEDS = ["#2f8f5a", "#5aa83a", "#1d6f55"];
const DUSK = ["#2a1a5e", "#352070", "#1f1448"];
const AUTUMN = ["#e8641c", "#f59a1e", "#c9401a", "#ffc233"];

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

function fern(x: number, y: number, z: number, size: number, n: number, greens: string[]): BufferGeometry[] {
  return [-2, -1, 0, 1, 2].map((turn) =>
    leafGeometry(any(greens, n + turn))
      .scale(size, size * (1 - Math.abs(turn) * 0.08), size)
      .rotateZ(turn * 0.55)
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

function vine(x: number, top: number, length: number, z: number, n: number, greens = GREENS): BufferGeometry[] {
  const at = (step: number): [number, number] => [x + 0.16 * Math.sin(step * 1.3 + n), top - step * 0.7];
  return Array.from({ length: Math.round(length / 0.7) }, (_, step) => [
    stick([...at(step), z], at(step + 1), 0.05, "#17702f"),
    leafGeometry(any(greens, n + step))
      .scale(0.9, 0.7, 1)
      .rotateZ(step % 2 ? 2.2 : -2.2)
      .translate(...at(step + 1), z + 0.1),
  ]).flat();
}

function trunk(x: number, z: number, girth: number, colour: string, n: number): BufferGeometry[] {
  return [
    stick([x, -11, z], [x + chance(n) - 0.5, 13], girth, colour, girth * 0.7),
    stick([x, 2 + 3 * chance(n), z], [x + (n % 2 > 1 ? 2 : -2), 9], girth * 0.4, colour),
  ];
}

function toadstool(x: number, y: number, size: number, colour: string): BufferGeometry[] {
  return [
    stick([x, y - 1.4 * size, 1.3], [x, y], 0.22 * size, "#f3e6d0"),
    tinted(new CircleGeometry(size, 7, 0, Math.PI), colour).translate(x, y - 0.1, 1.7),
    ...[-1, 0, 1].map((n) =>
      disc([x + n * 0.5 * size, y + (0.5 - 0.3 * n * n) * size, 1.72], 0.13 * size, 0.11 * size, "#fff", 6),
    ),
  ];
}

function cobweb(x: number, y: number, size: number): BufferGeometry[] {
  const spoke = (n: number) =>
    stick(
      [x, y, -0.5],
      [x + size * Math.cos((n * Math.PI) / 4), y + size * Math.sin((n * Math.PI) / 4)],
      0.025,
      "#7d68c0",
    );
  const ring = (part: number) =>
    tinted(new RingGeometry(size * part - 0.04, size * part, 8), "#7d68c0").translate(x, y, -0.5);
  return [...[0, 1, 2, 3, 4, 5, 6, 7].map(spoke), ...[0.3, 0.55, 0.8].map(ring)];
}

const jungle: World = {
  drifting: ["#b6ec3c", "#ffc933", "#62cc35"],
  grow: (reach) => [
    ...row(reach, 2.6, (x, n) => [
      ...trunk(x, -4, 0.3, "#4fc08a", n),
      clump(x, -3.6 + chance(n), -3.8, 2, "#3fb878", n),
    ]),
    ...row(reach, 8.6, (x, n) => trunk(x, -2, 0.85, "#8a5a32", n)),
    ...row(reach, 2.2, (x, n) => clump(x, 9.9 - 1.4 * chance(n), -1, 2, any(GREENS, n), n)),
    ...row(reach, 1.9, (x, n) => vine(x, 8.6, 2 + 4.5 * chance(n), -0.6, n)),
    ...row(reach, 2.1, (x, n) => clump(x, -7.6 + chance(n), -1, 1.9, any(GREENS, n + 1), n)),
    ...row(reach, 2.4, (x, n) => [
      clump(x, -10.2, 0, 2.1, "#0c6b3a", n),
      ...fern(x, -7.8 - chance(n), 0.8, 2.4, n, GREENS),
    ]),
    ...row(reach, 2.3, (x, n) => flower(x, -5.9 - 1.7 * chance(n), 1.6, 0.36 + 0.14 * chance(n + 1), any(BLOOMS, n))),
  ],
};

const marsh: World = {
  drifting: ["#fff", "#ffd0e6", "#d6f5e2"],
  grow: (reach) => [
    ...row(reach, 3, (x, n) => clump(x, 0.5 + chance(n), -4, 2.4, "#6cc4b0", n)),
    disc([0, -8, -2.4], 3 * reach, 8, "#2a9db0", 24),
    ...row(reach, 2.2, (x, n) => clump(x, 10.4 - chance(n), -1, 2, any(REEDS, n), n)),
    ...row(reach, 1.2, (x, n) => vine(x, 9, 2 + 2.5 * chance(n), -0.6, n, REEDS)),
    ...row(reach, 2.3, (x, n) => disc([x, -1.5 - 7 * chance(n), -2.3], 0.9, 0.04, "#b8f0ee")),
    ...row(reach, 2, (x, n) => {
      const y = -5.4 - 2.4 * chance(n);
      const pad = tinted(new CircleGeometry(1, 10, n, 5.8), any(GREENS, n))
        .scale(1.1, 0.42, 1)
        .translate(x, y, -1);
      return chance(n + 2) < 0.6 ? [pad, ...flower(x, y + 0.25, 0, 0.42, "#ffb3d9")] : pad;
    }),
    ...row(reach, 1.1, (x, n) => {
      const top = -7 + 2 * chance(n) + Math.min(8, 0.3 * x * x);
      return [
        stick([x, -11, 0.6], [x + 0.2, top], 0.06, any(REEDS, n)),
        disc([x + 0.2, top, 0.7], 0.14, 0.5, "#6b4122"),
      ];
    }),
    ...row(reach, 2.4, (x, n) => [clump(x, -10.4, 0, 1.8, "#14584c", n), ...fern(x, -10, 1.2, 2.6, n, REEDS)]),
  ],
};

const hollow: World = {
  drifting: ["#7ff0ff", "#eaff70", "#ff9af0"],
  grow: (reach) => [
    disc([-0.4, 5.7, -3], 1.1, 1.1, "#fff8d8", 20),
    ...row(reach, 0.7, (x, n) => disc([x, 12 * chance(n) - 3, -5.2], 0.06, 0.06, "#fff", 4)),
    ...row(reach, 2.9, (x, n) => trunk(x, -4, 0.25, "#3d2878", n)),
    ...row(reach, 8.6, (x, n) => trunk(x, -2, 0.85, "#2a1a4a", n)),
    ...row(reach, 2.2, (x, n) => clump(x, 10.4 - 1.4 * chance(n), -1, 2, any(DUSK, n), n)),
    ...row(reach, 8, (x, n) => cobweb(x, 6 + chance(n), 2)),
    ...row(reach, 2.1, (x, n) => [
      clump(x, -7.8 + chance(n), -1, 1.9, any(DUSK, n + 1), n),
      clump(x, -10.2, 0, 2.1, "#160d33", n),
    ]),
    ...row(reach, 1.8, (x, n) =>
      toadstool(x, -5.8 - 1.6 * chance(n), 0.45 + 0.4 * chance(n + 1), any(["#3ce8ff", "#ff6ae0", "#a6ff5c"], n)),
    ),
  ],
};

const oak: World = {
  drifting: AUTUMN,
  grow: (reach) => [
    ...row(reach, 3.2, (x, n) => [
      ...trunk(x, -4, 0.25, "#e0a060", n),
      clump(x, -3.8 + chance(n), -3.8, 2, "#eeb058", n),
    ]),
    ...row(reach, 11, (x, n) => trunk(x, -2.5, 1.7, "#7a4a26", n)),
    ...row(reach, 1.6, (x, n) => clump(x, 9.6 - 3 * chance(n), -1 - chance(n), 1.8, any(AUTUMN, n), n)),
    ...row(reach, 1.5, (x, n) => clump(x, -7.6 + chance(n), -1, 1.5, any(AUTUMN, n + 1), n)),
    ...row(reach, 2.4, (x, n) => [
      clump(x, -10.2, 0, 2.1, "#7a3312", n),
      ...fern(x, -8.4 - chance(n), 0.8, 2, n, AUTUMN),
    ]),
    ...row(reach, 3.4, (x, n) => toadstool(x, -6.2 - chance(n), 0.6, "#d92b1c")),
  ],
};

export const WORLDS = [jungle, marsh, hollow, oak];
