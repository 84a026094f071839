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

export function rowsOf(language: string): string[][] {
  return (ROWS[language] ?? QWERTY).split(" ").map((row) => [...row]);
}

export function drawnLetters(language: string): string[] {
  return [...rowsOf(language).flat(), ...(SHOWN[language] ?? "")];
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
