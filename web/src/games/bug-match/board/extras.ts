/** The models of all but the six bugs: the specials, the acorn, and what covers a bug or a slot. */

import type { BufferGeometry } from "three";
import { roundedRect } from "../../../stage/outlines.ts";
import { both, chance, disc, stick } from "../../../stage/parts.ts";
import { assemble, loft } from "../../../stage/shapes.ts";
import { GROUNDS } from "./grounds.ts";
import { dome, INK, smile } from "./species.ts";

const { PI, sin, cos } = Math;
export const RAINBOW = ["#ff2a22", "#ff9a1f", "#ffd60a", "#62e626", "#1f86ff", "#a845ff"];

function around(count: number, make: (turn: number, n: number) => BufferGeometry | BufferGeometry[]): BufferGeometry[] {
  return Array.from({ length: count }, (_, n) => make((2 * PI * n) / count, n)).flat();
}

const eye = (x: number, y: number, z: number, size: number) => [
  disc([x, y, z], size, size, "#fff"),
  disc([x, y, z + 0.01], size * 0.55, size * 0.55, INK, 6),
];

/** It points along x, with an arrow at each end, and carries its bug on its back. */
export function dragonfly(): BufferGeometry {
  return assemble(
    ...both((s) => [
      ...both((t) => dome([t * 0.17, s * 0.29, 0], [0.25, 0.12, 0.03], t > 0 ? "#fff" : "#aef4ff", s * t * 1.1, 8)),
      disc([s * 0.42, 0, 0.1], 0.19, 0.24, INK, 3, s > 0 ? 0 : PI),
      disc([s * 0.42, 0, 0.11], 0.13, 0.165, "#fff", 3, s > 0 ? 0 : PI),
    ]),
    dome([0, 0, 0.03], [0.42, 0.075, 0.05], "#19e3ff"),
  );
}

/** It curls around its bug, from a big head to a shining tail. */
export function glowWorm(): BufferGeometry {
  const body = ["#9dffd8", "#b0ffd0", "#c4ffc0", "#d8ffb0", "#eaffa8", "#f6ffb0", "#fcffd8", "#fff"];
  return assemble(
    disc([0, 0, -0.02], 0.4, 0.4, "#fffbd0", 12),
    ...body.map((colour, n) => {
      const [turn, size] = [0.75 + 0.66 * n, n === 7 ? 0.15 : 0.135];
      return dome([0.35 * cos(turn), 0.35 * sin(turn), 0.09 - 0.012 * n], [size, size, 0.01], colour, 0, 8);
    }),
    ...both((s) => stick([0.33 + s * 0.08, 0.05, 0.3], [0.33 + s * 0.15, -0.23], 0.018, INK)),
    dome([0.33, 0.06, 0.32], [0.18, 0.18, 0.02], "#6cf5d0", 0, 10),
    ...both((s) => eye(0.33 + s * 0.075, 0.04, 0.36, 0.07)),
  );
}

export function queen(): BufferGeometry {
  return assemble(
    ...around(12, (turn, n) =>
      dome([0.33 * cos(turn), 0.33 * sin(turn) - 0.03, 0], [0.15, 0.1, 0.04], RAINBOW[n % 6] ?? INK, turn, 6),
    ),
    dome([0, -0.07, 0.06], [0.29, 0.28, 0.18], "#fff6ea"),
    ...[-1, 0, 1].flatMap((n) => [
      disc([n * 0.16, 0.28, 0.25], 0.23, 0.16, INK, 3, PI / 2 - n * 0.25),
      disc([n * 0.16, 0.28, 0.26], 0.17, 0.115, "#ffc400", 3, PI / 2 - n * 0.25),
      disc([n * 0.21, 0.47 - 0.02 * n * n, 0.27], 0.045, 0.045, "#ff3b6b", 6),
    ]),
    ...both((s) => disc([s * 0.19, -0.16, 0.25], 0.05, 0.03, "#ff9a9a", 6)),
    smile(0, -0.2, 0.27, 0.07),
  );
}

export function acorn(): BufferGeometry {
  return assemble(
    stick([0, 0.28, 0.1], [0.09, 0.47], 0.05, "#4a2a12"),
    stick([0, -0.3, 0.05], [0, -0.47], 0.08, INK, 0.01),
    dome([0, -0.07, 0.02], [0.29, 0.34, 0.2], "#f0952e"),
    disc([-0.13, -0.12, 0.23], 0.035, 0.1, "#ffe2ad", 6, 0.2),
    dome([0, 0.17, 0.17], [0.37, 0.17, 0.12], "#8a4f1f"),
    ...[-2, -1, 0, 1, 2].map((n) => disc([n * 0.12, 0.16 + 0.06 * (n % 2) ** 2, 0.3], 0.04, 0.04, "#d9a05c", 4)),
  );
}

/** Its bars stop short, so that the bug's face and outline show. */
export function cage(): BufferGeometry {
  const bar = (x1: number, y1: number, x2: number, y2: number, thick: number) => [
    stick([x1, y1, 0.26], [x2, y2], thick, "#e8eef5"),
    stick([x1, y1, 0.21], [x2, y2], thick + 0.022, INK),
  ];
  return assemble(
    ...both((s) => [
      ...bar(-0.45, s * 0.44 - 0.04, 0.45, s * 0.44 - 0.04, 0.035),
      ...bar(s * 0.43, -0.48, s * 0.43, 0.42, 0.035),
    ]),
    ...[-0.22, 0, 0.22].flatMap((x) => bar(x, -0.46, x, -0.2, 0.018)),
    ...bar(-0.43, -0.2, 0.43, -0.2, 0.018),
    disc([0, -0.36, 0.34], 0.19, 0.17, INK, 4, PI / 4),
    disc([0, -0.36, 0.35], 0.145, 0.125, "#ffd23c", 4, PI / 4),
    disc([0, -0.36, 0.36], 0.025, 0.045, INK, 6),
  );
}

/** Its middle is open, for the bug to look out. */
export function web(): BufferGeometry {
  const at = (turn: number, reach: number): [number, number] => [reach * cos(turn), reach * sin(turn) - 0.06];
  return assemble(
    loft(roundedRect(1, 1, 0.12, 1), [
      [0, -0.03, "#b684f5"],
      [0.06, -0.03, GROUNDS.web],
    ]).translate(0, -0.02, 0),
    ...around(8, (turn, n) => [
      stick([...at(turn, 0.2), 0.3], at(turn, n % 2 ? 0.63 : 0.47), 0.016, "#fff"),
      ...[0.3, 0.44].map((reach) => stick([...at(turn, reach), 0.3], at(turn + PI / 4, reach), 0.014, "#fff")),
    ]),
  );
}

/** A cushion with a ragged edge, dark under the bug. */
export function moss(): BufferGeometry {
  return assemble(
    disc([0, 0, 0.05], 0.68, 0.68, GROUNDS.moss, 4, PI / 4),
    ...around(24, (turn, n) => {
      const reach = 0.43 / Math.max(Math.abs(cos(turn)), Math.abs(sin(turn))) ** 0.9;
      const size = 0.055 + 0.03 * chance(n + 1);
      return disc(
        [reach * cos(turn), reach * sin(turn), 0.06 + 0.005 * (n % 2)],
        size,
        size,
        n % 2 ? "#2fa35e" : "#17663c",
        6,
        n,
      );
    }),
  );
}
