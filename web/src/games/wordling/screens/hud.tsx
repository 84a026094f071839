import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { ownNameOf } from "../../../i18n/format.ts";
import { ENGLISH } from "../../../i18n/language.ts";
import { t } from "../../../i18n/messages.ts";
import { IS_EMBEDDED } from "../../../platform/site.ts";
import { HintButton } from "../../../play/hud.tsx";
import type { PlayProps } from "../../../play/screens.ts";
import { wordLanguage } from "../../../storage/language.ts";
import { Button } from "../../../ui/button.tsx";
import { Dialog } from "../../../ui/dialog.tsx";
import { isNewcomer } from "../prefs.ts";
import type { Wordling } from "../types.gen.ts";
import { Legend } from "./help.tsx";
import { Later } from "./later.tsx";
import { PuzzlesButton } from "./puzzles.tsx";
import { StatsButton } from "./stats.tsx";

const loadTeller = () => import("./teller.tsx").then(({ Teller }) => Teller);

/** Above the grid is a made puzzle's clue, and the words' language if it is not the player's own. */
export function Hud({ table, snapshot: { view, context, record, begun } }: PlayProps<Wordling>): JSX.Element {
  const [clue, language] = [view.made?.clue, view.language ?? ENGLISH];
  const isForeign = language !== wordLanguage();
  const isFirstRow = view.board.length === 1 && view.status === "playing" && isNewcomer(table.report.value);
  return (
    <>
      {isFirstRow && !context.race && !table.advice.value && <Legend />}
      {view.made?.say && view.status === "playing" && (
        <Later
          load={loadTeller}
          key={record.id}
          word={view.made.say}
          language={language}
          hasClue={Boolean(clue)}
          isNew={!begun}
        />
      )}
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
      {!IS_EMBEDDED && !props.snapshot.context.set && <PuzzlesButton {...props} />}
      {props.snapshot.begun || props.snapshot.view.made || IS_EMBEDDED ? (
        <GiveUp {...props} />
      ) : (
        <StatsButton {...props} />
      )}
      <HintButton table={props.table} />
    </>
  );
}

function GiveUp({ table, snapshot }: PlayProps<Wordling>): JSX.Element {
  const [isAsking, setAsking] = useState(false);
  const close = () => setAsking(false);
  function giveUp(): void {
    close();
    table.play("give-up");
  }
  return (
    <>
      <Button icon="flag" action="give-up" label={t("Give up")} onClick={() => setAsking(true)} />
      {isAsking && (
        <Dialog title={t("Give up?")} onClose={close}>
          <p>
            {snapshot.context.practice
              ? t("You will see the word.")
              : t("You will see the word, and the game counts as lost.")}
          </p>
          <Button primary action="decline" label={t("Play on")} onClick={close} />
          <Button action="confirm" label={t("Give up")} onClick={giveUp} />
        </Dialog>
      )}
    </>
  );
}
