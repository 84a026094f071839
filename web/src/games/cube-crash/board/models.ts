/** The pieces of the later chapters. Each fills one cell, with its middle at the origin. */

import { type BufferGeometry, CylinderGeometry } from "three";
import { roundedRect } from "../../../stage/outlines.ts";
import { both, disc, stick } from "../../../stage/parts.ts";
import { assemble, loft, tinted } from "../../../stage/shapes.ts";
import { FACE } from "./plastic.ts";

/** A frosted case with icicles, open in the middle so that the cube's colour and mark still show. */
export function iceGeometry(): BufferGeometry {
  const front = FACE + 0.12;
  return assemble(
    loft(
      roundedRect(1, 1, 0.1, 1),
      [
        [0, -0.4, "#6fa8dc"],
        [0, FACE - 0.04, "#a8dcff"],
        [0.04, FACE + 0.08, "#fff"],
        [0.11, FACE + 0.06, "#d8f2ff"],
        [0.15, FACE - 0.06, "#8cc8f5"],
      ],
      0,
    ),
    ...[0.14, 0.03, 0.1].map((long, n) =>
      stick([0.3 * n - 0.3, 0.44, front], [0.3 * n - 0.3, 0.36 - long], 0.1, "#fff", 0),
    ),
    ...both((side) => disc([side * 0.36, -0.36, front], 0.12, 0.12, "#fff", 4)),
  );
}

function drum(from: number, to: number, radius: number, colour: string, top = radius): BufferGeometry {
  return tinted(new CylinderGeometry(top, radius, to - from, 12), colour).translate(0, (from + to) / 2, 0.12);
}

export function batteryGeometry(): BufferGeometry {
  return assemble(
    drum(-0.48, -0.38, 0.36, "#dfe6ff"),
    drum(-0.38, 0.28, 0.35, "#ffe11f"),
    drum(0.28, 0.37, 0.36, "#dfe6ff"),
    drum(0.37, 0.49, 0.14, "#dfe6ff"),
    stick([-0.07, -0.09, 0.46], [0.1, 0.28], 0.13, "#141a2b", 0),
    stick([0.07, 0, 0.46], [-0.1, -0.37], 0.13, "#141a2b", 0),
  );
}

/** This one stands upright. It splits in two when it fires. */
export function rocketGeometry(): BufferGeometry {
  return assemble(
    drum(-0.3, 0.16, 0.2, "#fff", 0.27),
    drum(0.16, 0.56, 0.28, "#ff3b30", 0),
    drum(-0.54, -0.3, 0, "#ffc21f", 0.15),
    ...both((side) => stick([side * 0.18, -0.08, 0.14], [side * 0.42, -0.46], 0.17, "#ff3b30", 0)),
    disc([0, 0, 0.42], 0.11, 0.11, "#19c8e8"),
  );
}
