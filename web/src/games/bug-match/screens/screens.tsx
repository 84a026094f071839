import type { JSX } from "preact";
import { LessonItems } from "../../../campaign/lessons.tsx";
import { hasStars } from "../../../campaign/levels.ts";
import { Primer } from "../../../campaign/primer.tsx";
import { CampaignResult } from "../../../campaign/result.tsx";
import { formatNumber } from "../../../i18n/format.ts";
import { named, t } from "../../../i18n/messages.ts";
import { Companion } from "../../../play/companion.tsx";
import { Figure, HintButton, RestartButton, Strip, UndoButton } from "../../../play/hud.tsx";
import type { PlayProps } from "../../../play/screens.ts";
import { Button } from "../../../ui/button.tsx";
import { HollowStars, Stars, Tally } from "../../../ui/icons.tsx";
import { sayResult } from "../../../ui/results.ts";
import { Switch } from "../../../ui/settings-dialog.tsx";
import ladybird from "../art/map/ladybird.svg";
import { prefs } from "../prefs.ts";
import type { BugMatch, BugView } from "../types.gen.ts";
import { goalsLeft, sayGoals, sayReach } from "../words.ts";
import { LESSONS, Picture } from "./lessons.tsx";

function Goals({ view }: { view: BugView }): JSX.Element {
  return (
    <span class="goals">
      {goalsLeft(view).map(({ picture, count, spoken }) => (
        <span key={picture}>
          {count > 0 && <Picture name={picture} />}
          <Tally shown={formatNumber(count)} spoken={spoken} />
        </span>
      ))}
    </span>
  );
}

function StarsOnOffer({ count }: { count: number }): JSX.Element {
  return (
    <span class="stars" role="img" aria-label={t("{count, plural, one {# star} other {# stars}}", { count })}>
      <HollowStars count={count} />
    </span>
  );
}

export function Hud({ table, snapshot }: PlayProps<BugMatch>): JSX.Element {
  const { view, context } = snapshot;
  const { moves_left, moves_used, reach } = view;
  const isShort = moves_left !== null && moves_left <= 5;
  const isThrilled = snapshot.events.some(({ type }) => ["hatched", "fired", "combined"].includes(type));
  return (
    <>
      <section class="hud" aria-label={t("Progress")}>
        <Primer
          table={table}
          snapshot={snapshot}
          lessons={LESSONS}
          Picture={Picture}
          standIns={{ special: "dragonfly" }}
        />
        <dl>
          <Figure name={moves_left === null ? t("Moves used") : t("Moves left")} alarm={isShort}>
            {formatNumber(moves_left ?? moves_used)}
          </Figure>
          <Figure name={t("To go")}>
            <Goals view={view} />
          </Figure>
        </dl>
        <p class="reach">
          {reach && hasStars({ context }) && (
            <>
              {view.status === "playing" ? <StarsOnOffer count={reach.stars} /> : <Stars earned={reach.stars} />}
              {view.status === "playing" && sayReach(reach)}
            </>
          )}
          <span class="points">{t("{score, plural, one {# point} other {# points}}", { score: view.score })}</span>
        </p>
      </section>
      <Companion snapshot={snapshot} picture={ladybird} isThrilled={isThrilled} isWorried={isShort}>
        {goalsLeft(view).map(({ picture, count }) => (
          <p key={picture}>
            <Picture name={picture} />
            {formatNumber(count)}
          </p>
        ))}
      </Companion>
    </>
  );
}

export function Dock(props: PlayProps<BugMatch>): JSX.Element {
  const advice = props.table.advice.value;
  const { lesson, moves_used, fireflies, guide, status } = props.snapshot.view;
  const line = guide || moves_used < 2 ? named(lesson) : fireflies ? t("Match four or more to free fireflies.") : "";
  const isFinale = status === "won" && props.snapshot.view.moves_left;
  return (
    <>
      <Strip text={isFinale ? t("Tap to skip.") : advice || line} />
      <RestartButton table={props.table} />
      <UndoButton {...props} />
      <HintButton table={props.table} />
    </>
  );
}

export function Result(props: PlayProps<BugMatch>): JSX.Element {
  const { view, context, finish } = props.snapshot;
  const { status, stars } = view;
  const pars = hasStars({ context }) ? view.pars : [];
  const par = pars[props.snapshot.stars_owned - 1];
  const won = status === "won";
  const isEased = stars > 0 && !pars.length && !context.practice;
  const nextStar = par ? t("Win in {par, plural, one {# move} other {# moves}} for another star.", { par }) : "";
  return (
    <CampaignResult
      {...props}
      title={won ? (stars === 3 ? t("Dazzling!") : t("All lit up!")) : t("Out of moves")}
      stars={pars.length || isEased ? stars : undefined}
      lead={won && finish ? sayResult(finish.result) : <Goals view={view} />}
      note={
        isEased && props.snapshot.stars_owned < 3
          ? t("More stars need the move limit.")
          : won
            ? nextStar
            : sayGoals(view)
      }
      instead={
        !won && (
          <Button
            icon="play"
            action="play-on"
            label={context.practice ? t("Play on") : t("Practise on")}
            onClick={() => props.table.carryOn({ relaxed: true })}
          />
        )
      }
    />
  );
}

export function Help(): JSX.Element {
  return (
    <>
      <ul class="steps">
        <li>
          <Picture name="dark" />
          {t("Swap two neighbours to line up three or more. The slots under them light up. Light them all to win.")}
        </li>
        <LessonItems lessons={LESSONS} Picture={Picture} />
        <li>
          <Picture name="firefly" />
          {t(
            "Near the end, match four to free one firefly, or five to free three. Each lights a slot, or helps an acorn down.",
          )}
        </li>
      </ul>
      <p class="note">{t("Swipe, or tap one bug and then the other. On a keyboard, use the arrow keys and Enter.")}</p>
    </>
  );
}

export function Settings(): JSX.Element {
  const { wiggle } = prefs.value;
  return <Switch label={t("Wiggle a swap when idle")} on={wiggle} set={(wiggle) => prefs.choose({ wiggle })} />;
}
