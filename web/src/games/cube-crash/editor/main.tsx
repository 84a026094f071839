import "../screens/theme.css";
import packs from "virtual:python/cube-crash";
import type { JSX } from "preact";
import { mountEditor } from "../../../features/editor/index.tsx";
import { t } from "../../../i18n/messages.ts";
import { PAINTS, type Paint } from "../board/palette.ts";
import { game } from "../game.tsx";
import { LESSONS, Picture } from "../screens/lessons.tsx";

const MOST_POINTS = 1_000_000;
/** Pink comes first, since the blank is cyan. */
const COLOURS = [..."eabcd"];

function Swatch({ paint: { colour, mark, markColour } }: { paint: Paint }): JSX.Element {
  return (
    <svg viewBox="-.5 -.5 1 1" aria-hidden="true">
      <rect x="-.5" y="-.5" width="1" height="1" rx=".2" fill={colour} />
      <polygon points={mark(0).join(" ")} transform="scale(1.1 -1.1)" fill={markColour} />
    </svg>
  );
}

mountEditor(game, packs, {
  key: "rows",
  blank: Array(8).fill("d".repeat(7)),
  columns: [3, 20],
  rows: [2, 20],
  brushes: () => [
    ...COLOURS.map((piece) => {
      const paint = PAINTS[piece] as Paint;
      const frozen = piece.toUpperCase();
      return {
        name: paint.look(),
        picture: <Swatch paint={paint} />,
        pieces: piece + frozen,
        over: { [frozen]: piece },
      };
    }),
    {
      name: LESSONS.ice?.name() ?? "",
      picture: <Picture name="ice" />,
      pieces: COLOURS.join("").toUpperCase(),
      over: Object.fromEntries(COLOURS.map((piece) => [piece, piece.toUpperCase()])),
      mechanic: "ice",
    },
    { name: t("battery"), picture: <Picture name="battery" />, pieces: "z", mechanic: "battery" },
    { name: t("rocket along its row"), picture: <Picture name="rocket" />, pieces: "h", mechanic: "rocket" },
    {
      name: t("rocket along its column"),
      picture: <Picture name="rocket" turn={-90} />,
      pieces: "v",
      mechanic: "rocket",
    },
  ],
  settings: () => [
    { key: "goals", index: 0, label: t("Target"), range: [1, MOST_POINTS] },
    { key: "goals", index: 1, label: t("Points for two stars"), range: [1, MOST_POINTS] },
    { key: "goals", index: 2, label: t("Points for three stars"), range: [1, MOST_POINTS] },
    { key: "limit", label: t("Most moves"), range: [1, 400], unset: t("No limit") },
  ],
  proposed: ["goals"],
  isRising: true,
  sketch: (board) => ({ board, groups: [], target: 0 }),
});
