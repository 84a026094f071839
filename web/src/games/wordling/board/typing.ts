/** A physical keyboard, in any layout. */

import { ENGLISH } from "../../../i18n/language.ts";
import { BLANK, rowsOf } from "./keyboards.ts";

/** The keys of the three rows of letters, by where they are. */
const PLACES = [
  [..."QWERTYUIOP", "BracketLeft", "BracketRight"],
  [..."ASDFGHJKL", "Semicolon", "Quote"],
  [..."ZXCVBNM", "Comma", "Period"],
];
const SPELLED_OUT: Record<string, string> = { ß: "ss", œ: "oe", æ: "ae", ĳ: "ij" };

/** The keys of the game's own keyboard that a key press means: letters, a blank, "enter" or "backspace". */
function keysFor(event: KeyboardEvent, language: string): string[] {
  const { key = "", code } = event;
  // AltGr, which Windows reports as Ctrl and Alt, and a Mac's Option are how Polish letters are typed.
  const isShortcut = event.metaKey || ((event.ctrlKey || event.altKey) && !/^[^ -~]$/.test(key));
  // 229 is the key code of everything that an input method takes for itself.
  if (isShortcut || event.isComposing || event.keyCode === 229) return [];
  if (key === "Enter" || key === "Backspace") return [key.toLowerCase()];
  if (key === " ") return [BLANK];
  const letters = rowsOf(language).flat();
  const small = key.normalize("NFC").toLocaleLowerCase(language);
  const plain = SPELLED_OUT[small] ?? small.normalize("NFD").replace(/\p{M}/gu, "");
  if (letters.includes(small)) return [small];
  if ([...small].length !== 1) return [];
  if ([...plain].every((letter) => letters.includes(letter))) return [...plain];
  // A layout of another script than the words' types the letter that is printed beside its own.
  const isLatin = letters.includes("a");
  if (isLatin ? !/^(?!\p{Script=Latin})\p{L}$/u.test(key) : /\p{Script=Cyrillic}/u.test(key)) return [];
  const rows = rowsOf(isLatin ? ENGLISH : language);
  const placed = PLACES.map((row, n) => rows[n]?.[row.indexOf(code.replace("Key", ""))]);
  return placed.filter((letter): letter is string => letters.includes(letter ?? ""));
}

export function followTyping(languageNow: () => string, type: (key: string) => void): void {
  addEventListener("keydown", (event) => {
    const keys = keysFor(event, languageNow());
    const focused = document.activeElement;
    if (!keys.length || event.defaultPrevented || document.querySelector("dialog[open], [role=dialog]")) return;
    const isEnter = keys[0] === "enter";
    if (focused instanceof HTMLButtonElement) {
      if (isEnter || keys[0] === BLANK) return;
      // Having typed, the player means Enter for the guess, and not for the button last pressed.
      focused.blur();
    }
    event.preventDefault();
    if (!(event.repeat && isEnter)) keys.forEach(type);
  });
}
