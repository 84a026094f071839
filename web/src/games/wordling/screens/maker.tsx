/** Turns a word, a name or a spelling list into a link. The rules read the text, and the maker corrects what they read. */

import "./lists.css";
import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import type { Answer } from "../../../bridge/types.ts";
import { isolate } from "../../../i18n/format.ts";
import { WORD_LANGUAGES } from "../../../i18n/language.ts";
import { say, t } from "../../../i18n/messages.ts";
import { busyUntil } from "../../../platform/busy.ts";
import { gameAddress, queryToSend } from "../../../platform/site.ts";
import type { Table } from "../../../play/table.ts";
import { wordLanguage } from "../../../storage/language.ts";
import { currentPlayer } from "../../../storage/player.ts";
import { Button, IconButton } from "../../../ui/button.tsx";
import { Dialog } from "../../../ui/dialog.tsx";
import { EmbedButton } from "../../../ui/embed-button.tsx";
import { Select } from "../../../ui/select.tsx";
import { ShareButton } from "../../../ui/share.tsx";
import type { Wordling } from "../types.gen.ts";
import { Choice } from "./choice.tsx";

type Read = Answer<"compose">;
type Row = Read["words"][number];

const MOST_CLUE = 200;

/** It is kept as it is typed, so that closing loses nothing. */
const draft = currentPlayer.preferences("word-list", () => ({ text: "", language: wordLanguage(), spell: false }), {
  language: WORD_LANGUAGES,
});

export function Maker({ table, onClose }: { table: Table<Wordling>; onClose(): void }): JSX.Element {
  const { text, language, spell } = draft.value;
  const [read, setRead] = useState<Read | string>("");
  const [rows, setRows] = useState<Row[]>([]);
  /** What the pasted text had besides the rows, which are all that it holds once they have been changed. */
  const [dropped, setDropped] = useState<Read["left_out"]>([]);
  /** The text that the rows were last written as. Reading it back must not disturb a row that is half typed. */
  const written = useRef<string>(undefined);
  useEffect(() => {
    let isCurrent = true;
    const reading = table.compose(text, language).catch(() => t("That text could not be read."));
    busyUntil(
      reading.then((answer) => {
        if (!isCurrent) return;
        setRead(answer);
        if (text !== written.current) setRows(typeof answer === "string" ? [] : answer.words);
      }),
    );
    return () => {
      isCurrent = false;
    };
  }, [text, language]);

  function change(changed: Row[]): void {
    setRows(changed);
    if (text !== written.current) setDropped(left_out);
    written.current = changed.map(({ word, clue }) => `${word}\t${clue ?? ""}`).join("\n");
    draft.choose({ text: written.current });
  }

  const { options = null, words = [], left_out = [] } = typeof read === "string" ? {} : read;
  const leftOut = [...left_out, ...(text.trim() ? dropped : [])];
  const chosen = options && { ...(spell && { spell }), ...options };
  const link = chosen && gameAddress(table.game.id) + queryToSend(chosen);
  return (
    <Dialog title={t("Make a puzzle")} onClose={onClose}>
      <label class="entry">
        {t("Type a word, or paste a list, with or without clues")}
        <textarea
          name="words"
          rows={3}
          autoCapitalize="none"
          lang={language}
          value={text}
          onInput={({ currentTarget }) => draft.choose({ text: currentTarget.value })}
        />
      </label>
      <Select
        label={t("Words in")}
        action="list-language"
        among={WORD_LANGUAGES}
        value={language}
        set={(language) => {
          written.current = undefined;
          draft.choose({ language });
        }}
      />
      <div class="made" role="status">
        <p class="note">
          {typeof read === "string"
            ? read
            : text.trim() && t("{count, plural, one {# word} other {# words}} to find.", { count: words.length })}
        </p>
        {leftOut.length > 0 && (
          <ul class="left-out" aria-label={t("Left out")}>
            {leftOut.map(({ text, why }, n) => (
              <li key={n}>
                <b translate={false}>{text}</b> {t("is left out: {why}.", { why: say(why, table.bridge.english) })}
              </li>
            ))}
          </ul>
        )}
      </div>
      {rows.length > 0 && <Rows rows={rows} language={language} change={change} />}
      {link && (
        <>
          <Choice
            label={t("How it is played")}
            among={[false, true]}
            caption={(own) => (own ? t("Spell") : t("Guess", {}, "list.guess"))}
            value={spell}
            set={(spell) => draft.choose({ spell })}
          />
          <p class="note">
            {spell
              ? t("The player hears each word, or reads its clue, and types it.")
              : t("The player finds each word in six guesses.")}
          </p>
          <input
            class="link"
            aria-label={t("The link")}
            readOnly
            value={link}
            onFocus={(event) => event.currentTarget.select()}
          />
          <ShareButton primary label={t("Share the link")} text={t("I made you a Wordling: {link}", { link })} />
          <Button icon="play" action="try" label={t("Try it")} onClick={() => table.go({ ...chosen, turn: 1 })} />
          <EmbedButton game={table.game.id} name={table.game.title()} options={chosen} />
        </>
      )}
    </Dialog>
  );
}

function Rows({ rows, language, change }: { rows: Row[]; language: string; change(rows: Row[]): void }): JSX.Element {
  const list = useRef<HTMLOListElement>(null);
  const edit = (at: number, part: Partial<Row>) => change(rows.map((row, n) => (n === at ? { ...row, ...part } : row)));
  function raise(at: number): void {
    change(rows.map((row, n) => rows[n === at ? n - 1 : n === at - 1 ? at : n] ?? row));
    // The keyboard goes with its word.
    list.current?.querySelectorAll<HTMLElement>('[data-action="raise"]')[at - 1]?.focus();
  }
  return (
    <ol ref={list} class="list-rows entry">
      {rows.map(({ word, clue }, n) => (
        <li key={n}>
          <input
            name="word"
            aria-label={t("Word {turn, number} of {turns, number}", { turn: n + 1, turns: rows.length })}
            lang={language}
            autoCapitalize="none"
            autoComplete="off"
            value={word}
            onInput={({ currentTarget }) => edit(n, { word: currentTarget.value })}
          />
          <IconButton
            icon="up"
            action="raise"
            label={t("Move {word} up", { word: isolate(word) })}
            disabled={!n}
            onClick={() => raise(n)}
          />
          <IconButton
            icon="bin"
            action="remove"
            label={t("Delete {title}", { title: isolate(word) })}
            onClick={() => change(rows.filter((_, at) => at !== n))}
          />
          <input
            name="clue"
            aria-label={t("Clue for {word}", { word: isolate(word) })}
            placeholder={t("A clue, if you like")}
            lang={language}
            maxLength={MOST_CLUE}
            autoComplete="off"
            value={clue ?? ""}
            onInput={({ currentTarget }) => edit(n, { clue: currentTarget.value })}
          />
        </li>
      ))}
    </ol>
  );
}
