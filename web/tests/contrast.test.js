// @vitest-environment happy-dom
/** Every piece's own colour against what lies under it, by WCAG's formula. */

import { Color } from "three";
import { expect, test } from "vitest";
import { GROUNDS } from "../src/games/bug-match/board/grounds.ts";
import { SPECIES } from "../src/games/bug-match/board/species.ts";
import { PAINTS, SOCKET } from "../src/games/cube-crash/board/palette.ts";

function lightOf(hex) {
  const { r, g, b } = new Color(hex);
  return 0.2126 * r + 0.7152 * g + 0.0722 * b + 0.05;
}

const under = (pieces, grounds) => Object.values(pieces).flatMap(({ colour }) => grounds.map((own) => [colour, own]));

test.each([...under(SPECIES, Object.values(GROUNDS)), ...under(PAINTS, [SOCKET])])(
  "%s on %s is 3 to 1",
  (piece, ground) => {
    expect(lightOf(piece) / lightOf(ground)).toBeGreaterThanOrEqual(3);
  },
);
