import { formatDate, formatDetails, isolate } from "../../../i18n/format.ts";
import { t } from "../../../i18n/messages.ts";
import type { Chosen, SetPuzzle, SetResult } from "../../../online/routes.gen.ts";
import { gameOf } from "../games.ts";

/** A puzzle that has been chosen, and perhaps not yet given. */
export type Picked = Required<Chosen> &
  Partial<Pick<SetPuzzle, "name" | "words">> & {
    /** A word list as it was typed. */
    text?: string;
    /** Its place in the set that it comes from. */
    number?: number;
  };

export function sayGame({ game, words }: Picked): string {
  return words ? t("Word list") : gameOf(game).title();
}

export function sayPuzzle({ game, options, name, words }: Picked): string {
  if (words) return t("{count, plural, one {# word} other {# words}}", { count: words });
  if (name) return isolate(name);
  return options.level
    ? t("Level {level, number}", { level: Number(options.level) })
    : options.secret
      ? t("Word list")
      : (gameOf(game).nameOf?.({}) ?? t("Own board"));
}

export function sayDue(due: string | null): string {
  return due ? t("Due {date}", { date: formatDate(due, { weekday: "short", day: "numeric", month: "short" }) }) : "";
}

export function sayDone(done: number, count: number): string {
  return t("{done, number} of {count, number} done", { done, count });
}

export function sayCell(result: SetResult | null, words: number): string {
  if (!result) return t("Not begun");
  const { done, tries, hinted, late, right, steps } = result;
  return formatDetails([
    done ? t("Done", {}, "set.done") : t("Tried"),
    words > 0 && !done && sayDone(steps, words),
    words > 0 && t("{right, number} of {words, number} words right", { right, words }),
    t("{tries, plural, one {# try} other {# tries}}", { tries }),
    hinted && t("With hints"),
    late && t("Late"),
  ]);
}
