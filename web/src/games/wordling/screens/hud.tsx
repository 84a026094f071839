import type { JSX } from "preact";
import { ownNameOf } from "../../../i18n/format.ts";
import { ENGLISH } from "../../../i18n/language.ts";
import { t } from "../../../i18n/messages.ts";
import { HintButton } from "../../../play/hud.tsx";
import type { PlayProps } from "../../../play/screens.ts";
import { wordLanguage } from "../../../storage/language.ts";
import { isNewcomer } from "../prefs.ts";
import type { Wordling } from "../types.gen.ts";
import { Legend } from "./help.tsx";
import { PuzzlesButton } from "./puzzles.tsx";
import { StatsButton } from "./stats.tsx";

/** Above the grid is a made puzzle's clue, and the words' language if it is not the player's own. */
export function Hud({ table, snapshot: { view, context } }: PlayProps<Wordling>): JSX.Element {
  const [clue, language] = [view.made?.clue, view.language ?? ENGLISH];
  const isForeign = language !== wordLanguage();
  const isFirstRow = view.board.length === 1 && view.status === "playing" && isNewcomer(table.report.value);
  return (
    <>
      {isFirstRow && !context.race && !table.advice.value && <Legend />}
      <p class="clue" hidden={!clue && !isForeign}>
        {isForeign && (
          <span>
            <b>{t("Words in")}</b> <bdi translate={false}>{ownNameOf(language)}</bdi>
          </span>
        )}
        {clue && (
          <span>
            <b>{t("Clue")}</b> <bdi translate={false}>{clue}</bdi>
          </span>
        )}
      </p>
    </>
  );
}

export function Dock(props: PlayProps<Wordling>): JSX.Element {
  const advice = props.table.advice.value;
  if (props.snapshot.context.race) return <p class="race-line">{advice}</p>;
  return (
    <>
      <PuzzlesButton {...props} />
      <StatsButton {...props} />
      <HintButton table={props.table} />
    </>
  );
}
