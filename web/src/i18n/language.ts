/** The language of the interface, and that of word games. English is built into the scripts, and any other is one file. */

import { LANGUAGES } from "virtual:languages";
import type { CompiledMessage } from "@lingui/message-utils/compileMessage";
import { Preferences } from "../storage/preferences.ts";
import { HUB } from "../platform/site.ts";

/** What the build makes of a catalogue. */
export interface Language {
  /** The locale by which `Intl` writes numbers, dates and lists, and chooses plurals. */
  locale: string;
  /** Each message by its code, or by its English if it has none. */
  messages: Record<string, Template>;
  /** Those that boot/gate.js needs before any file has downloaded. */
  splash: Record<string, string>;
}

/** Plain text, or an ICU message that the build has compiled. */
export type Template = string | CompiledMessage;

export const ENGLISH = "en";
/** The languages that have word lists. */
export const WORD_LANGUAGES = [ENGLISH, "es", "fr", "de", "pt", "it", "nl", "pl", "ru", "tr"];
/** These have letters that the usual fonts lack. */
const WIDE = ["pl", "ru", "tr"];

function firstKnown(tags: readonly string[]): string | undefined {
  return tags.map((tag) => tag.toLowerCase().split(/[-_]/)[0] ?? "").find((tag) => LANGUAGES.includes(tag));
}

/** `words` is empty until the player has chosen it, or has a streak that depends on it. */
export const languages = new Preferences("puzzlebox.language", () => ({
  tag: firstKnown(navigator.languages) ?? ENGLISH,
  words: "",
  splash: {},
}));

export const language: Language = { locale: "en-GB", messages: {}, splash: {} };

/** A page waits for this before it says anything. A language that does not download gives way to the last, or to English. */
export async function loadLanguage(): Promise<void> {
  const asked = takeFromAddress();
  if (asked && (await load(asked))) languages.choose({ tag: asked });
  else await load(languages.value.tag);
  if (JSON.stringify(languages.value.splash) !== JSON.stringify(language.splash))
    languages.choose({ splash: language.splash });
}

/** Resolves to whether the page is now in that language. */
async function load(tag: string): Promise<boolean> {
  if (tag === ENGLISH) return true;
  try {
    const [response] = await Promise.all([fetch(catalogueOf(tag)), addLetters(tag)]);
    Object.assign(language, response.ok && (await response.json()));
    if (response.ok) document.documentElement.lang = tag;
    return response.ok;
  } catch {
    return false;
  }
}

export function catalogueOf(tag: string): string {
  return `${HUB}languages/${encodeURIComponent(tag)}.json`;
}

/** That of word games. Until it is settled, it follows the interface. */
export function wordLanguage(): string {
  const { tag, words } = languages.value;
  return WORD_LANGUAGES.find((own) => own === (words || (hasPlayed() ? ENGLISH : tag))) ?? ENGLISH;
}

/** Keep the words' language from now on: that of the last daily word among games from elsewhere, if they have one. */
export function settleWords(arrived?: { options: Record<string, unknown> }[]): void {
  const daily = arrived?.findLast(({ options }) => options.daily && options.length);
  if (languages.value.words || hasPlayed() || (arrived && !daily)) return;
  languages.choose({ words: daily ? String(daily.options.language ?? ENGLISH) : wordLanguage() });
}

/** Declare the fonts that a language needs beyond the usual ones. Resolves to whether it needs any. */
export async function addLetters(tag: string): Promise<boolean> {
  if (WIDE.includes(tag)) await import("./letters/index.ts");
  return WIDE.includes(tag);
}

/** `?lang=` is remembered, and then taken out, so that it neither overrules Settings nor goes into a shared link. */
function takeFromAddress(): string | undefined {
  const address = new URL(location.href);
  const asked = address.searchParams.get("lang");
  if (asked === null) return undefined;
  address.searchParams.delete("lang");
  history.replaceState(history.state, "", address);
  return firstKnown([asked]);
}

/** Whoever has won a game before there were other languages has their streak in English words. */
function hasPlayed(): boolean {
  try {
    return "puzzlebox.asked" in localStorage;
  } catch {
    return false;
  }
}
