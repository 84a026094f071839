/** The game in words, for screen readers and for the line under the board. */

import type { Hint, Moment } from "../../bridge/types.ts";
import { formatClock } from "../../i18n/format.ts";
import { sentences, t } from "../../i18n/messages.ts";
import type { Advice } from "../../play/board.ts";
import { pieceAt, spokenCell } from "../../stage/cells.ts";
import { GRAVESTONE, HIDDEN, nameOf } from "./board/faces.ts";
import { LESSONS } from "./screens/lessons.tsx";
import type { HalloweenConnect } from "./types.gen.ts";

/** Milliseconds as "2:05". */
export function clockFace(ms: number): string {
  return formatClock(Math.ceil(ms / 1000));
}

export function describePiece(piece: string, paused: boolean): string {
  if (piece === HIDDEN) return paused ? t("hidden") : t("closed coffin");
  return piece === "." ? t("empty") : piece === GRAVESTONE ? t("gravestone") : nameOf(piece);
}

export function sayWind(wind: string): string {
  return t(
    "The vane points {wind, select, down {down} up {up} left {left} right {right} inwards {inwards} other {outwards}}.",
    { wind },
  );
}

export function describeHint({ move, outlook }: Hint, board: string[]): Advice {
  const [one = "", other] = move.split("-");
  const stuck = t("No pair connects. Shuffle.");
  if (!other) return { shown: stuck, spoken: stuck };
  const face = nameOf(pieceAt(board, one) ?? "");
  const warning =
    outlook &&
    outlook !== "win" &&
    (outlook === "none" ? t("A shuffle will be needed.") : t("A shuffle may be needed."));
  const peek = outlook && board.join("").includes(HIDDEN) && t("Hints can see inside coffins.");
  return {
    shown: sentences(t("Join the glowing {face} tiles.", { face }), warning, peek),
    spoken: sentences(
      t("Join the {face} at {one} to {other}.", { face, one: spokenCell(one), other: spokenCell(other) }),
      warning,
      peek,
    ),
  };
}

export function narrate({ view, events }: Moment<HalloweenConnect>): string {
  const news = events.map((event) => {
    if (event.type === "connected")
      return t("Cleared the {face} pair for {points, number}.", { face: nameOf(event.piece), points: event.points });
    if (event.type === "opened") {
      const held = event.pieces.map(([cell, piece]) =>
        t("The coffin at {cell} held the {face}.", { cell: spokenCell(cell), face: nameOf(piece) }),
      );
      return sentences(...held);
    }
    if (event.type === "slid")
      return t("{tiles, plural, one {# tile} other {# tiles}} slid.", { tiles: event.paths.length });
    if (event.type === "shuffled") return event.free ? t("No pair was left, so the tiles shuffled.") : t("Shuffled.");
    return event.type === "bonus" ? t("Time bonus {points, number}.", { points: event.points }) : "";
  });
  if (view.status === "playing")
    news.push(
      t("{pairs, plural, one {# pair} other {# pairs}} left.", { pairs: view.pairs_left }),
      view.wind ? sayWind(view.wind) : "",
      (view.guide && LESSONS[view.teaches ?? ""]?.line()) || "",
      view.guide ? describeHint({ move: view.guide }, view.board).spoken : "",
    );
  else
    news.push(
      view.status === "won" ? t("You won.") : t("Time is up."),
      t("Score {score, number}.", { score: view.score }),
    );
  return sentences(...news);
}
