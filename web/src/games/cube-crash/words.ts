/** The game in words, for screen readers and for the line under the board. */

import type { Hint, Moment, Snapshot } from "../../bridge/types.ts";
import { hasStars } from "../../campaign/levels.ts";
import { formatDetails } from "../../i18n/format.ts";
import { sentences, t } from "../../i18n/messages.ts";
import type { Advice } from "../../play/board.ts";
import { pieceAt, spokenCell } from "../../stage/cells.ts";
import { ACROSS, BATTERY, isFrozen, paintOf, UPRIGHT } from "./board/palette.ts";
import { LESSONS } from "./screens/lessons.tsx";
import type { CubeCrash, Group } from "./types.gen.ts";

/** Practice has no stars to earn. */
export function starsIn({ view, context }: Snapshot<CubeCrash>): { stars: number; goals: number[] } {
  return hasStars({ context }) ? view : { stars: 0, goals: [] };
}

export function describeCell(piece: string, group: Group | undefined): string {
  if (piece === ".") return t("empty");
  if (piece === BATTERY) return t("battery");
  if (piece === ACROSS) return t("rocket along its row");
  if (piece === UPRIGHT) return t("rocket along its column");
  const cube = paintOf(piece).look();
  if (isFrozen(piece)) return t("{cube}, frozen", { cube });
  if (!group) return t("{cube}, no group", { cube });
  const [thaws = 0, clears = 0, charges = 0] = [group.thaws, group.clears, group.charges].map((cells) => cells?.length);
  const parts = [
    t("{cube}, group of {size, number} for {points, plural, one {# point} other {# points}}", {
      cube,
      size: group.cells.length,
      points: group.points,
    }),
    thaws ? t("thaws {thaws, plural, one {# cube} other {# cubes}}", { thaws }) : "",
    clears ? t("fires rockets through {clears, plural, one {# cell} other {# cells}}", { clears }) : "",
    charges ? t("brings {charges, plural, one {# battery} other {# batteries}} down", { charges }) : "",
  ];
  return formatDetails(parts);
}

export function sayBatteries(batteries: number): string {
  return t("{batteries, plural, one {# battery} other {# batteries}} to bring down.", { batteries });
}

export function describeHint({ move, outlook = "win" }: Hint, piece: string): Advice {
  const [colour, cell] = [paintOf(piece).name(), spokenCell(move)];
  if (outlook === "win")
    return {
      shown: t("Try this {colour} group.", { colour }),
      spoken: t("Try the {colour} group at {cell}.", { colour, cell }),
    };
  const warning = outlook === "none" ? t("The target is out of reach.") : t("No win was found.");
  return {
    shown: sentences(warning, t("Undo, or try this {colour} group.", { colour })),
    spoken: sentences(warning, t("Undo, or try the {colour} group at {cell}.", { colour, cell })),
  };
}

export function narrate({ view, events }: Moment<CubeCrash>): string {
  const news = events.map((event) => {
    if (event.type === "crashed") {
      const { cells, piece, points } = event;
      return t(
        "Crashed {cubes, plural, other {# {colour} cubes}} for {points, plural, one {# point} other {# points}}.",
        { cubes: cells.length, colour: paintOf(piece).name(), points },
      );
    }
    if (event.type === "thawed")
      return t("{cubes, plural, one {# cube} other {# cubes}} thawed.", { cubes: event.cubes.length });
    if (event.type === "fired")
      return t("A rocket flew along {way, select, row {its row} other {its column}} from {cell}.", {
        way: event.across ? "row" : "column",
        cell: spokenCell(event.rocket),
      });
    if (event.type === "charged")
      return t("{batteries, plural, one {# battery} other {# batteries}} reached the robot.", {
        batteries: event.cells.length,
      });
    if (event.type === "slid") return t("Columns closed to the left.");
    if (event.type === "bonus") return t("All clear, for {points, number} more.", { points: event.points });
    if (event.type === "secured") return t("Target reached.");
    return event.type === "star" ? t("{stars, plural, one {# star} other {# stars}}.", { stars: event.stars }) : "";
  });
  const { score, target } = view;
  news.push(
    view.secured
      ? t("Score {score, number}.", { score })
      : t("Score {score, number} of {target, number}.", { score, target }),
  );
  if (view.batteries) news.push(sayBatteries(view.batteries));
  if (view.status !== "playing") news.push(view.status === "won" ? t("You won.") : t("You lost."));
  else {
    news.push(t("{groups, plural, one {# group} other {# groups}} to choose from.", { groups: view.groups.length }));
    if (view.moves_left !== null)
      news.push(t("{moves, plural, one {# move} other {# moves}} left.", { moves: view.moves_left }));
  }
  if (view.guide) {
    const piece = pieceAt(view.board, view.guide) ?? "a";
    news.push(LESSONS[view.teaches ?? ""]?.line() ?? "", describeHint({ move: view.guide }, piece).spoken);
  }
  return sentences(...news);
}
