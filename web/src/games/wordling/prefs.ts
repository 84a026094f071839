import { ownNameOf } from "../../i18n/format.ts";
import { ENGLISH, WORD_LANGUAGES } from "../../i18n/language.ts";
import { wordLanguage } from "../../storage/language.ts";
import { currentPlayer } from "../../storage/player.ts";
import type { LengthReport, WordReport } from "./types.gen.ts";

export const LENGTHS = [4, 5, 6];
export const MODES = ["normal", "hard", "strict"];
export const VOCABULARIES = ["common", "wider", "all"];

export const prefs = currentPlayer.preferences(
  "wordling",
  () => ({
    /** The daily's. Unlimited play has the same until another is chosen for it. */
    length: 5,
    unlimitedLength: null as number | null,
    mode: "normal",
    vocabulary: "common",
    layout: "own",
    largeKeys: false,
    green: false,
  }),
  { length: LENGTHS, unlimitedLength: LENGTHS, mode: MODES, vocabulary: VOCABULARIES },
);

/** The options that put a puzzle in the language that the player has chosen for words. */
export function inOwnLanguage(): { language?: string } {
  return wordLanguage() === ENGLISH ? {} : { language: wordLanguage() };
}

/** The words' language is named wherever it is not the page's. */
export function nameIfForeign(language = ENGLISH): string | false {
  return !document.documentElement.lang.startsWith(language) && ownNameOf(language);
}

/** That of the page's address. It is only a guess, to start downloads early. */
export function likelyLanguage(): string {
  const given = location.search ? new URLSearchParams(location.search).get("language") : inOwnLanguage().language;
  return WORD_LANGUAGES.find((language) => language === given) ?? ENGLISH;
}

export function packName(language: string, length: number | string): string {
  return (language === ENGLISH ? "words" : language) + length;
}

/** What a report says of one language and length. */
export function reportOn(report: WordReport | null, length: number, language = ""): LengthReport | undefined {
  return report?.lengths[language + length] ?? report?.unplayed;
}

export function isNewcomer(report: WordReport | null): boolean {
  return Object.values(report?.lengths ?? {}).every(({ daily, unlimited }) => !daily.played && !unlimited.played);
}
