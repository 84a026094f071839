import type { ComponentChildren, JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import type { Options } from "../../../bridge/types.ts";
import { Archive } from "../../../features/journal/archive.tsx";
import { formatNumber } from "../../../i18n/format.ts";
import { sentences, t } from "../../../i18n/messages.ts";
import { isoDate } from "../../../platform/dates.ts";
import type { PlayProps } from "../../../play/screens.ts";
import { Button } from "../../../ui/button.tsx";
import { Dialog } from "../../../ui/dialog.tsx";
import { DAILY_MARKS, dailyState } from "../../../ui/results.ts";
import { inOwnLanguage, LENGTHS, MODES, prefs, reportOn, VOCABULARIES } from "../prefs.ts";
import type { Wordling } from "../types.gen.ts";
import { modeName } from "../words.ts";
import { Choice } from "./choice.tsx";
import { WordLanguage } from "./help.tsx";
import { Later } from "./later.tsx";
import { StatsButton } from "./stats.tsx";

const loadMaker = () => import("./maker.tsx").then(({ Maker }) => Maker);

function explainMode(mode: string): string {
  if (mode === "hard") return t("Correct letters stay, and found ones must be used.");
  return mode === "strict" ? t("Every guess must fit every clue so far.") : t("Any word may be guessed.");
}

function vocabularyName(vocabulary: string): string {
  return t("{vocabulary, select, common {common} wider {wider} other {all}}", { vocabulary });
}

/** That date's daily, or unlimited play, as the player likes them. The rules give a daily the player's mode. */
export function puzzleFor(date: string | undefined): Options {
  const { length, unlimitedLength, mode, vocabulary } = prefs.value;
  const options: Options = date ? { daily: date, length } : { length: unlimitedLength ?? length, vocabulary, mode };
  return { ...options, ...inOwnLanguage() };
}

/** The daily's length is a choice of its own, because each length has its own streak. */
function chooseLength(ofDaily: boolean, chosen: number): void {
  const { length, unlimitedLength } = prefs.value;
  prefs.choose(ofDaily ? { length: chosen, unlimitedLength: unlimitedLength ?? length } : { unlimitedLength: chosen });
}

/** `children` are the buttons for which a result has no room. */
export function PuzzlesButton(props: PlayProps<Wordling> & { children?: ComponentChildren }): JSX.Element {
  const { table, snapshot } = props;
  const [page, setPage] = useState<"puzzles" | "archive" | "maker" | null>(null);
  const { length, mode } = prefs.value;
  const modeBefore = useRef(mode);
  const report = reportOn(table.report.value, length, inOwnLanguage().language);
  function open(date?: string): void {
    setPage(null);
    table.go(puzzleFor(date));
  }
  /** A game that has not begun takes the mode that has been chosen. */
  function close(): void {
    setPage(null);
    if (mode !== modeBefore.current && !snapshot.begun) table.go({ ...table.router.query, mode });
    modeBefore.current = mode;
  }
  function show(): void {
    modeBefore.current = mode;
    setPage("puzzles");
  }
  const past = t("Past days: {length, plural, one {# letter} other {# letters}}", { length });
  return (
    <>
      <Button icon="calendar" action="puzzles" label={t("Puzzles")} onClick={show} />
      {page && (
        <Dialog title={t("Puzzles")} onClose={close}>
          <Button primary icon="play" action="free" label={t("Play unlimited")} onClick={() => open()} />
          <Button
            icon={DAILY_MARKS[dailyState(report, isoDate())] ?? "flame"}
            action="daily"
            label={t("Today’s word")}
            onClick={() => open(isoDate())}
          />
          <Button icon="calendar" action="archive" label={past} onClick={() => setPage("archive")} />
          <Button icon="plus" action="make" label={t("Make a puzzle")} onClick={() => setPage("maker")} />
          {(snapshot.begun || snapshot.view.made) && <StatsButton {...props} />}
          {props.children}
          <WordLanguage />
          <Ways {...props} />
        </Dialog>
      )}
      {page === "archive" && (
        <Dialog title={past} onClose={() => setPage("puzzles")}>
          <Archive report={report} open={open} />
        </Dialog>
      )}
      {page === "maker" && <Later load={loadMaker} table={table} onClose={() => setPage("puzzles")} />}
    </>
  );
}

/** Length, mode and vocabulary, folded away until they are wanted. */
function Ways({ table, snapshot }: PlayProps<Wordling>): JSX.Element {
  const { length, unlimitedLength, mode, vocabulary } = prefs.value;
  const suggested = reportOn(table.report.value, unlimitedLength ?? length, inOwnLanguage().language)?.suggested;
  const fixed = snapshot.view.status === "playing" && snapshot.begun && snapshot.view.mode !== mode;
  const lengths = { among: LENGTHS, caption: formatNumber };
  return (
    <details class="ways-to-play">
      <summary data-action="ways">{t("Length and difficulty")}</summary>
      <div class="field">
        {t("Mode")}
        <Choice
          label={t("Mode")}
          among={MODES}
          caption={modeName}
          value={mode}
          set={(mode) => prefs.choose({ mode })}
        />
        <p class="note">{sentences(explainMode(mode), fixed && t("A game that has begun keeps its mode."))}</p>
        {t("Daily")}
        <Choice {...lengths} label={t("Length of the daily")} value={length} set={(n) => chooseLength(true, n)} />
        {t("Unlimited")}
        <Choice
          {...lengths}
          label={t("Length of unlimited play")}
          value={unlimitedLength ?? length}
          set={(n) => chooseLength(false, n)}
        />
        {t("Words")}
        <Choice
          label={t("Vocabulary of unlimited play")}
          among={VOCABULARIES}
          caption={vocabularyName}
          value={vocabulary}
          set={(vocabulary) => prefs.choose({ vocabulary })}
        />
        {suggested && suggested.vocabulary !== vocabulary && (
          <p class="note">{suggested.harder ? t("You are ready for rarer words.") : t("Easier words may suit you.")}</p>
        )}
      </div>
    </details>
  );
}
