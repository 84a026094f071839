import type { Atlas } from "../../../stage/atlas.ts";
import { stencil } from "../../../stage/stencil.ts";
import { FONT } from "./font.ts";

/** The frame of the pencil stroke that marks a cleared cell. Digits are frames 1 to 9. */
export const STROKE = 0;
export const FRAMES = { blot: 10, clip: 11, fish: 12 };

/** Big enough for a tile 64 px wide at pixel ratio 3. */
const SHEET = { columns: 5, rows: 3, side: 192, font: `${FONT}, serif` };

export function digitAtlas(capacity: number): Atlas {
  return stencil(SHEET, capacity, (pen, moveTo) => {
    pen.lineWidth = 8;
    pen.stroke(new Path2D("M52 112Q74 84 104 58 84 96 66 132 104 98 134 66 116 102 102 134L142 100"));
    moveTo(FRAMES.blot, 3);
    pen.fill(
      new Path2D(
        "M-3-24C4-32 8-22 10-17 24-26 29-12 19-6 32 0 27 12 18 11 24 26 10 28 5 19-2 32-14 26-12 16-28 22-30 6-20 2-32-8-22-20-13-15-14-26-8-22-3-24z",
      ),
    );
    moveTo(FRAMES.fish, 3);
    pen.fill(new Path2D("M-28 0C-14-20 8-18 16-5L29-16V16L16 5C8 18-14 20-28 0zM-19-3a3.5 3.5 0 1 0 0-.1z"), "evenodd");
    moveTo(FRAMES.clip, 3);
    pen.lineWidth = 3.6;
    pen.stroke(new Path2D("M-4-10V12a5 5 0 0 0 10 0V-17a9 9 0 0 0-18 0V15a13 13 0 0 0 26 0V-12"));
    const middle = pen.measureText("8").actualBoundingBoxAscent / 2;
    for (let digit = 1; digit <= 9; digit++) {
      moveTo(digit);
      pen.fillText(String(digit), 0, middle);
    }
  });
}
