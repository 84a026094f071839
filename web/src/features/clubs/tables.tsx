/** A club's week and its day. The server does all the counting. */

import { GAMES } from "virtual:games";
import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import { formatDate, formatDay, formatList, formatNumber, isolate } from "../../i18n/format.ts";
import { t } from "../../i18n/messages.ts";
import { api } from "../../online/api.ts";
import type { ClubDetails, Placed } from "../../online/routes.gen.ts";
import { useTask } from "../../online/task.tsx";
import { daysOn, useToday } from "../../platform/dates.ts";
import { gameAddress, queryFor } from "../../platform/site.ts";
import { Button, IconButton, LinkButton } from "../../ui/button.tsx";
import { Fit } from "../../ui/fit.tsx";
import { sayResult } from "../../ui/results.ts";
import { watch } from "./addresses.ts";
import { useFresh, useOwnId } from "./asking.ts";
import { Pending } from "./frame.tsx";
import { sayVariant } from "./games.ts";
import { named } from "./names.ts";
import { Podium, Row } from "./podium.tsx";

/** A game's table shows so many rows and the player's own, until all are asked for. */
const SHORT = 5;

export function Week({ club }: { club: ClubDetails }): JSX.Element {
  const [today, own] = [useToday(), useOwnId()];
  const [back, setBack] = useState(0);
  const parameters = { club: club.id, date: daysOn(today, -7 * back) };
  const { answer, failure } = useFresh("GET clubs/{club}/weeks/{date}", parameters, [
    club.members.length,
    club.language,
  ]);
  const dates = answer && t("{first} to {last}", { first: formatDay(answer.monday), last: formatDay(answer.sunday) });
  const totals = answer?.totals.map(named);
  const winners = totals?.filter(({ rank }) => back && rank === 1).map(({ name }) => isolate(name)) ?? [];
  const placings = totals?.map((total) => ({
    ...total,
    figure: t("{score, plural, one {# point} other {# points}}", { score: total.points }),
  }));
  return (
    <section class="panel week">
      <Stepper
        name="week"
        title={[t("This week"), t("Last week")][back] ?? t("{weeks, plural, other {# weeks ago}}", { weeks: back })}
        labels={[t("The week before"), t("The week after")]}
        back={back}
        isFirst={!answer || answer.monday <= club.first_day}
        go={setBack}
      >
        {dates}
      </Stepper>
      {!placings ? (
        <Pending failure={failure} />
      ) : (
        <>
          <Podium placings={placings} own={own} crowned={back > 0} />
          <p class="note" role="status">
            {winners.length
              ? t("{count, plural, one {Winner: {names}} other {Joint winners: {names}}}", {
                  count: winners.length,
                  names: formatList(winners),
                })
              : back
                ? t("Nobody played that week.")
                : t("In each daily, the best three wins get 5, 3 and 2 points, and any other finish gets 1.")}
          </p>
        </>
      )}
    </section>
  );
}

export function Day({ club }: { club: ClubDetails }): JSX.Element {
  const today = useToday();
  // Back from a replay comes to the day that it was opened from.
  const [back, setBack] = useState<number>(history.state?.daysBack ?? 0);
  const date = daysOn(today, -back);
  const { answer, failure } = useFresh("GET clubs/{club}/days/{date}", { club: club.id, date }, [
    club.members.length,
    club.language,
  ]);
  return (
    <section class="panel day">
      <Stepper
        name="day"
        title={[t("Today"), t("Yesterday")][back] ?? formatDate(date, { weekday: "long" })}
        labels={[t("The day before"), t("The day after")]}
        back={back}
        isFirst={date <= club.first_day}
        go={(daysBack) => {
          history.replaceState({ ...history.state, daysBack }, "");
          setBack(daysBack);
        }}
      >
        {formatDay(date)}
      </Stepper>
      {!answer && <Pending failure={failure} />}
      {answer &&
        GAMES.map((game) => (
          <GameTable
            key={`${date} ${game.id}`}
            club={club.id}
            date={date}
            game={game}
            rows={answer.games[game.id]?.map(named) ?? []}
            puzzle={answer.puzzles[game.id] ?? {}}
            mayWatch={answer.may_watch.includes(game.id)}
          />
        ))}
    </section>
  );
}

interface StepperProps {
  name: string;
  title: string;
  labels: [earlier: string, later: string];
  /** How many steps from the present it stands. */
  back: number;
  isFirst: boolean;
  go(back: number): void;
  children: ComponentChildren;
}

function Stepper({ name, title, labels, back, isFirst, go, children }: StepperProps): JSX.Element {
  return (
    <header class="stepper">
      <IconButton
        icon="back"
        action={`${name}-before`}
        label={labels[0]}
        repeats
        disabled={isFirst}
        onClick={() => go(back + 1)}
      />
      <h2>
        {title} <small>{children}</small>
      </h2>
      <IconButton
        icon="onward"
        action={`${name}-after`}
        label={labels[1]}
        repeats
        disabled={!back}
        onClick={() => go(back - 1)}
      />
    </header>
  );
}

interface GameTableProps {
  club: string;
  date: string;
  game: (typeof GAMES)[number];
  rows: Placed[];
  puzzle: object;
  mayWatch: boolean;
}

function GameTable({ club, date, game, rows, puzzle, mayWatch }: GameTableProps): JSX.Element {
  const own = useOwnId();
  const isToday = date === useToday();
  const [isWhole, setWhole] = useState(false);
  const [run, outcome] = useTask();
  const shown = rows.filter(({ player }, n) => isWhole || rows.length <= SHORT + 1 || n < SHORT || player === own);
  const variant = sayVariant(game.id, puzzle);
  const replay = ({ player, name }: Placed) =>
    run(async () => {
      const parameters = { club, date, game: game.id, player };
      return watch(await api("GET clubs/{club}/days/{date}/{game}/{player}", { parameters }), name, { club });
    });
  return (
    <section class="game-table" data-game={game.id} aria-label={game.title()}>
      <header>
        <img src={game.art} alt="" />
        <h3>
          <Fit text={game.title()} />
          {variant && <small>{variant}</small>}
          {!mayWatch && <small>{rows.length ? t("Finish it to watch their games.") : t("Nobody yet.")}</small>}
        </h3>
        {!mayWatch && (
          <LinkButton
            action="play"
            label={isToday ? t("Play") : t("Practise")}
            href={`${gameAddress(game.id)}${queryFor(puzzle)}`}
          />
        )}
      </header>
      <ol class="placings">
        {shown.map((row) => (
          <Row key={row.player} placing={{ ...row, figure: sayFinish(row) }} own={own} medal={row.points > 1}>
            <b
              class="points"
              role="img"
              aria-label={t("{score, plural, one {# point} other {# points}}", { score: row.points })}
            >
              {formatNumber(row.points, { signDisplay: "always" })}
            </b>
            {mayWatch && (
              <IconButton
                disabled={row.former}
                icon="play"
                action="watch"
                label={t("Watch {name}", { name: isolate(row.name) })}
                onClick={() => replay(row)}
              />
            )}
          </Row>
        ))}
      </ol>
      {outcome}
      {shown.length < rows.length && (
        <Button
          action="all"
          label={t("Show all {count, number}", { count: rows.length })}
          onClick={() => setWhole(true)}
        />
      )}
    </section>
  );
}

function sayFinish({ result, aided }: Placed): string {
  if (!result.won) return t("lost");
  return aided ? t("{result}, with help", { result: sayResult(result) }) : sayResult(result);
}
