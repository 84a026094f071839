/** The game in words, for screen readers and for the line under the board. */

import type { Cell, Moment } from "../../bridge/types.ts";
import { formatList } from "../../i18n/format.ts";
import { named, sentences, t } from "../../i18n/messages.ts";
import type { Advice } from "../../play/board.ts";
import { pieceAt, rowAndColumn, spokenCell } from "../../stage/cells.ts";
import { ACORN, COLUMN, GAP, GLOW, isCaged, kindOf, pieceIn, QUEEN, ROW, WEB } from "./board/pieces.ts";
import type { BugMatch, BugView, Reach } from "./types.gen.ts";

export function describeBug(piece: string): string {
  if (piece === QUEEN) return t("queen");
  if (piece === ACORN) return t("acorn");
  const bugs = [t("ladybird"), t("bee"), t("beetle"), t("grasshopper"), t("butterfly"), t("snail")];
  const bug = bugs["abcdef".indexOf(kindOf(piece))] ?? "";
  if (piece.endsWith(ROW)) return t("{bug} on a row dragonfly", { bug });
  if (piece.endsWith(COLUMN)) return t("{bug} on a column dragonfly", { bug });
  if (piece.endsWith(GLOW)) return t("{bug} on a glow-worm", { bug });
  if (piece.endsWith(WEB)) return t("{bug} in a web", { bug });
  return isCaged(piece) ? t("caged {bug}", { bug }) : bug;
}

export function describeCell(view: BugView, cell: Cell): string {
  const piece = pieceIn(view, cell);
  if (piece === GAP) return t("gap");
  const bug = describeBug(piece);
  if (pieceAt(view.moss, cell) === "1") return t("{bug}, mossy", { bug });
  return pieceAt(view.lit, cell) === "1" ? t("{bug}, lit", { bug }) : t("{bug}, dark", { bug });
}

export function describeSwap([one = "", other = ""]: Cell[], view: BugView): Advice {
  const [bug, cell] = [describeBug(pieceIn(view, one)), spokenCell(one)];
  const [[row, column], [toRow, toColumn]] = [rowAndColumn(one), rowAndColumn(other)];
  const way = row === toRow ? (column < toColumn ? "right" : "left") : row < toRow ? "down" : "up";
  return {
    shown: t(
      "{way, select, right {Swap this {bug} to the right.} left {Swap this {bug} to the left.} down {Swap this {bug} downwards.} other {Swap this {bug} upwards.}}",
      { way, bug },
    ),
    spoken: t(
      "{way, select, right {Swap the {bug} at {cell} to the right.} left {Swap the {bug} at {cell} to the left.} down {Swap the {bug} at {cell} downwards.} other {Swap the {bug} at {cell} upwards.}}",
      { way, bug, cell },
    ),
  };
}

/** What stands between the player and a win. When nothing does, it is no dark slots. */
export function goalsLeft({ dark_slots, webs, acorns }: BugView): { picture: string; count: number; spoken: string }[] {
  const goals = [
    {
      picture: "dark",
      count: dark_slots,
      spoken: t("{dark_slots, plural, one {# dark slot} other {# dark slots}}", { dark_slots }),
    },
    { picture: "web", count: webs, spoken: t("{webs, plural, one {# web} other {# webs}}", { webs }) },
    { picture: "acorn", count: acorns, spoken: t("{acorns, plural, one {# acorn} other {# acorns}}", { acorns }) },
  ];
  const left = goals.filter(({ count }) => count);
  return left.length ? left : goals.slice(0, 1);
}

export function sayGoals(view: BugView): string {
  return t("To go: {goals}.", { goals: formatList(goalsLeft(view).map(({ spoken }) => spoken)) });
}

export function sayReach({ moves }: Reach): string {
  return moves === null ? t("for a win") : t("within {moves, plural, one {# move} other {# moves}}", { moves });
}

export function nameCombination([greater, lesser]: string[]): string {
  if (lesser === "queen") return t("Coronation!");
  if (greater === "queen") return lesser === "dragonfly" ? t("Royal swarm!") : t("Royal glow!");
  if (lesser === "glow-worm") return t("Sunburst!");
  return greater === "glow-worm" ? t("Wildfire!") : t("Crosswind!");
}

type BugEvent = Moment<BugMatch>["events"][number];

/** Everything of one type that a move did, in one sentence, however long its cascade was. */
function tell(type: BugEvent["type"], all: BugEvent[]): string {
  const events = all.filter((event) => event.type === type);
  const cells = events.flatMap((event) => ("cells" in event ? event.cells : []));
  const count = cells.length;
  switch (type) {
    case "matched": {
      const [own = [], ...later] = events.map((event) => ("matches" in event ? event.matches : []));
      const matches = own.map(({ cells, piece }) =>
        t("{bug} match of {size, number}", { bug: describeBug(piece), size: cells.length }),
      );
      const more = later.flat().length;
      if (more) matches.push(t("{more, plural, one {# more match} other {# more matches}}", { more }));
      return t("{matches}.", { matches: formatList(matches) });
    }
    case "combined":
      return nameCombination(events.flatMap((event) => ("pair" in event ? event.pair : [])));
    case "fired": {
      const blasts = events.flatMap((event) => ("blasts" in event ? event.blasts : [])).length;
      return t("{blasts, plural, one {# blast} other {# blasts}}.", { blasts });
    }
    case "hatched": {
      const pieces = events.flatMap((event) => (event.type === "hatched" ? event.pieces : []));
      return pieces.length > 1
        ? t("{specials, plural, one {# new special} other {# new specials}}.", { specials: pieces.length })
        : t("New: {bug}.", { bug: describeBug(pieces[0]?.[1] ?? "") });
    }
    case "scraped":
      return t("Moss cleared from {count, plural, one {# slot} other {# slots}}.", { count });
    case "uncaged":
      return t("{cages, plural, one {# cage} other {# cages}} broken.", { cages: count });
    case "cut":
      return t("{count, plural, one {# web} other {# webs}} cut.", { count });
    case "spun":
      return t("The web spread to {cell}.", { cell: spokenCell(cells[1] ?? "") });
    case "landed":
      return t("{count, plural, one {# acorn} other {# acorns}} landed.", { count });
    case "fireflies":
    case "carried": {
      const fireflies = events.flatMap((event) => ("paths" in event ? event.paths : [])).length;
      return t("{fireflies, plural, one {# firefly} other {# fireflies}} flew.", { fireflies });
    }
    case "shuffled":
      return t("No moves were left, so the bugs shuffled.");
    default:
      return type === "woke" ? t("The fireflies are awake.") : "";
  }
}

export function narrate({ view, events }: Moment<BugMatch>): string {
  const { status, moves_left, moves_used, score, guide } = view;
  const types = new Set(events.map(({ type }) => type));
  const news = [...[...types].map((type) => tell(type, events)), t("Score {score, number}.", { score })];
  if (status === "won") return sentences(...news, t("You won."));
  news.push(sayGoals(view));
  if (status === "lost") return sentences(...news, t("Out of moves."));
  if (moves_left !== null) news.push(t("{moves, plural, one {# move} other {# moves}} left.", { moves: moves_left }));
  if (guide || !moves_used) news.push(named(view.lesson));
  if (guide) news.push(describeSwap(guide.split("-"), view).spoken);
  return sentences(...news);
}
