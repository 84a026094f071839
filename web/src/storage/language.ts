/** The languages that the player has chosen: for the interface, and for word games. */

import { LANGUAGES } from "virtual:languages";
import { ENGLISH, speak, WORD_LANGUAGES } from "../i18n/language.ts";
import { HUB, IS_EMBEDDED } from "../platform/site.ts";
import { update } from "../platform/state.ts";
import { currentPlayer } from "./player.ts";
import { readJson } from "./preferences.ts";
import { SEAT, scopeOf } from "./seats.ts";

const PROBE_MS = 3000;

function firstKnown(tags: readonly string[]): string | undefined {
  return tags.map((tag) => tag.toLowerCase().split(/[-_]/)[0] ?? "").find((tag) => LANGUAGES.includes(tag));
}

const unchosen = () => ({ tag: firstKnown(navigator.languages) ?? ENGLISH, words: "" });

/** `words` is empty until the player has chosen it, or has a streak that depends on it. */
export const languages = currentPlayer.preferences("language", unchosen);

/** It is set at a first win. Whoever had one before there were other languages has their streak in English words. */
export const asked = currentPlayer.preferences("asked", () => ({ toPersist: false }));

/** A page waits for this before it says anything. A language that does not download gives way to the last, or to English. */
export async function loadLanguage(): Promise<void> {
  const named = takeFromAddress();
  if (!named || !(await speak(named))) return void (await speak(languages.value.tag));
  // A site's other embedded pages share this one's storage, and may each have a language of their own.
  if (IS_EMBEDDED) return update(languages.state, { tag: named });
  if (named !== languages.value.tag && (await isAnsweredFromStore())) settleWords();
  languages.choose({ tag: named });
}

/** Speak as the page will, but choose nothing, since it is not yet known whose choice that would be. */
export async function borrowLanguage(): Promise<void> {
  await speak(firstKnown(new URLSearchParams(location.search).getAll("lang")) ?? languages.value.tag);
}

/** Then the words must not follow the page into another language, whose lists the store lacks. */
async function isAnsweredFromStore(): Promise<boolean> {
  if (!navigator.serviceWorker?.controller) return false;
  const probe = { method: "HEAD", cache: "no-store", signal: AbortSignal.timeout(PROBE_MS) } as const;
  return !(await fetch(HUB, probe).catch(Response.error)).ok;
}

/** That of word games. Until it is settled, it follows the interface. */
export function wordLanguage({ tag, words } = languages.value, hasWon = asked.value.toPersist): string {
  return WORD_LANGUAGES.find((own) => own === (words || (hasWon ? ENGLISH : tag))) ?? ENGLISH;
}

/** The two that any of this device's players needs. */
export function languagesOf(seat: string): typeof languages.value {
  const stored = (name: string) => readJson<{ toPersist: boolean }>("localStorage", `${scopeOf(seat)}.${name}`);
  const own = seat === SEAT ? languages.value : { ...unchosen(), ...stored("language") };
  return { tag: own.tag, words: wordLanguage(own, Boolean(stored("asked")?.toPersist)) };
}

/** Keep the words' language from now on: that of the last daily word among games from elsewhere, if they have one. */
export function settleWords(arrived?: { options: Record<string, unknown> }[]): void {
  const daily = arrived?.findLast(({ options }) => options.daily && options.length);
  if (languages.value.words || asked.value.toPersist || (arrived && !daily)) return;
  languages.choose({ words: daily ? String(daily.options.language ?? ENGLISH) : wordLanguage() });
}

/** `?lang=` is remembered, and then taken out, so that it neither overrules Settings nor goes into a shared link. */
function takeFromAddress(): string | undefined {
  const address = new URL(location.href);
  const named = address.searchParams.get("lang");
  if (named === null) return undefined;
  address.searchParams.delete("lang");
  history.replaceState(history.state, "", address);
  return firstKnown([named]);
}
