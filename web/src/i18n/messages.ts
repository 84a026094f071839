/** Every word that a player reads or hears passes through here. docs/contributors/messages.md says how to write one. */

import { setupI18n } from "@lingui/core";
import { formatList } from "./format.ts";
import { keyOf } from "./key.ts";
import { language, type Template } from "./language.ts";

/** A message from Python. Among its values may be lists of text, and other messages. */
export interface Said {
  code: string;
  values: Record<string, unknown>;
}

/** The English of Python's messages, by their codes. */
export type Templates = Record<string, Template | undefined>;

type Values = Record<string, string | number | boolean>;

const lingui = setupI18n();
const FORMATS = { tenths: { minimumFractionDigits: 1 } };

/**
 * A message in the player's language. `english` must be a literal, because the build gathers and compiles it.
 * A `code` tells apart two messages whose English is the same.
 */
export function t(english: string, values: Values = {}, code?: string): string {
  return fill(translation(keyOf(english, code)) ?? english, values);
}

/** A name that the rules give in English, such as a level's. */
export function named(english: string): string {
  return fill(translation(english) ?? english, {});
}

export function say({ code, values }: Said, english: Templates): string {
  const plain = Object.entries(values).map(([name, value]) => [
    name,
    Array.isArray(value) ? formatList(value) : typeof value === "object" && value ? say(value as Said, english) : value,
  ]);
  return fill(translation(code) ?? english[code] ?? "", Object.fromEntries(plain));
}

/** A reason is a phrase, so that it can follow a colon. This stands one alone. */
export function asSentence(reason: string): string {
  return t("{reason}.", { reason: reason.charAt(0).toLocaleUpperCase(language.locale) + reason.slice(1) });
}

/** Whole sentences, one after another. Empty ones are left out. */
export function sentences(...parts: (string | false | null | undefined)[]): string {
  return parts.filter(Boolean).join(" ");
}

function translation(key: string): Template | undefined {
  return Object.hasOwn(language.messages, key) ? language.messages[key] : undefined;
}

function fill(template: Template, values: Values): string {
  if (typeof template === "string") return template;
  // Lingui reads "\x41" and its own "%" marks even in a value, so those characters are handed to it escaped.
  const guarded = Object.entries(values).map(([name, value]) => [
    name,
    typeof value === "string" ? value.replaceAll("\\", "\\x5c").replaceAll("%", "\\x25") : value,
  ]);
  lingui.loadAndActivate({ locale: language.locale, messages: { message: template } });
  return lingui._("message", Object.fromEntries(guarded), { formats: FORMATS });
}
