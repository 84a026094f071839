import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Options } from "../engine/types.ts";
import { queryFor } from "../shell/address.ts";
import { isoDate, spokenDate } from "../shell/host.ts";
import { Icon } from "../shell/icons.tsx";
import { count } from "../shell/messages.ts";
import { useStore } from "../shell/store.ts";
import { GAMES } from "./games.ts";
import { history } from "./history.ts";

/** The player's date, which changes at midnight and on a journey. */
function useToday(): string {
  const [today, setToday] = useState(isoDate);
  useEffect(() => {
    const timer = setInterval(() => setToday(isoDate()), 1000);
    return () => clearInterval(timer);
  }, []);
  return today;
}

export function Today(): JSX.Element {
  const today = useToday();
  const { reports, habit } = useStore(history);
  const streak = habit && today <= habit.until ? habit.streak : 0;
  const results = GAMES.map(({ id }) => reports[id]?.days?.[today]);
  const done = results.filter((won) => won !== undefined).length;
  return (
    <section class="today" aria-labelledby="today">
      <header>
        <div>
          <h2 id="today">{done === GAMES.length ? "All done for today!" : "Today’s puzzles"}</h2>
          <p>
            {spokenDate(today, { weekday: "short", day: "numeric", month: "short" })} · {done} of {GAMES.length} done
          </p>
        </div>
        <p class={streak ? "streak lit" : "streak"} data-streak={streak}>
          <Icon name="flame" />
          <b>{streak}</b>
          <small>{habit && habit.best_streak > streak ? `streak, best ${habit.best_streak}` : "day streak"}</small>
        </p>
      </header>
      <ul>
        {GAMES.map(({ id, title, short, art, likes }, n) => {
          const won = results[n];
          const state = won === undefined ? "open" : won ? "won" : "lost";
          return (
            <li key={id}>
              <a
                href={`${id}/${queryFor({ daily: today, ...likes?.() })}`}
                data-daily={id}
                data-result={state}
                aria-label={`${short}: today’s ${title}${won === undefined ? "" : `, ${state}`}`}
              >
                <img src={art} alt="" />
                {won !== undefined && <Icon name={won ? "check" : "close"} />}
                {short}
              </a>
            </li>
          );
        })}
      </ul>
    </section>
  );
}

export function Continue(): JSX.Element | null {
  const { underway } = useStore(history);
  if (!underway.length) return null;
  return (
    <section class="continue" aria-labelledby="continue">
      <h2 id="continue">Continue</h2>
      {underway.map(([slot, { record }]) => {
        const game = GAMES.find(({ id }) => id === record.game);
        return (
          game && (
            <a key={slot} href={`${game.id}/${queryOf(slot)}`} data-continue={game.id}>
              <img src={game.art} alt="" />
              <span>
                {game.title}
                <small>
                  {nameOf(record.options)}
                  {record.practice && ", practice"} · {count(record.moves?.length ?? 0, "move")}
                </small>
              </span>
              <Icon name="onward" />
            </a>
          )
        );
      })}
    </section>
  );
}

/** A slot is spelled like a query, but escapes only "%" and "&". */
function queryOf(slot: string): string {
  return `?${new URLSearchParams(slot.slice(slot.indexOf("?") + 1).replaceAll("+", "%2B"))}`;
}

function nameOf({ daily, level, classic, board, length }: Options): string {
  if (daily) return `Daily, ${spokenDate(String(daily), { day: "numeric", month: "short" })}`;
  return classic ? "Classic" : board ? "Own board" : level ? `Level ${level}` : `${length} letters`;
}
