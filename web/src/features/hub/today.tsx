import { GAMES } from "virtual:games";
import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import type { Options } from "../../bridge/types.ts";
import { formatDate, formatDay, formatDetails, formatNumber } from "../../i18n/format.ts";
import { sentences, t } from "../../i18n/messages.ts";
import { daysOn, useToday } from "../../platform/dates.ts";
import { queryFor } from "../../platform/site.ts";
import { Button, LinkButton } from "../../ui/button.tsx";
import { Icon } from "../../ui/icons.tsx";
import type { ListedGame } from "../../ui/listing.ts";
import { DAILY_MARKS, type DailyState } from "../../ui/results.ts";
import { overview } from "./overview.ts";
import { roundOf, SUMMARY } from "./round.ts";
import { Summary } from "./summary.tsx";

function describeDaily(listed: ListedGame, state: DailyState): string {
  const [short, game] = [listed.short(), listed.title()];
  return {
    open: t("{short}: today’s {game}", { short, game }),
    won: t("{short}: today’s {game}, won", { short, game }),
    lost: t("{short}: today’s {game}, lost", { short, game }),
    used: t("{short}: today’s {game}, attempt used: practice only", { short, game }),
  }[state];
}

export function Today(): JSX.Element {
  const today = useToday();
  const known = overview.value;
  const { habit } = known;
  const streak = habit && today <= habit.until ? habit.streak : 0;
  const round = roundOf(known, today);
  const done = round.filter(({ state }) => state !== "open").length;
  const next = round.find(({ state }) => state === "open");
  const yesterday = daysOn(today, -1);
  const isYesterdayLatest = !done && roundOf(known, yesterday).some(({ state }) => state !== "open");
  // The date whose round is being summed up. It stays through midnight.
  const [summary, setSummary] = useState(() => location.hash === SUMMARY && (isYesterdayLatest ? yesterday : today));
  // A reload is not to open it again.
  useLayoutEffect(
    () => void (summary && history.replaceState(history.state, "", location.pathname + location.search)),
    [],
  );
  return (
    <section class="today" aria-labelledby="today">
      <header>
        <div>
          <h2 id="today">{done === GAMES.length ? t("All done for today!") : t("Today’s puzzles")}</h2>
          <p>
            {t("{date} · {done, number} of {games, number} done", {
              date: formatDate(today, { weekday: "short", day: "numeric", month: "short" }),
              done,
              games: GAMES.length,
            })}
          </p>
        </div>
        <p class={streak ? "streak lit" : "streak"} data-streak={streak}>
          <Icon name="flame" />
          <b>{formatNumber(streak)}</b>
          <small>
            {habit && habit.best_streak > streak
              ? t("streak, best {best, number}", { best: habit.best_streak })
              : t("{streak, plural, other {day streak}}", { streak })}
          </small>
        </p>
      </header>
      {streak > 0 && <RestDays dates={habit?.rest_days ?? []} today={today} />}
      <ul>
        {round.map(({ game, state, href }) => {
          const { id, short, art } = game;
          const mark = DAILY_MARKS[state];
          return (
            <li key={id}>
              <a href={href} data-daily={id} data-result={state} aria-label={describeDaily(game, state)}>
                <img src={art} alt="" />
                {mark && <Icon name={mark} />}
                {short()}
              </a>
            </li>
          );
        })}
      </ul>
      {!next ? (
        <Button icon="share" action="round" label={t("Your round")} onClick={() => setSummary(today)} />
      ) : isYesterdayLatest ? (
        <Button icon="share" action="round" label={t("Yesterday’s round")} onClick={() => setSummary(yesterday)} />
      ) : (
        done > 0 && (
          <LinkButton
            primary
            icon="next"
            action="next"
            label={t("Next: {game}", { game: next.game.short() })}
            href={next.href}
          />
        )
      )}
      {summary && <Summary round={roundOf(known, summary)} date={summary} onClose={() => setSummary(false)} />}
    </section>
  );
}

/** `dates` are those that the player's rest days cover. Any that has gone by was missed, and has spent one. */
function RestDays({ dates, today }: { dates: string[]; today: string }): JSX.Element | false {
  const held = dates.filter((date) => date >= today).length;
  return (
    dates.length > 0 && (
      <p class="rest-days">
        <Icon name="moon" />
        {sentences(
          held < dates.length && t("A rest day kept your streak."),
          held > 0 && t("You have {days, plural, one {# rest day} other {# rest days}}.", { days: held }),
        )}
      </p>
    )
  );
}

export function Continue(): JSX.Element | null {
  const today = useToday();
  const { underway, reports } = overview.value;
  // A series is listed between two of its puzzles. In the middle of one, that game is.
  const isUnderway = (options: Options) =>
    underway.some(({ record }) => Object.keys(options).every((name) => record.options[name] === options[name]));
  const series = GAMES.flatMap((game) => (reports[game.id]?.unfinished ?? []).map((own) => ({ game, ...own })));
  const paused = series.filter(({ options }) => !isUnderway(options));
  if (!underway.length && !paused.length) return null;
  return (
    <section class="continue" aria-labelledby="continue">
      <h2 id="continue">{t("Continue")}</h2>
      {underway.map(({ slot, record, context }) => {
        const game = GAMES.find(({ id }) => id === record.game);
        if (!game) return null;
        const until = context?.counts_until ?? today;
        const isPractice = record.practice || context?.practice || until < today;
        const isLastDay = !isPractice && context?.counts_until === today;
        const puzzle = formatDetails([
          isLastDay ? t("Finish yesterday’s daily") : context?.rematch ? t("Rematch") : nameOf(game, record.options),
          game.variantOf?.(record.options) ?? "",
        ]);
        const moves = record.moves?.length ?? 0;
        return (
          <a key={slot} href={`${game.id}/${queryOf(slot)}`} data-continue={game.id}>
            <img src={game.art} alt="" />
            <span>
              {game.title()}
              <small>
                {isPractice
                  ? t("{puzzle}, practice · {moves, plural, one {# move} other {# moves}}", { puzzle, moves })
                  : t("{puzzle} · {moves, plural, one {# move} other {# moves}}", { puzzle, moves })}
              </small>
            </span>
            <Icon name="onward" />
          </a>
        );
      })}
      {paused.map(({ game, options, done, count }) => (
        <a key={queryFor(options)} href={`${game.id}/${queryFor(options)}`} data-continue={game.id}>
          <img src={game.art} alt="" />
          <span>
            {game.title()}
            <small>
              {t("{puzzle} · {done, number} of {count, number} done", { puzzle: nameOf(game, options), done, count })}
            </small>
          </span>
          <Icon name="onward" />
        </a>
      ))}
    </section>
  );
}

/** A slot is spelled like a query, but escapes only "%" and "&". */
function queryOf(slot: string): string {
  return `?${new URLSearchParams(slot.slice(slot.indexOf("?") + 1).replaceAll("+", "%2B"))}`;
}

function nameOf(game: ListedGame, options: Options): string {
  const { daily, level, classic } = options;
  if (daily) return t("Daily, {date}", { date: formatDay(String(daily)) });
  if (classic) return t("Classic");
  return level ? t("Level {level, number}", { level: Number(level) }) : (game.nameOf?.(options) ?? t("Own board"));
}
