import type { Atlas } from "../../stage/atlas.ts";
import { stencil } from "../../stage/stencil.ts";

export const FONT = '700 150px "Roboto Slab"';
/** The frame of the pencil stroke that marks a cleared cell. Digits are frames 1 to 9. */
export const STROKE = 0;

/** Big enough for a tile 64 px wide at pixel ratio 3. */
const SHEET = { columns: 5, rows: 2, side: 192, font: `${FONT}, serif` };

export function digitAtlas(capacity: number): Atlas {
  return stencil(SHEET, capacity, (pen, moveTo) => {
    pen.lineWidth = 8;
    pen.stroke(new Path2D("M52 112Q74 84 104 58 84 96 66 132 104 98 134 66 116 102 102 134L142 100"));
    const middle = pen.measureText("8").actualBoundingBoxAscent / 2;
    for (let digit = 1; digit <= 9; digit++) {
      moveTo(digit);
      pen.fillText(String(digit), 0, middle);
    }
  });
}
