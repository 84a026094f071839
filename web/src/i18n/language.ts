/** The language that the page speaks. English is built into the scripts, and any other is one file. */

import type { CompiledMessage } from "@lingui/message-utils/compileMessage";
import { HUB } from "../platform/site.ts";

/** What the build makes of a catalogue. */
export interface Language {
  /** The locale by which `Intl` writes numbers, dates and lists, and chooses plurals. */
  locale: string;
  /** Each message by its code, or by its English if it has none. */
  messages: Record<string, Template>;
}

/** Plain text, or an ICU message that the build has compiled. */
export type Template = string | CompiledMessage;

export const ENGLISH = "en";
/** The languages that have word lists. */
export const WORD_LANGUAGES = [ENGLISH, "es", "fr", "de", "pt", "it", "nl", "pl", "ru", "tr"];
/** These have letters that the usual fonts lack. */
const WIDE = ["pl", "ru", "tr"];

export const language: Language = { locale: "en-GB", messages: {} };

/** Resolves to whether the page is now in that language. */
export async function speak(tag: string): Promise<boolean> {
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

/** Declare the fonts that a language needs beyond the usual ones. Resolves to whether it needs any. */
export async function addLetters(tag: string): Promise<boolean> {
  if (WIDE.includes(tag)) await import("./letters/index.ts");
  return WIDE.includes(tag);
}
