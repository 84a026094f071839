import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { formatClock } from "../../../i18n/format.ts";
import { t } from "../../../i18n/messages.ts";
import { isoDate } from "../../../platform/dates.ts";
import { ChallengeButton, isToSend, RematchButton, Versus } from "../../../play/challenge.tsx";
import { DailyOnward } from "../../../play/daily-onward.tsx";
import { Choices, ResultCard } from "../../../play/result.tsx";
import type { PlayProps } from "../../../play/screens.ts";
import { Button } from "../../../ui/button.tsx";
import { Icon } from "../../../ui/icons.tsx";
import { Outlet } from "../../../ui/outlet.tsx";
import { reportOn } from "../prefs.ts";
import type { Wordling } from "../types.gen.ts";
import { shareText, shown } from "../words.ts";
import { Later } from "./later.tsx";
import { Meaning } from "./meaning.tsx";
import { PuzzlesButton, puzzleFor } from "./puzzles.tsx";

const loadListEnd = () => import("./list-end.tsx").then(({ ListEnd }) => ListEnd);

const spelled = (options = {}) => String(Object.entries(options).sort());

/** Lies over the keyboard, so that the grid stays in view. */
export function Result(props: PlayProps<Wordling>): JSX.Element {
  const { table, snapshot } = props;
  const { view, record, context, finish } = snapshot;
  const own = reportOn(table.report.value, view.length, view.language);
  const daily = record.options.daily;
  const [won, word] = [view.status === "won", view.answer ?? ""];
  const streak = context.practice ? 0 : (own?.[daily ? "daily" : "unlimited"].streak ?? 0);
  const isListOver = view.made && view.made.turn === view.made.turns;
  const list = view.made?.words;
  const known = table.report.value?.lists.find(({ link }) => spelled(link) === spelled(finish?.link))?.known ?? [];
  const hasMissed = isListOver && Boolean(finish?.next?.secret);
  const words = (link: string) => shareText(snapshot, link);
  const review = <Button icon="review" action="review" label={t("Review")} onClick={() => table.review()} />;
  const title =
    won && view.made?.say
      ? t("{word} is right!", { word: shown(word, view) })
      : won
        ? t("Found in {guesses, plural, one {# guess} other {# guesses}}!", { guesses: view.board.length })
        : t("The word was {word}", { word: shown(word, view) });
  return (
    <ResultCard title={title} won={won}>
      <div class="after">
        {streak > 0 && (
          <p class="streak">
            <Icon name="flame" />
            {t("Streak {streak, number}", { streak })}
          </p>
        )}
        <Versus snapshot={snapshot} />
        <Outlet name="ClubPlace" key={record.id} record={record} />
        {daily === isoDate() && <Countdown day={isoDate()} />}
        {list && (
          <p class="summed">
            {t("{right, number} of {words, number} words right", {
              right: known.filter(Boolean).length,
              words: list.length,
            })}
          </p>
        )}
        {list && <Later load={loadListEnd} words={list} known={known} language={view.language} />}
        {!view.language && !list && <Meaning word={word} />}
      </div>
      <Choices table={table}>
        {daily ? (
          <>
            {!won && <DailyOnward {...props} primary />}
            <ChallengeButton title={table.game.title()} primary={won} snapshot={snapshot} words={words} />
            {won && <DailyOnward {...props} primary={false} />}
          </>
        ) : (
          <>
            {isToSend(snapshot) && (
              <ChallengeButton title={table.game.title()} primary snapshot={snapshot} words={words} />
            )}
            <Button
              primary={!isToSend(snapshot)}
              icon="next"
              action="next"
              label={hasMissed ? t("The missed words again") : isListOver ? t("Play unlimited") : t("Next word")}
              onClick={() => table.go(isListOver && !hasMissed ? puzzleFor(undefined) : (finish?.next ?? {}))}
            />
            {!isToSend(snapshot) && <ChallengeButton title={table.game.title()} snapshot={snapshot} words={words} />}
          </>
        )}
        {finish?.rematch ? (
          <RematchButton {...props} />
        ) : list ? (
          <Button
            icon="restart"
            action="restart"
            label={t("Again")}
            onClick={() => table.go({ ...finish?.link, turn: 1 })}
          />
        ) : (
          review
        )}
        <PuzzlesButton {...props}>{(finish?.rematch || list) && review}</PuzzlesButton>
      </Choices>
    </ResultCard>
  );
}

/** The time to the player's next midnight, which is not always 24 hours after the last. */
function Countdown({ day }: { day: string }): JSX.Element | null {
  const [now, setNow] = useState(() => new Date());
  useEffect(() => {
    const timer = setInterval(() => setNow(new Date()), 1000);
    return () => clearInterval(timer);
  }, []);
  if (isoDate(now) !== day) return null;
  const midnight = new Date(now.getFullYear(), now.getMonth(), now.getDate() + 1);
  const seconds = Math.ceil((midnight.getTime() - now.getTime()) / 1000);
  return <p role="timer">{t("New word in {time}", { time: formatClock(seconds, true) })}</p>;
}
