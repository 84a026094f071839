/** Writing a word list for a set or a race. The server reads it. */

import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { ENGLISH, WORD_LANGUAGES } from "../../../i18n/language.ts";
import { t } from "../../../i18n/messages.ts";
import { api, type SyncError } from "../../../online/api.ts";
import type { WordList } from "../../../online/routes.gen.ts";
import { useAnswer } from "../../../online/task.tsx";
import { Button } from "../../../ui/button.tsx";
import { Select } from "../../../ui/select.tsx";
import { Switch } from "../../../ui/settings-dialog.tsx";
import { LeftOutList, Pasted } from "../pasted.tsx";
import type { Picked } from "./words.ts";

/** A list is read once the typing has paused for so long. */
const PAUSE_MS = 300;

/** What has been typed of a new list, in case its dialog is closed by accident. */
let draft = "";

export function ListChoice({
  club,
  from,
  take,
}: {
  club: string;
  from?: Picked;
  take(picked: Picked[]): void;
}): JSX.Element {
  const [text, setText] = useState(from?.text ?? draft);
  useEffect(() => {
    if (!from) draft = text;
  }, [text]);
  const [spell, setSpell] = useState(!from || Boolean(from.options.spell));
  const [chosen, setLanguage] = useState(from && String(from.options.language ?? ENGLISH));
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
  function add(): void {
    if (!puzzle) return;
    draft = "";
    take([
      { game: puzzle.game, options: { ...puzzle.options, ...(spell && { spell }) }, words: list.words.length, text },
    ]);
  }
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
