/** Each language's keyboard, and how its letters are drawn. Which words may be played is the rules' business. */

import { addLetters, ENGLISH } from "../../../i18n/language.ts";

const QWERTY = "qwertyuiop asdfghjkl zxcvbnm";
const ROWS: Record<string, string> = {
  en: QWERTY,
  es: "qwertyuiop asdfghjklñ zxcvbnm",
  fr: "azertyuiop qsdfghjklm wxcvbn",
  de: "qwertzuiopü asdfghjklöä yxcvbnm",
  pt: QWERTY,
  it: QWERTY,
  nl: QWERTY,
  pl: `ąćęłńóśźż ${QWERTY}`,
  ru: "йцукенгшщзхъ фывапролджэ ячсмитьбю",
  tr: "ertyuıopğü asdfghjklşi zcvbnmöç",
};
/** Letters that only an accepted word shows. */
const SHOWN: Record<string, string> = { pt: "áàâãçéêíóôõúü" };

export const LAYOUTS = ["own", "qwerty", "azerty", "qwertz", "abc"];
const LATIN: Record<string, string> = {
  qwerty: QWERTY,
  azerty: "azertyuiop qsdfghjklm wxcvbn",
  qwertz: "qwertzuiop asdfghjkl yxcvbnm",
};
/** A place in the row that is left open while the player thinks. */
export const BLANK = "_";

/** In another Latin layout, the letters that it lacks have a row of their own. Russian has only its own and "abc". */
export function rowsOf(language: string, layout = "own"): string[][] {
  const own = (ROWS[language] ?? QWERTY).split(" ").map((row) => [...row]);
  const letters = own.flat().sort(new Intl.Collator(language).compare);
  if (layout === "abc") return own.map((row) => letters.splice(0, row.length));
  const latin = letters.includes("a") && LATIN[layout];
  if (!latin) return own;
  const rows = latin.split(" ").map((row) => [...row].filter((letter) => letters.includes(letter)));
  return [letters.filter((letter) => !latin.includes(letter)), ...rows].filter((row) => row.length);
}

export function drawnLetters(language: string): string[] {
  return [...rowsOf(language).flat(), ...(SHOWN[language] ?? ""), BLANK];
}

/** Turkish has capitals of its own for i and ı. */
export function capitals(word: string, language = ENGLISH): string {
  return word.toLocaleUpperCase(language);
}

/** The board's letters are drawn into a texture, so their font must have loaded first. Resolves to that font. */
export async function loadFont(language: string): Promise<string> {
  const font = (await addLetters(language).catch(() => false)) ? '700 96px "Nunito Black"' : "600 100px Fredoka";
  await document.fonts.load(font, capitals(drawnLetters(language).join(""), language)).catch(() => {});
  return font;
}
