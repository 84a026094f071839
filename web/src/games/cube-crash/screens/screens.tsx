import type { JSX } from "preact";
import { LessonItems } from "../../../campaign/lessons.tsx";
import { CampaignResult } from "../../../campaign/result.tsx";
import { t } from "../../../i18n/messages.ts";
import type { PlayProps } from "../../../play/screens.ts";
import { cellsOf, rowAndColumn } from "../../../stage/cells.ts";
import { paintOf } from "../board/palette.ts";
import type { CubeCrash } from "../types.gen.ts";
import { starsIn } from "../words.ts";
import { LESSONS, Picture } from "./lessons.tsx";

export function Result(props: PlayProps<CubeCrash>): JSX.Element {
  const { status, target, moves_left, batteries } = props.snapshot.view;
  const { stars, goals } = starsIn(props.snapshot);
  const praise = [t("Well played!"), t("Level won!"), t("Great crashing!"), t("Perfect!")][stars] ?? "";
  const score = goals[props.snapshot.stars_owned];
  const nextStar = score ? t("Next star at {score, number}", { score }) : "";
  const won = status === "won";
  const advice = batteries
    ? t("{batteries, plural, one {# battery} other {# batteries}} did not reach the floor.", {
        batteries,
      })
    : t("The target is {target, number}. Clear what lies between two groups, and crash them as one.", { target });
  return (
    <CampaignResult
      {...props}
      title={won ? praise : moves_left === 0 ? t("Out of moves") : t("No groups left")}
      stars={goals.length ? stars : undefined}
      note={won ? nextStar : advice}
    />
  );
}

export function Help(): JSX.Element {
  return (
    <>
      <ul class="steps">
        <li>
          <Sketch rows={["cEd", "EEb", "abb"]} />
          {t("Tap three or more touching cubes of one colour to crash them.")}
        </li>
        <li>
          <Sketch rows={["ddd", "BBB", "ddd"]} />
          {t("Clear the cubes between two groups to join them. Twice the cubes score four times the points.")}
        </li>
        <li>
          <Sketch rows={["a..", "ac.", "eeb"]} />
          {t("Reach the target before the groups or the moves run out. Go further for more stars.")}
        </li>
        <LessonItems lessons={LESSONS} Picture={Picture} />
      </ul>
      <p class="note">
        {t("Hold a finger on a group to see what it would do. On a keyboard, use the arrow keys and Enter.")}
      </p>
    </>
  );
}

/** A few cubes, flat. Capital letters are the ones picked out. */
function Sketch({ rows }: { rows: string[] }): JSX.Element {
  const cubes = cellsOf(rows).filter(([, piece]) => piece !== ".");
  return (
    <svg width="78" height="78" viewBox="-.55 -.55 3.1 3.1" aria-hidden="true">
      {cubes.map(([cell, piece]) => {
        const { colour, mark, markColour } = paintOf(piece);
        const [row, column] = rowAndColumn(cell);
        return (
          <g key={cell} transform={`translate(${column} ${row}) scale(1 -1)`}>
            <rect
              x="-.45"
              y="-.45"
              width=".9"
              height=".9"
              rx=".2"
              fill={colour}
              stroke="#fff"
              stroke-width={piece < "a" ? 0.1 : 0}
            />
            <polygon points={mark(0).join(" ")} fill={markColour} />
          </g>
        );
      })}
    </svg>
  );
}
