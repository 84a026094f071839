import type { Context, Kind, Moment, Snapshot } from "../bridge/types.ts";
import { formatDay } from "../i18n/format.ts";
import { named, t } from "../i18n/messages.ts";
import { isoDate } from "../platform/dates.ts";

/** What the rules call a design that has no name. */
export const OWN_BOARD = "Own board";

/** Whether this is a newcomer's first look at a game with levels. */
export function isFirstMove<K extends Kind>({ record, context, begun, best }: Snapshot<K>): boolean {
  const { level, classic } = record.options;
  return !begun && best === null && level === 1 && !classic && Boolean(!context.practice || context.set);
}

/** A level's own guided move is shown until that level is won. */
export function needsLesson<K extends Kind & { view: { guide: unknown } }>(snapshot: Snapshot<K>): boolean {
  return snapshot.view.guide ? snapshot.best === null : isFirstMove(snapshot);
}

/** "Level 3", the date of another day's daily, or the name of a puzzle that is no level of the campaign. */
export function levelTitle(moment: Moment<Kind & { view: { name: string } }> & { context?: Context }): string {
  const [{ view, context }, { options }] = [moment, moment.record];
  if (context?.rematch) return t("Rematch");
  // A title that somebody has typed is no message.
  if (options.design && view.name !== OWN_BOARD) return view.name;
  if (options.daily && options.daily !== isoDate()) return formatDay(String(options.daily));
  return options.level && !options.classic
    ? t("Level {level, number}", { level: Number(options.level) })
    : named(view.name);
}

/** Practice earns no stars, so it shows none. But a level that someone has made or set has stars of its own. */
export function hasStars({ context }: Pick<Snapshot<Kind>, "context">): boolean {
  return !context.practice || Boolean(context.made || context.set);
}
