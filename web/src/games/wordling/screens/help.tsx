import packs from "virtual:python/wordling";
import type { JSX } from "preact";
import { WORD_LANGUAGES } from "../../../i18n/language.ts";
import { t } from "../../../i18n/messages.ts";
import { isoDate } from "../../../platform/dates.ts";
import { queryFor } from "../../../platform/site.ts";
import { languages, wordLanguage } from "../../../storage/language.ts";
import { settings } from "../../../storage/settings.ts";
import { LanguagePicker } from "../../../ui/language-picker.tsx";
import { Select } from "../../../ui/select.tsx";
import { Switch } from "../../../ui/settings-dialog.tsx";
import { LAYOUTS } from "../board/keyboards.ts";
import { lookOf, type Mark, SIGNS } from "../board/palette.ts";
import { inOwnLanguage, likelyLanguage, packName, prefs } from "../prefs.ts";

export function Help(): JSX.Element {
  const letters = sayLetters(likelyLanguage());
  // These three look the same in every alphabet here.
  const examples: [Mark, letter: string, meaning: string][] = [
    ["c", "A", t("is in the word, in this very place.")],
    ["p", "O", t("is in the word, but somewhere else.")],
    ["a", "K", t("is not in the word, or not that many times.")],
  ];
  return (
    <>
      <p>{t("Find the hidden word in six guesses. Each guess turns its tiles into clues.")}</p>
      <ul class="steps">
        {examples.map(([mark, letter, meaning]) => (
          <li key={mark}>
            <Sample mark={mark} letter={letter} />
            {meaning}
          </li>
        ))}
      </ul>
      {letters && <p>{letters}</p>}
      <p>{t("To leave a blank while you think, press Space or tap a tile of your row.")}</p>
      <p class="note">{t("A word that is refused costs no guess. There is a new word every day at midnight.")}</p>
    </>
  );
}

function Sample({ mark, letter }: { mark: Mark; letter?: string }): JSX.Element {
  return (
    <span class="sample" style={{ background: lookOf(mark).fill, color: lookOf(mark).ink }}>
      {letter}
      <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
        <path d={SIGNS[mark]} />
      </svg>
    </span>
  );
}

/** Lies over the empty rows after a newcomer's first guess, since pink can be taken for "wrong". */
export function Legend(): JSX.Element {
  const { green } = prefs.value;
  const meanings = { c: t("Right place"), p: t("Elsewhere"), a: t("Not in the word") };
  return (
    <aside class="legend" aria-label={t("What the marks mean")}>
      <ul>
        {Object.entries(meanings).map(([mark, meaning]) => (
          <li key={mark}>
            <Sample mark={mark as Mark} />
            {meaning}
          </li>
        ))}
      </ul>
      {!settings.value.plain && <Switch label={t("Green tiles")} on={green} set={(green) => prefs.choose({ green })} />}
    </aside>
  );
}

function sayLetters(language: string): string | undefined {
  const folded = t("Accents do not count, so type a word without them.");
  return {
    es: t("Accents do not count, but Ñ is a letter of its own."),
    fr: folded,
    de: t("Ä, Ö and Ü are letters of their own, and ß is written SS, on two tiles."),
    pt: t("Type a word without its accents or cedilla. They appear once it is accepted, and do not count."),
    it: folded,
    nl: t("Accents do not count, and IJ takes two tiles."),
    pl: t("Each letter of the keyboard’s top row is a letter of its own."),
    ru: t("The two dots over a letter do not count, so type a word without them."),
    tr: t("Letters with a dot, a hook or a curve are letters of their own."),
  }[language];
}

/** The page starts again on that language's daily, which has the service worker store its words. */
export function WordLanguage(): JSX.Element {
  function choose(words: string): void {
    languages.choose({ words });
    location.assign(location.pathname + queryFor({ daily: isoDate(), length: prefs.value.length, ...inOwnLanguage() }));
  }
  return (
    <LanguagePicker
      label={t("Words in")}
      action="word-language"
      among={WORD_LANGUAGES}
      value={wordLanguage()}
      fileOf={(words) => packs[packName(words, prefs.value.length)]}
      set={choose}
    />
  );
}

export function Settings(): JSX.Element {
  const { largeKeys, green, layout } = prefs.value;
  const nameOf = (own: string) => (own === "own" ? t("Usual") : own.toUpperCase());
  return (
    <>
      <WordLanguage />
      <Switch label={t("Green tiles")} on={green} set={(green) => prefs.choose({ green })} />
      <Switch label={t("Large keys")} on={largeKeys} set={(largeKeys) => prefs.choose({ largeKeys })} />
      {!largeKeys && (
        <Select
          label={t("Keyboard")}
          action="layout"
          among={LAYOUTS.filter((own) => wordLanguage() !== "ru" || ["own", "abc"].includes(own))}
          value={layout}
          set={(layout) => prefs.choose({ layout })}
          nameOf={nameOf}
        />
      )}
    </>
  );
}
