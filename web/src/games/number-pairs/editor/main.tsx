import "../screens/theme.css";
import packs from "virtual:python/number-pairs";
import { mountEditor } from "../../../features/editor/index.tsx";
import { formatNumber } from "../../../i18n/format.ts";
import { t } from "../../../i18n/messages.ts";
import { cellsOf } from "../../../stage/cells.ts";
import { BLOT } from "../board/pieces.ts";
import { game } from "../game.tsx";
import { LESSONS, Picture } from "../screens/lessons.tsx";

const [COLUMNS, MOST_ADDS] = [9, 9];

const brush = (mechanic: string, pieces: string) => ({
  name: LESSONS[mechanic]?.name() ?? "",
  picture: <Picture name={mechanic} />,
  pieces,
  mechanic,
});

/** The numbers are dealt when the level is played, and these stand in for them. */
function standIn(cell: string, row: number, column: number): string {
  return "of".includes(cell) ? String(1 + ((4 * row + 7 * column) % 9)) : cell === "b" ? BLOT : cell;
}

mountEditor(game, packs, {
  key: "shape",
  blank: Array(4).fill("o".repeat(COLUMNS)),
  columns: [COLUMNS, COLUMNS],
  rows: [1, 16],
  brushes: () => [
    brush("fish", "f"),
    brush("blot", "b"),
    brush("clip", "#"),
    { name: t("Number"), picture: <b aria-hidden="true">{formatNumber(123)}</b>, pieces: "o" },
  ],
  settings: () => [
    { key: "par", label: t("Adds for three stars"), range: [0, MOST_ADDS] },
    { key: "cap", label: t("Most adds"), range: [0, MOST_ADDS], unset: t("No limit") },
    { key: "easy", label: t("Easy pairs in 100"), range: [0, 100], unset: formatNumber(30) },
    { key: "doodle", label: t("Doodle"), range: [0, 40], unset: t("None") },
  ],
  proposed: ["par"],
  // A page is written in reading order, so only its end can be erased.
  tidy: (rows) =>
    rows
      .join("")
      .replace(/\.+$/, "")
      .replaceAll(".", "o")
      .match(/.{1,9}/g) ?? ["o"],
  sketch: (rows) => ({
    board: rows.map((own, row) => [...own].map((cell, column) => standIn(cell, row, column)).join("")),
    fish: cellsOf(rows).flatMap(([cell, own]) => (own === "f" ? cell : [])),
  }),
});
