/** The six bugs. Each fits a unit slot and faces the camera. Their eyes are drawn apart, to blink. */

import {
  type BufferGeometry,
  ConeGeometry,
  LatheGeometry,
  RingGeometry,
  SphereGeometry,
  TorusGeometry,
  Vector2,
} from "three";
import { roundedRect } from "../../../stage/outlines.ts";
import { both, disc, type Spot, stick } from "../../../stage/parts.ts";
import { assemble, loft, tinted } from "../../../stage/shapes.ts";

export interface Species {
  colour: string;
  /** Midway between the eyes; how far each is from there; and their radius. */
  eyes: [x: number, y: number, z: number, apart: number, size: number];
  model(): BufferGeometry[];
}

export const INK = "#231428";
const RIM = 0.028;
const { PI } = Math;

/** The front half of an egg, on a dark disc that outlines it against any slot. */
export function dome(
  [x, y, z]: Spot,
  [width, height, depth]: Spot,
  colour: string,
  turn = 0,
  sides = 12,
): BufferGeometry {
  const shell = new SphereGeometry(1, sides, 3, 0, 2 * Math.PI, 0, Math.PI / 2).rotateX(Math.PI / 2);
  return assemble(
    tinted(shell, colour).scale(width, height, depth).rotateZ(turn).translate(x, y, z),
    disc([x, y, z - 0.004], width + RIM, height + RIM, INK, sides, turn),
  );
}

export function smile(x: number, y: number, z: number, size: number, colour = INK): BufferGeometry {
  return tinted(new RingGeometry(size * 0.55, size, 5, 1, PI * 1.1, PI * 0.8), colour).translate(x, y + size * 0.6, z);
}

function feelers(y: number, reach: number, top: number, bobble: string): BufferGeometry[] {
  return both((s) => [
    stick([s * 0.06, y, 0.05], [s * reach, top], 0.017, INK),
    disc([s * reach, top, 0.08], 0.045, 0.045, bobble),
  ]);
}

function legs(from: number, to: number, heights: number[]): BufferGeometry[] {
  return both((s) => heights.map((y, n) => stick([s * from, y, 0], [s * to, y + 0.05 - 0.07 * n], 0.03, INK, 0.02)));
}

const ladybird = () => [
  ...legs(0.26, 0.43, [0, -0.12, -0.24]),
  ...feelers(0.26, 0.19, 0.42, "#ff3b30"),
  dome([0, -0.08, 0.02], [0.35, 0.32, 0.24], "#ff2a22", 0, 14),
  dome([0, 0.17, 0.14], [0.23, 0.17, 0.16], "#352440"),
  tinted(new TorusGeometry(1, 0.04, 3, 4, PI / 2), INK)
    .rotateY(-PI / 2)
    .rotateX(PI / 2)
    .scale(0.4, 0.32, 0.24)
    .translate(0, -0.08, 0.02),
  ...both((s) => [disc([s * 0.21, -0.05, 0.25], 0.062, 0.068, INK), disc([s * 0.12, -0.23, 0.25], 0.066, 0.06, INK)]),
  smile(0, 0.07, 0.31, 0.06, "#ffd9d2"),
];

/** A slice of the bee's barrel, between two heights. */
function band(from: number, to: number, colour: string): BufferGeometry {
  const girth = (y: number) => new Vector2(0.27 * Math.sqrt(Math.max(0, 1 - Math.abs(y / 0.36) ** 3.2)), y);
  return tinted(new LatheGeometry([from, (from + to) / 2, to].map(girth), 6, -PI / 2, PI), colour).scale(1, 1, 0.85);
}

const bee = () => [
  ...both((s) => [
    dome([s * 0.3, 0.1, -0.02], [0.17, 0.115, 0.04], "#dff6ff", s * 0.6, 8),
    dome([s * 0.31, -0.08, -0.03], [0.12, 0.08, 0.03], "#b9e6ff", -s * 0.4, 6),
  ]),
  ...feelers(0.3, 0.15, 0.44, INK),
  stick([0, -0.33, 0.03], [0, -0.47], 0.07, INK, 0),
  tinted(loft(roundedRect(0.6, 0.77, 0.27), [[0, -0.005]]), INK),
  band(0.22, 0.36, "#ffd60a"),
  band(-0.04, 0.22, "#ffd60a"),
  band(-0.13, -0.04, INK),
  band(-0.21, -0.13, "#ffd60a"),
  band(-0.29, -0.21, INK),
  band(-0.36, -0.29, "#ffd60a"),
  ...both((s) => disc([s * 0.17, 0.04, 0.24], 0.042, 0.028, "#ff7a45", 6)),
  smile(0, 0.025, 0.25, 0.06),
];

const beetle = () => [
  ...legs(0.28, 0.44, [0.04, -0.1, -0.24]),
  ...both((s) => [
    stick([s * 0.13, 0.24, 0.06], [s * 0.23, 0.38], 0.05, "#12307f"),
    stick([s * 0.235, 0.365, 0.06], [s * 0.08, 0.47], 0.048, "#12307f", 0.005),
  ]),
  tinted(loft(roundedRect(0.72, 0.7, 0.12, 2), [[0, 0]]), INK).translate(0, -0.05, 0),
  ...both((s) =>
    loft(roundedRect(0.315, 0.36, 0.07, 1), [
      [0, 0.01, "#1673ff"],
      [0.015, 0.14],
      [0.07, 0.2],
    ]).translate(s * 0.17, -0.19, 0),
  ),
  loft(roundedRect(0.66, 0.29, 0.08, 1), [
    [0, 0.01, "#3aa4ff"],
    [0.015, 0.17],
    [0.06, 0.22],
  ]).translate(0, 0.13, 0),
  ...both((s) => [
    stick([s * 0.13, -0.09, 0.2], [s * 0.13, -0.29], 0.02, "#9be4ff"),
    stick([s * 0.22, -0.09, 0.2], [s * 0.22, -0.22], 0.02, "#9be4ff"),
  ]),
  smile(0, 0.035, 0.24, 0.055),
];

const pyramid = (radius: number, depth: number, colour: string) =>
  tinted(new ConeGeometry(radius, depth, 3, 1, true), colour)
    .rotateX(PI / 2)
    .rotateZ(PI)
    .translate(0, -0.11, depth / 2 + 0.02);

const grasshopper = () => [
  ...both((s) => [
    stick([s * 0.2, -0.24, 0], [s * 0.39, 0.1], 0.085, "#1e8f1e", 0.045),
    stick([s * 0.39, 0.12, 0], [s * 0.44, -0.38], 0.034, "#12591a", 0.022),
    stick([s * 0.1, -0.3, 0.05], [s * 0.16, -0.44], 0.03, INK),
    stick([s * 0.02, 0.28, 0.02], [s * 0.13, 0.46], 0.017, INK),
    stick([s * 0.13, 0.46, 0.02], [s * 0.27, 0.43], 0.015, INK),
    disc([s * 0.19, -0.22, 0.26], 0.05, 0.03, "#e9ff70", 6),
  ]),
  disc([0, -0.11, 0.01], 0.52, 0.52, INK, 3, PI / 2),
  pyramid(0.46, 0.2, "#62e626"),
  smile(0, -0.2, 0.26, 0.1),
];

const butterfly = () => [
  ...both((s) => [
    dome([s * 0.21, -0.2, 0], [0.19, 0.14, 0.07], "#d05cff", -s * 0.9, 8),
    dome([s * 0.26, 0.14, 0.02], [0.23, 0.18, 0.09], "#a845ff", s * 0.9, 10),
    disc([s * 0.32, 0.19, 0.12], 0.07, 0.07, "#ffe9ff"),
    disc([s * 0.24, -0.25, 0.09], 0.045, 0.045, "#ffe14d", 6),
  ]),
  ...feelers(0.2, 0.1, 0.41, "#ffe14d"),
  dome([0, -0.14, 0.08], [0.07, 0.2, 0.1], "#54208f", 0, 6),
  dome([0, 0.08, 0.13], [0.17, 0.16, 0.12], "#f1d0ff", 0, 10),
  smile(0, -0.015, 0.26, 0.05),
];

const snail = () => [
  dome([0.02, -0.29, 0.02], [0.41, 0.1, 0.1], "#fff1d6", 0, 8),
  dome([0.14, -0.02, 0.06], [0.28, 0.28, 0.16], "#ff8ccb"),
  ...[0.2, 0.14, 0.09, 0.045].map((radius, n) =>
    tinted(new RingGeometry(radius - 0.02, radius + 0.02, 6, 1, n % 2 ? PI : 0, PI), "#a3125f").translate(
      0.14 + ([0, -0.06, -0.01, -0.055][n] ?? 0) + 0.015,
      -0.02,
      0.23,
    ),
  ),
  ...both((s) => stick([-0.24 + s * 0.04, 0, 0.1], [-0.22 + s * 0.1, 0.24], 0.036, "#fff1d6")),
  dome([-0.24, -0.11, 0.12], [0.16, 0.22, 0.13], "#fff1d6", 0, 10),
  disc([-0.33, -0.06, 0.25], 0.035, 0.025, "#ff9a9a", 6),
  smile(-0.23, -0.09, 0.27, 0.07),
];

export const SPECIES: Record<string, Species> = {
  a: { colour: "#ff2a22", eyes: [0, 0.19, 0.3, 0.1, 0.095], model: ladybird },
  b: { colour: "#ffd60a", eyes: [0, 0.16, 0.24, 0.105, 0.095], model: bee },
  c: { colour: "#1f86ff", eyes: [0, 0.16, 0.23, 0.15, 0.1], model: beetle },
  d: { colour: "#62e626", eyes: [0, 0.02, 0.23, 0.115, 0.11], model: grasshopper },
  e: { colour: "#a845ff", eyes: [0, 0.11, 0.26, 0.078, 0.078], model: butterfly },
  f: { colour: "#ff8ccb", eyes: [-0.22, 0.27, 0.2, 0.1, 0.09], model: snail },
};

/** An eye of radius 1. */
export function eyeGeometry(): BufferGeometry {
  return assemble(
    disc([0, 0, 0], 1.16, 1.24, INK, 12),
    disc([0, 0, 0.05], 1, 1.08, "#fff", 12),
    disc([0, -0.08, 0.1], 0.6, 0.68, INK, 10),
    disc([-0.2, 0.2, 0.15], 0.24, 0.24, "#fff", 6),
  );
}
