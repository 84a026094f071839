/** The game in words, for screen readers and for the line under the board. */

import type { Cell, Hint, Moment } from "../../bridge/types.ts";
import { sentences, t } from "../../i18n/messages.ts";
import type { Advice } from "../../play/board.ts";
import { pieceAt, spokenCell } from "../../stage/cells.ts";
import { BLOT, CLIP } from "./board/pieces.ts";
import { LESSONS } from "./screens/lessons.tsx";
import type { NumberPairs, Reach } from "./types.gen.ts";

export function describePiece(piece: string, hasFish: boolean): string {
  if (hasFish) return t("{digit} with a fish", { digit: piece });
  return piece === "." ? t("cleared") : piece === BLOT ? t("blot") : piece === CLIP ? t("paper clip") : piece;
}

export function sayFish(fish: number): string {
  return t("{fish, plural, one {# fish} other {# fish}} left.", { fish });
}

export function sayReach({ adds }: Reach): string {
  return adds === null
    ? t("for a win")
    : t("{adds, plural, =0 {with no more adds} one {with # more add} other {with # more adds}}", { adds });
}

export function describeHint({ move, outlook }: Hint, board: string[]): Advice {
  function advise(name: (cell: Cell) => string): string {
    const [one = "", other = ""] = move === "add" ? [] : move.split("-").map(name);
    if (!outlook || outlook === "win") return other ? t("Pair {one} with {other}.", { one, other }) : t("Press Add.");
    return sentences(
      outlook === "none" ? t("No win exists from here.") : t("No win was found from here."),
      other ? t("Undo, or pair {one} with {other}.", { one, other }) : t("Undo, or press Add."),
    );
  }
  const digitAt = (cell: Cell) => pieceAt(board, cell) ?? "";
  const peek = outlook && board.join("").includes(BLOT) && t("Hints can see under blots.");
  return {
    shown: sentences(
      advise((cell) => t("the {digit}", { digit: digitAt(cell) })),
      peek,
    ),
    spoken: sentences(
      advise((cell) => t("the {digit} at {cell}", { digit: digitAt(cell), cell: spokenCell(cell) })),
      peek,
    ),
  };
}

export function narrate({ view, events }: Moment<NumberPairs>): string {
  const news = events.map((event) => {
    if (event.type === "paired") return t("Pair cleared for {points, number}.", { points: event.points });
    if (event.type === "fed")
      return t("The cat got {fish, plural, one {# fish} other {# fish}}.", { fish: event.cells.length });
    if (event.type === "uncovered")
      return sentences(
        ...event.pieces.map(([cell, digit]) =>
          t("The blot at {cell} hid a {digit}.", { cell: spokenCell(cell), digit }),
        ),
      );
    if (event.type === "rows_removed")
      return t("{rows, plural, one {# row} other {# rows}} removed.", { rows: event.rows.length });
    if (event.type !== "added") return "";
    return t("{numbers, plural, one {# number} other {# numbers}} added, from {cell}.", {
      numbers: event.count,
      cell: spokenCell(event.first),
    });
  });
  if (view.status !== "playing")
    news.push(
      view.status === "won" ? t("You won.") : t("No move is left."),
      t("Score {score, number}.", { score: view.score }),
    );
  else
    news.push(
      view.fish.length
        ? sayFish(view.fish.length)
        : t("{numbers, plural, one {# number} other {# numbers}} left.", { numbers: view.digits }),
      (view.guide && LESSONS[view.teaches ?? ""]?.line()) || "",
      view.guide ? describeHint({ move: view.guide }, view.board).spoken : "",
      view.has_pair ? "" : t("There is no pair: press Add."),
    );
  return sentences(...news);
}
