/** The catalogue: gathering it from the sources, and turning it into a language that a page can load. */

import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { formatter } from "@lingui/format-po";
import { generateMessageId } from "@lingui/message-utils/generateMessageId";
import { keyOf } from "../src/i18n/key.ts";
import type { Language, Template } from "../src/i18n/language.ts";
import { type Found, messagesIn } from "./python-source.ts";
import { callsIn, compile, valuesIn } from "./script-source.ts";

const LOCALES = "web/locales";
export const CATALOGUE = `${LOCALES}/en.po`;
/** The keys of a level's data that a player reads. */
const LEVEL_WORDS = ["name", "lesson", "then"];
const SPLASH = "web/src/boot/gate.js";

/** `files` are where it is used. */
export interface Entry extends Found {
  files: string[];
}

const po = formatter({ lineNumbers: false });
const PO_CONTEXT = { locale: "en", sourceLocale: "en", filename: CATALOGUE };

function foundIn(path: string, source: string): Found[] {
  if (path.endsWith(".py")) return messagesIn(source);
  if (!path.endsWith(".json")) return callsIn(path, source);
  const levels: Record<string, string | undefined>[] = JSON.parse(source);
  return levels.flatMap((level) => LEVEL_WORDS.flatMap((key) => (level[key] ? { english: level[key] } : [])));
}

/** Every message in the repository at `root`. */
export function gather(root: string): Entry[] {
  const under = (folder: string, pattern: RegExp) =>
    readdirSync(join(root, folder), { recursive: true, encoding: "utf8" })
      .map((name) => `${folder}/${name.replaceAll("\\", "/")}`)
      .filter((path) => pattern.test(path))
      .sort();
  const paths = [...under("web/src", /\.(tsx?|js)$/), ...under("src/puzzlebox", /\.py$|\/levels\/.*\.json$/)];
  const entries = new Map<string, Entry>();
  for (const path of paths) {
    for (const { code, english } of foundIn(path, readFileSync(join(root, path), "utf8"))) {
      const entry = entries.get(code ?? english) ?? { code, english, files: [] };
      if (entry.english !== english) throw new Error(`${path}: "${code ?? english}" already means "${entry.english}"`);
      entries.set(code ?? english, { ...entry, files: [...new Set([...entry.files, path])] });
    }
  }
  return [...entries.values()];
}

/** The text of the PO file. A message's code is its context. */
export async function writeCatalogue(entries: Entry[]): Promise<string> {
  const messages = entries.map(({ code, english, files }) => [
    generateMessageId(english, code),
    { message: english, context: code, translation: english, origin: files.map((file) => [file]) },
  ]);
  const existing = 'msgid ""\nmsgstr ""\n"Language: en\\n"\n"Content-Type: text/plain; charset=utf-8\\n"\n';
  return po.serialize(Object.fromEntries(messages), { ...PO_CONTEXT, existing });
}

/** The languages that have a catalogue, with English first. */
export function tagsIn(root: string): string[] {
  const tags = readdirSync(join(root, LOCALES)).flatMap((file) => (file.endsWith(".po") ? file.slice(0, -3) : []));
  return ["en", ...tags.filter((tag) => tag !== "en").sort()];
}

async function read(root: string, tag: string): Promise<Awaited<ReturnType<typeof po.parse>>> {
  return po.parse(readFileSync(join(root, LOCALES, `${tag}.po`), "utf8"), { ...PO_CONTEXT, locale: tag });
}

/** A language from its catalogue, with each compiled message passed through `change`. What it lacks stays English. */
export async function languageOf(
  root: string,
  tag: string,
  locale = tag,
  change = (own: Template) => own,
): Promise<Language> {
  const language: Language = { locale, messages: {} };
  const own = await read(root, tag);
  for (const [id, { message = "", context }] of Object.entries(await read(root, "en"))) {
    const translation = own[id]?.translation;
    if (!translation) continue;
    language.messages[keyOf(compile(message), context)] = change(compile(translation));
  }
  return language;
}

/** What boot/gate.js says before any file has downloaded: for each language, its messages in one order. */
export async function splashIn(root: string): Promise<Record<string, string[]>> {
  const ids = Object.entries(await read(root, "en")).flatMap(([id, { origin }]) =>
    origin?.some(([file]) => file === SPLASH) ? id : [],
  );
  const lists = tagsIn(root).map(async (tag) => {
    const own = await read(root, tag);
    return [tag, ids.map((id) => own[id]?.translation ?? "")];
  });
  return Object.fromEntries(await Promise.all(lists));
}

/** What is wrong with a catalogue: each message that is missing, left over, or unlike its English. */
export async function faultsIn(root: string, tag: string): Promise<string[]> {
  const [english, own] = [await read(root, "en"), await read(root, tag)];
  const spare = Object.entries(own).flatMap(([id, { message }]) => (english[id] ? [] : `no longer used: ${message}`));
  const faults = Object.entries(english).flatMap(([id, { message = "" }]) => {
    const fault = faultOf(message, own[id]?.translation, tag);
    return fault ? `${fault}: ${message}` : [];
  });
  return [...faults, ...spare];
}

export function faultOf(english: string, translation: string | undefined, tag: string): string | undefined {
  if (!translation) return "missing";
  let template: Template;
  try {
    template = compile(translation);
  } catch (error) {
    return (error as Error).message.split("\n")[0];
  }
  const wanted = valuesIn(compile(english));
  if (String(valuesIn(template)) !== String(wanted)) return `its values must be { ${wanted.join(", ")} }`;
  const rules = new Intl.PluralRules(tag);
  // The forms that whole numbers take. A word that does not change needs only "other".
  const forms = new Set(Array.from({ length: 30 }, (_, n) => rules.select(n)));
  const [given, needed] = [choicesIn(template), choicesIn(compile(english)).filter(([, kind]) => kind === "select")];
  for (const [name, kind, cases] of given) {
    const isPartial =
      kind === "plural" && cases.some((own) => forms.has(own as Intl.LDMLPluralRule) && own !== "other");
    const lacking = isPartial && [...forms].find((form) => !cases.includes(form));
    if (lacking) return `{${name}} has no form for "${lacking}"`;
  }
  const known = needed.flatMap(([name, , cases]) => cases.map((own) => `${name} ${own}`));
  const unknown = given.flatMap(([name, kind, cases]) =>
    kind === "select" ? cases.map((own) => `${name} ${own}`) : [],
  );
  return unknown.some((own) => !known.includes(own)) ? "it selects on a case that the English lacks" : undefined;
}

/** Each plural and select in a message, with the names of its cases. */
function choicesIn(template: Template): [name: string, kind: string, cases: string[]][] {
  if (typeof template === "string") return [];
  return template.flatMap((token) => {
    if (typeof token === "string" || !token[2] || typeof token[2] !== "object") return [];
    const forms = Object.entries(token[2]).filter(([, form]) => Array.isArray(form));
    const own: [string, string, string[]] = [token[0], String(token[1]), forms.map(([name]) => name)];
    return [own, ...forms.flatMap(([, form]) => choicesIn(form as Template))];
  });
}
