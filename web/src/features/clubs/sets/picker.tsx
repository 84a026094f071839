/** Choosing puzzles for a set or a race: levels, one of the player's own, a word list, or whatever a link opens. */

import "./sets.css";
import { GAMES } from "virtual:games";
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { WORD_LANGUAGES } from "../../../i18n/language.ts";
import { t } from "../../../i18n/messages.ts";
import { api, SyncError } from "../../../online/api.ts";
import { Field } from "../../../online/field.tsx";
import type { WordList } from "../../../online/routes.gen.ts";
import { useAnswer, useTask } from "../../../online/task.tsx";
import { busyUntil } from "../../../platform/busy.ts";
import { Levels } from "../../../storage/levels/levels.ts";
import { currentPlayer } from "../../../storage/player.ts";
import { Button } from "../../../ui/button.tsx";
import { Dialog } from "../../../ui/dialog.tsx";
import { Select } from "../../../ui/select.tsx";
import { Switch } from "../../../ui/settings-dialog.tsx";
import { gameOf } from "../games.ts";
import { LeftOutList, Pasted } from "../pasted.tsx";
import { type Picked, sayPuzzle } from "./words.ts";

/** A list is read once the typing has paused for so long. */
const PAUSE_MS = 300;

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

function ListChoice({ club, take }: { club: string; take: Take }): JSX.Element {
  const [text, setText] = useState("");
  const [spell, setSpell] = useState(true);
  const [chosen, setLanguage] = useState<string>();
  const ofClub = useAnswer("GET clubs/{club}", { club }).answer?.language;
  const language = chosen ?? ofClub;
  const [{ list, failure, of }, setRead] = useState<{ list?: WordList; failure?: SyncError; of?: string }>({});
  const asked = `${language} ${text}`;
  useEffect(() => {
    let isCurrent = true;
    const keep = (read: object) => isCurrent && setRead({ ...read, of: asked });
    const read = () =>
      api("POST clubs/{club}/word-list", { parameters: { club }, body: { text, language } }).then(
        (list) => keep({ list }),
        (failure) => keep({ failure }),
      );
    const timer = setTimeout(read, PAUSE_MS);
    return () => {
      isCurrent = false;
      clearTimeout(timer);
    };
  }, [asked]);
  const puzzle = of === asked && list?.puzzle;
  const add = () =>
    puzzle &&
    take([{ game: puzzle.game, options: { ...puzzle.options, ...(spell && { spell }) }, words: list.words.length }]);
  return (
    <>
      <Pasted
        id="word-list"
        label={t("Type a word, or paste a list, with or without clues")}
        rows={5}
        text={text}
        set={setText}
      />
      <div class="part" role="status">
        {failure && <p class="outcome failed">{failure.message}</p>}
        <ul class="read-words" translate={false} lang={language}>
          {list?.words.map(({ word, clue }) => (
            <li key={word}>
              {word} {clue && <small>{clue}</small>}
            </li>
          ))}
        </ul>
        <LeftOutList parts={list?.left_out ?? []} />
      </div>
      {language && (
        <Select
          label={t("Words in")}
          action="list-language"
          among={WORD_LANGUAGES}
          value={language}
          set={setLanguage}
        />
      )}
      <Switch label={t("Spell")} on={spell} set={setSpell} />
      <p class="note aside">
        {spell
          ? t("The player hears each word, or reads its clue, and types it.")
          : t("The player finds each word in six guesses.")}
      </p>
      <Button primary action="pick" label={t("Choose")} disabled={!puzzle} onClick={add} />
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
