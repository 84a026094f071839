import "../screens/theme.css";
import packs from "virtual:python/bug-match";
import type { JSX } from "preact";
import { mountEditor } from "../../../features/editor/index.tsx";
import type { Brush } from "../../../features/editor/kit.ts";
import { formatNumber } from "../../../i18n/format.ts";
import { t } from "../../../i18n/messages.ts";
import { GROUNDS } from "../board/grounds.ts";
import { game } from "../game.tsx";
import { LESSONS, Picture } from "../screens/lessons.tsx";

const MOST_MOVES = 300;
const TRAITS: Record<string, string> = { w: "#", h: "-", v: "|", g: "+" };

function LitSlot(): JSX.Element {
  return (
    <svg viewBox="0 0 10 10" aria-hidden="true">
      <rect width="10" height="10" rx="2" fill="#ffc52e" />
      <circle cx="5" cy="5" r="3.8" fill={GROUNDS.lit} />
    </svg>
  );
}

const nameOf = (lesson: string) => LESSONS[lesson]?.name() ?? "";
const brush = (lesson: string, pieces: string, over?: Record<string, string>) => ({
  name: nameOf(lesson),
  picture: <Picture name={lesson} />,
  pieces,
  over,
  mechanic: "hgq".includes(pieces) ? "special" : lesson,
});

/** The bugs are dealt when the level is played. These stand in for them, with no three in a line. */
function standIn(slot: string, row: number, column: number): string {
  const bug = "abcde".charAt((2 * row + column) % 5);
  return ".nNq".includes(slot) ? slot.toLowerCase() : "XM".includes(slot) ? bug.toUpperCase() : bug;
}

mountEditor(game, packs, {
  key: "shape",
  blank: Array(7).fill(".".repeat(7)),
  columns: [3, 10],
  rows: [3, 10],
  brushes: (): Brush[] => [
    { name: t("Dark slot"), picture: <Picture name="dark" />, pieces: "on", over: { n: "o" } },
    { name: t("Lit slot"), picture: <LitSlot />, pieces: "-N", over: { N: "-" } },
    brush("moss", "mM", { X: "M" }),
    brush("cage", "XM", { m: "M" }),
    brush("web", "w"),
    brush("acorn", "nN", { "-": "N" }),
    { ...brush("dragonfly", "h"), name: t("Dragonfly along its row") },
    {
      ...brush("dragonfly", "h"),
      name: t("Dragonfly along its column"),
      picture: <Picture name="dragonfly" turn={90} />,
      pieces: "v",
    },
    brush("glow-worm", "g"),
    brush("queen", "q"),
  ],
  settings: () => [
    { key: "budget", label: t("Most moves"), range: [1, MOST_MOVES] },
    { key: "pars", index: 0, label: t("Moves for two stars"), range: [1, MOST_MOVES] },
    { key: "pars", index: 1, label: t("Moves for three stars"), range: [1, MOST_MOVES] },
    { key: "kinds", label: t("Kinds of bug"), range: [5, 6], unset: formatNumber(5) },
    { key: "specials", label: t("Kinds of special"), range: [0, 3], unset: formatNumber(3) },
    { key: "cage_odds", label: t("New bugs for each caged one"), range: [4, 1000], unset: t("None") },
    { key: "deal", label: t("Deal number"), range: [0, 1_000_000], unset: formatNumber(0) },
  ],
  proposed: ["budget", "pars"],
  sketch(rows) {
    const map = (make: (slot: string, row: number, column: number) => string) =>
      rows.map((own, row) => [...own].map((slot, column) => make(slot, row, column)).join(""));
    return {
      board: map(standIn),
      traits: map((slot) => TRAITS[slot] ?? "."),
      lit: map((slot) => String(Number("-N".includes(slot)))),
      moss: map((slot) => String(Number("mM".includes(slot)))),
      acorns: Number(/n/i.test(rows.join(""))),
    };
  },
});
