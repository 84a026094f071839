import type { JSX } from "preact";
import { LessonItems } from "../../../campaign/lessons.tsx";
import { hasStars } from "../../../campaign/levels.ts";
import { CampaignResult } from "../../../campaign/result.tsx";
import { sentences, t } from "../../../i18n/messages.ts";
import type { PlayProps } from "../../../play/screens.ts";
import { cellsOf, rowAndColumn } from "../../../stage/cells.ts";
import { FACES_URL } from "../board/faces.ts";
import type { HalloweenConnect } from "../types.gen.ts";
import { clockFace } from "../words.ts";
import { LESSONS, Picture } from "./lessons.tsx";

/** A few tiles, flat, and a path among them. A cell is 100 wide. */
export function Sketch({ rows, path }: { rows: string[]; path?: string }): JSX.Element {
  const side = 104 * rows.length + (path ? 60 : 0);
  return (
    <svg class="sketch" viewBox={`${path ? "-30 -45" : "0 0"} ${side} ${side}`} aria-hidden="true">
      <path d={path} fill="none" stroke="#5cf03a" stroke-width="16" stroke-linejoin="round" />
      {cellsOf(rows).map(([cell, piece]) => {
        const [row, column] = rowAndColumn(cell);
        return piece !== "." && <use key={cell} href={`${FACES_URL}#${piece}`} x={104 * column} y={104 * row} />;
      })}
    </svg>
  );
}

export function Result(props: PlayProps<HalloweenConnect>): JSX.Element {
  const { view, record, context } = props.snapshot;
  const { status, stars, pairs_left } = view;
  const pars = hasStars({ context }) ? view.pars : [];
  const par = pars[props.snapshot.stars_owned - 1];
  const won = status === "won";
  const took = t("Cleared in {time}.", { time: clockFace(record.at?.at(-1) ?? 0) });
  const advice = view.limit
    ? sentences(took, par ? t("Take {time} or less for another star.", { time: clockFace(par) }) : "")
    : stars && !context.practice && props.snapshot.stars_owned < 3
      ? t("More stars need the clock.")
      : "";
  return (
    <CampaignResult
      {...props}
      title={won ? (stars === 3 ? t("Spooktacular!") : t("All clear!")) : t("Time is up")}
      stars={pars.length || (stars && !context.practice) ? stars : undefined}
      note={won ? advice : t("{pairs, plural, one {# pair} other {# pairs}} left.", { pairs: pairs_left })}
    />
  );
}

export function Help(): JSX.Element {
  return (
    <>
      <ul class="steps">
        <li>
          <Sketch rows={["b.c", "d.e", "c.b"]} path="M50 50h104v208h104" />
          {t("Tap two tiles alike. They clear if a path with two bends at most joins them through empty cells.")}
        </li>
        <li>
          <Sketch rows={["aea", "cdb", "bcd"]} path="M50 50v-80h208v80" />
          {t("The path may run round the outside.")}
        </li>
        <LessonItems lessons={LESSONS} Picture={Picture} />
      </ul>
      <p>{t("Clear the board before time is up. Quick pairs build a combo, and time left is a bonus.")}</p>
      <p class="note">
        {t("Every deal can be cleared. You have three shuffles, and a free one whenever no pair connects.")}
      </p>
    </>
  );
}
