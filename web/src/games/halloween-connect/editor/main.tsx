import "../screens/theme.css";
import packs from "virtual:python/halloween-connect";
import { mountEditor } from "../../../features/editor/index.tsx";
import { formatNumber } from "../../../i18n/format.ts";
import { t } from "../../../i18n/messages.ts";
import { HIDDEN } from "../board/faces.ts";
import { game } from "../game.tsx";
import { LESSONS, Picture } from "../screens/lessons.tsx";
import { Sketch } from "../screens/screens.tsx";

const MOST_SECONDS = 3600;

/** The faces are dealt when the level is played, and these stand in for them. */
function standIn(tile: string, row: number, column: number): string {
  return tile === "o" ? "abcdefghij".charAt((3 * row + column) % 10) : tile === "c" ? HIDDEN : tile;
}

mountEditor(game, packs, {
  key: "shape",
  blank: Array(8).fill(".".repeat(8)),
  columns: [2, 12],
  rows: [2, 12],
  brushes: () => [
    { name: t("Tile"), picture: <Sketch rows={["a"]} />, pieces: "o" },
    { name: LESSONS.coffin?.name() ?? "", picture: <Picture name="coffin" />, pieces: "c", mechanic: "coffin" },
    {
      name: LESSONS.gravestone?.name() ?? "",
      picture: <Picture name="gravestone" />,
      pieces: "#",
      mechanic: "gravestone",
    },
  ],
  settings: () => [
    { key: "seconds", label: t("Seconds"), range: [1, MOST_SECONDS] },
    { key: "pars", index: 0, label: t("Seconds for two stars"), range: [1, MOST_SECONDS] },
    { key: "pars", index: 1, label: t("Seconds for three stars"), range: [1, MOST_SECONDS] },
    {
      key: "winds",
      label: t("Wind"),
      among: [
        ["", t("None")],
        ["down", t("Down")],
        ["up", t("Up")],
        ["left", t("Left", {}, "wind.left")],
        ["right", t("Right", {}, "wind.right")],
        ["inwards", t("Inwards")],
        ["outwards", t("Outwards")],
        ["down left up right", t("Turning")],
      ],
    },
    { key: "faces", label: t("Different faces"), range: [1, 18], unset: formatNumber(10) },
    { key: "easy", label: t("Easy pairs in 100"), range: [0, 100], unset: formatNumber(10) },
  ],
  proposed: ["seconds", "pars"],
  sketch: (shape) => ({
    shape,
    board: shape.map((own, row) => [...own].map((tile, column) => standIn(tile, row, column)).join("")),
  }),
});
