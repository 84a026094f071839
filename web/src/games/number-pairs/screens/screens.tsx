import type { JSX } from "preact";
import type { Snapshot } from "../../../bridge/types.ts";
import { LessonItems } from "../../../campaign/lessons.tsx";
import { hasStars, isFirstMove, levelTitle } from "../../../campaign/levels.ts";
import { Primer } from "../../../campaign/primer.tsx";
import { CampaignResult } from "../../../campaign/result.tsx";
import { formatNumber } from "../../../i18n/format.ts";
import { named, sentences, t } from "../../../i18n/messages.ts";
import { Companion } from "../../../play/companion.tsx";
import { Counter } from "../../../play/counter.tsx";
import { HintButton, RestartButton, Strip, UndoButton } from "../../../play/hud.tsx";
import type { PlayProps } from "../../../play/screens.ts";
import { cellsOf, rowAndColumn } from "../../../stage/cells.ts";
import { Button } from "../../../ui/button.tsx";
import { HollowStars, Tally } from "../../../ui/icons.tsx";
import { sayResult } from "../../../ui/results.ts";
import cat from "../art/desk-cat.svg";
import { EDGES } from "../board/pieces.ts";
import type { NumberPairs } from "../types.gen.ts";
import { sayFish, sayReach } from "../words.ts";
import { Doodle } from "./doodle.tsx";
import { LESSONS, Picture } from "./lessons.tsx";

export function Backdrop(): JSX.Element {
  return (
    <div class="sheet">
      <div class="lines">
        <div class="ruling" />
      </div>
    </div>
  );
}

/** Under the numbers: which of them go together, the page's doodle, and the cat. */
function Margin({ snapshot }: Pick<PlayProps<NumberPairs>, "snapshot">): JSX.Element {
  const { doodle, inked, fish, digits, has_pair } = snapshot.view;
  const isThrilled = snapshot.events.some(({ type }) => type === "fed" || type === "rows_removed");
  return (
    <div class="doodles" aria-hidden="true">
      <p>
        {EDGES.map((colour, n) => (
          <span key={colour} style={{ borderColor: colour }}>
            {n + 1}+{9 - n}
          </span>
        ))}
      </p>
      <Companion snapshot={snapshot} picture={cat} isThrilled={isThrilled} isWorried={!has_pair}>
        {doodle !== null && <Doodle key={doodle} page={doodle} inked={inked} />}
        <p>
          {fish.length > 0 && <Picture name="fish" />}
          {fish.length ? formatNumber(fish.length) : t("{left, number} left", { left: digits }, "numbers.left")}
        </p>
      </Companion>
    </div>
  );
}

export function scores({ view, record, context, best, finish, challenge }: Snapshot<NumberPairs>): JSX.Element {
  const first = view.status === "won" ? t("First win") : t("No best yet");
  const against = finish?.new_best ? t("New best") : best ? t("Best {score, number}", { score: best.score }) : first;
  return (
    <>
      <span class="points">
        <span class="unseen">{t("Score")} </span>
        <Counter key={record.id} value={view.score} />
      </span>
      {!context.practice && !challenge && <small> {against}</small>}
    </>
  );
}

export function Hud(props: PlayProps<NumberPairs>): JSX.Element {
  const result = props.table.showsResult.value;
  const { view } = props.snapshot;
  const { digits, fish } = view;
  return (
    <>
      <section class="hud heading" aria-label={t("Progress")}>
        <Primer {...props} lessons={LESSONS} Picture={Picture} />
        <h2 class={props.snapshot.context.made && "typed"}>
          {props.snapshot.context.race ? named(view.name) : levelTitle(props.snapshot)}
        </h2>
        {fish.length ? (
          <p class="fish">
            <Picture name="fish" />
            <Tally shown={formatNumber(fish.length)} spoken={sayFish(fish.length)} />
          </p>
        ) : (
          <p>{view.status !== "won" && t("{left, number} left", { left: digits }, "numbers.left")}</p>
        )}
        {!result && <RestartButton table={props.table} />}
      </section>
      <Margin snapshot={props.snapshot} />
    </>
  );
}

export function Dock(props: PlayProps<NumberPairs>): JSX.Element {
  const { table, snapshot } = props;
  const advice = table.advice.value;
  const { has_pair, adds, adds_left, reach, guide, teaches, name, doodle } = snapshot.view;
  const lesson = isFirstMove(snapshot)
    ? t("Tap neighbours that match, or make 10.")
    : guide
      ? LESSONS[teaches ?? ""]?.line()
      : !has_pair && t("No pairs left: add more numbers.");
  const title = !snapshot.begun && doodle !== null && snapshot.record.options.level ? named(name) : "";
  const warning = !snapshot.begun && adds_left === 0 && t("No adds on this page, so plan ahead.");
  const line = advice || lesson || warning || title;
  return (
    <>
      {line || !reach || !hasStars(snapshot) ? (
        <Strip text={line} />
      ) : (
        <p class="strip reach">
          <span role="img" aria-label={t("{count, plural, one {# star} other {# stars}}", { count: reach.stars })}>
            <HollowStars count={reach.stars} />
          </span>
          {sayReach(reach)}
        </p>
      )}
      <div class={has_pair ? "add" : "add needed"}>
        <Button
          primary={!has_pair}
          icon="plus"
          action="add"
          label={t("Add")}
          disabled={adds_left === 0}
          onClick={() => table.play("add")}
        />
        <p>
          {adds_left === null
            ? t("{adds, number} used", { adds })
            : t("{left, number} left", { left: adds_left }, "adds.left")}
        </p>
      </div>
      <HintButton table={table} />
      <UndoButton {...props} />
    </>
  );
}

export function Result(props: PlayProps<NumberPairs>): JSX.Element {
  const { status, stars, par, adds, digits, fish, doodle } = props.snapshot.view;
  const won = status === "won";
  const result = props.snapshot.finish?.result;
  return (
    <CampaignResult
      {...props}
      title={
        won ? (stars === 3 ? t("Full marks!") : digits ? t("A happy cat!") : t("A clean page!")) : t("No moves left")
      }
      lead={result?.measure === "moves" ? sayResult(result) : undefined}
      keepsake={won && doodle !== null && <Doodle page={doodle} inked={100} />}
      stars={par === null || !hasStars(props.snapshot) ? undefined : stars}
      note={
        won
          ? sentences(
              t("You used {adds, plural, one {# add} other {# adds}}.", { adds }),
              par !== null &&
                props.snapshot.stars_owned < 3 &&
                t("Three stars allow {par, plural, =0 {none} other {#}}.", { par }),
            )
          : fish.length
            ? sayFish(fish.length)
            : t("{numbers, plural, one {# number} other {# numbers}} left.", { numbers: digits })
      }
    />
  );
}

export function Help(): JSX.Element {
  return (
    <>
      <ul class="steps">
        <li>
          <Sketch rows={["352", "8.4", "167"]} line="M0 0 2 2" />
          {t("Pair numbers that are equal or add up to 10, along a row, column or diagonal with nothing between them.")}
        </li>
        <li>
          <Sketch rows={["28.", ".81", "546"]} line="M1 0h1.5M-.5 1H1" />
          {t("A pair may also run from the end of one row to the start of the next.")}
        </li>
        <LessonItems lessons={LESSONS} Picture={Picture} />
      </ul>
      <p>{t("Stuck? Add copies the remaining numbers to the end. The fewer adds, the more stars.")}</p>
      <p class="note">
        {t(
          "A pair scores 10, and 10 more for each cleared cell that it jumps, up to 50. An empty row scores 50. Your best is the highest score with the fewest adds.",
        )}
      </p>
    </>
  );
}

function Sketch({ rows, line }: { rows: string[]; line: string }): JSX.Element {
  return (
    <svg width="84" height="84" viewBox="-.5 -.5 3 3" aria-hidden="true">
      <path d={line} stroke="#ffe45c" stroke-width=".6" stroke-linecap="round" />
      {cellsOf(rows).map(([cell, piece]) => {
        const [row, column] = rowAndColumn(cell);
        return (
          <g key={cell} transform={`translate(${column} ${row}) scale(.04)`}>
            <rect x="-11" y="-11" width="22" height="22" rx="3" fill="none" stroke="#cfc6b2" />
            <text y="6" text-anchor="middle" font-size="17" fill="currentColor">
              {piece.replace(".", "")}
            </text>
          </g>
        );
      })}
    </svg>
  );
}
