/** The pieces that have no face. Each fills one cell, with its middle at the origin. */

import type { BufferGeometry } from "three";
import { type Outline, roundedRect } from "../../../stage/outlines.ts";
import { disc, stick } from "../../../stage/parts.ts";
import { assemble, loft } from "../../../stage/shapes.ts";

export function gravestoneGeometry(): BufferGeometry {
  const arch: Outline = (inset) => [
    ...roundedRect(0.78, 0.94, 0.38, 4)(inset).slice(0, 10),
    [inset - 0.39, inset - 0.45],
    [0.39 - inset, inset - 0.45],
  ];
  return assemble(
    loft(arch, [
      [0, -0.29, "#3a3570"],
      [0, 0.05, "#7f88b0"],
      [0.06, 0.12, "#9aa4c8"],
    ]),
    stick([0, 0.28, 0.12], [0, -0.2], 0.05, "#2a2550"),
    stick([-0.17, 0.11, 0.12], [0.17, 0.11], 0.05, "#2a2550"),
    ...[-0.33, -0.11, 0.12, 0.34].map((x, n) => disc([x, -0.42, 0.2], 0.15 + 0.04 * (n % 2), 0.14, "#3fa07a", 3, 1.57)),
  );
}

export function coffinGeometry(): BufferGeometry {
  const corners = [
    [0.4, 0.2],
    [0.22, 0.48],
    [-0.22, 0.48],
    [-0.4, 0.2],
    [-0.24, -0.48],
    [0.24, -0.48],
  ] as const;
  return assemble(
    loft(
      (inset) => corners.map(([x, y]) => [x * (1 - 2.6 * inset), y * (1 - 2 * inset)]),
      [
        [0, -0.2, "#3a1c10"],
        [0, 0.2, "#c27a44"],
        [0.05, 0.26, "#d99050"],
        [0.07, 0.25, "#8a4a24"],
      ],
    ),
    stick([0, 0.32, 0.27], [0, -0.22], 0.05, "#ffd34d"),
    stick([-0.17, 0.15, 0.27], [0.17, 0.15], 0.05, "#ffd34d"),
  );
}
