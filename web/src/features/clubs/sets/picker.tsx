/** Choosing puzzles for a set or a race: levels, one of the player's own, a word list, or whatever a link opens. */

import "./sets.css";
import { GAMES } from "virtual:games";
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { t } from "../../../i18n/messages.ts";
import { SyncError } from "../../../online/api.ts";
import { Field } from "../../../online/field.tsx";
import { useTask } from "../../../online/task.tsx";
import { busyUntil } from "../../../platform/busy.ts";
import { Levels } from "../../../storage/levels/levels.ts";
import { currentPlayer } from "../../../storage/player.ts";
import { Button } from "../../../ui/button.tsx";
import { Dialog } from "../../../ui/dialog.tsx";
import { gameOf } from "../games.ts";
import { ListChoice } from "./list-choice.tsx";
import { type Picked, sayPuzzle } from "./words.ts";

type Take = (picked: Picked[]) => void;

export function PuzzlePicker(props: { club: string; most?: number; take: Take; onClose(): void }): JSX.Element {
  const { club, most = 1, onClose } = props;
  const [chosen, choose] = useState<string>();
  const game = GAMES.find(({ id }) => id === chosen);
  function take(picked: Picked[]): void {
    onClose();
    props.take(picked);
  }
  const nameOf = ({ first, title }: (typeof GAMES)[number]) => (first ? title() : t("Word list"));
  return (
    <Dialog
      key={chosen}
      title={game ? nameOf(game) : t("Choose the puzzle")}
      onClose={() => (chosen ? choose(undefined) : onClose())}
    >
      {game?.first && <LevelChoice game={game.id} most={most} take={take} />}
      {game && !game.first && <ListChoice club={club} take={take} />}
      {!game && (
        <>
          <div class="race-games tall">
            {GAMES.map((own) => (
              <button key={own.id} type="button" data-pick={own.id} onClick={() => choose(own.id)}>
                <img src={own.art} alt="" />
                {nameOf(own)}
              </button>
            ))}
          </div>
          <LinkChoice take={take} />
        </>
      )}
    </Dialog>
  );
}

function LevelChoice({ game, most, take }: { game: string; most: number; take: Take }): JSX.Element {
  const [[from, to], setRange] = useState(["1", ""]);
  const [own, setOwn] = useState<Picked[]>([]);
  useEffect(() => {
    // Only a level that has been shared has its proof.
    const loading = new Levels(currentPlayer, game).all();
    busyUntil(
      loading.then((levels = []) => setOwn(levels.flatMap(({ link }) => (link?.proof ? fromOptions(game, link) : [])))),
    );
  }, [game]);
  const [first, last] = [Number(from), Number(to || from)];
  const isSound =
    Number.isInteger(first) && Number.isInteger(last) && first > 0 && last >= first && last - first < most;
  const add = () => take(Array.from({ length: last - first + 1 }, (_, n) => ({ game, options: { level: first + n } })));
  return (
    <>
      <div class="part level-range">
        <label>
          {t("Level", {}, "picker.level")}
          <input
            id="level-from"
            type="number"
            min={1}
            value={from}
            onInput={({ currentTarget }) => setRange([currentTarget.value, to])}
          />
        </label>
        {most > 1 && (
          <label>
            {t("Up to level")}
            <input
              id="level-to"
              type="number"
              min={first}
              max={first + most - 1}
              placeholder={from}
              value={to}
              onInput={({ currentTarget }) => setRange([from, currentTarget.value])}
            />
          </label>
        )}
      </div>
      {most > 1 && last - first >= most && (
        <p class="note" role="status">
          {t("This set has room for {most, number} more.", { most })}
        </p>
      )}
      <Button primary action="pick" label={t("Choose")} disabled={!isSound} onClick={add} />
      {own.length > 0 && (
        <section class="part">
          <h3>{t("My levels")}</h3>
          {own.map((level, n) => (
            <Button key={n} action="pick-own" label={sayPuzzle(level)} onClick={() => take([level])} />
          ))}
        </section>
      )}
    </>
  );
}

function LinkChoice({ take }: { take: Take }): JSX.Element {
  const [typed, setTyped] = useState("");
  const [run, outcome] = useTask();
  const add = () =>
    run(async () => {
      const [, game = "", query] = /([\w-]+)\/\?([^\s#]+)/.exec(typed) ?? [];
      if (!gameOf(game).id) throw new SyncError(t("that is no link to a puzzle"));
      take([fromOptions(game, Object.fromEntries(new URLSearchParams(query)))]);
      return "";
    });
  return (
    <div class="part">
      <Field id="puzzle-link" label={t("Or paste a puzzle’s link")} value={typed} onInput={setTyped} onEnter={add}>
        <Button action="pick-link" label={t("Choose")} disabled={!typed.trim()} onClick={add} />
      </Field>
      {outcome}
    </div>
  );
}

/** A damaged design is named by the server, when it is given. */
function fromOptions(game: string, options: Picked["options"]): Picked {
  try {
    return { game, options, name: String(JSON.parse(String(options.design)).name ?? "") };
  } catch {
    return { game, options };
  }
}
