import type { ComponentChildren, JSX } from "preact";
import type { LevelReport } from "../bridge/types.ts";
import { formatNumber } from "../i18n/format.ts";
import { t } from "../i18n/messages.ts";
import { Icon, Stars } from "../ui/icons.tsx";
import { sayResult } from "../ui/results.ts";

interface Props extends LevelReport {
  name: string;
  current: boolean;
  finale: boolean;
  underway: boolean;
  keepsake?: ComponentChildren;
  /** The map is one stop for Tab, and the arrow keys lead along it. */
  tabStop: boolean;
  onFocus(): void;
  onClick(): void;
}

/** One level on the map. */
export function Stone(props: Props): JSX.Element {
  const { level, name, stars, locked, current, finale, underway, owed, crown } = props;
  const best = props.best && (props.best.measure === "moves" ? sayResult(props.best) : formatNumber(props.best.score));
  const label = locked
    ? t("Level {level, number}, {name}: locked", { level, name })
    : best
      ? t("Level {level, number}, {name}: {stars, plural, one {# star} other {# stars}}, best {best}", {
          level,
          name,
          stars,
          best,
        })
      : stars
        ? t("Level {level, number}, {name}: {stars, plural, one {# star} other {# stars}}", { level, name, stars })
        : t("Level {level, number}, {name}: not yet won", { level, name });
  const marked = crown ? t("{label}, with a crown", { label }) : owed ? t("{label}, passed over", { label }) : label;
  return (
    <>
      <button
        type="button"
        class={`level ${locked ? "locked" : stars ? "passed" : owed ? "owed" : ""} ${finale ? "finale" : ""}`}
        data-level={level}
        tabIndex={props.tabStop ? 0 : -1}
        aria-current={current ? "step" : undefined}
        aria-label={underway ? t("{label}, game in progress", { label: marked }) : marked}
        onFocus={props.onFocus}
        onClick={props.onClick}
      >
        <span class="badge">
          {props.keepsake}
          <span>{formatNumber(level)}</span>
        </span>
        {(locked || underway || owed) && <Icon name={locked ? "lock" : underway ? "pause" : "restart"} />}
        {crown && (
          <span class="crown">
            <Icon name="crown" />
          </span>
        )}
        {stars > 0 && <Stars earned={stars} />}
      </button>
      <p class="caption" aria-hidden="true">
        {name}
        {best && <small>{t("Best: {result}", { result: best })}</small>}
      </p>
    </>
  );
}

/** Where a key leads from a level, on a map that goes from `first` to `last`. */
export function levelByKey(key: string, from: number, first: number, last: number): number | undefined {
  const steps: Record<string, number | undefined> = {
    ArrowUp: 1,
    ArrowDown: -1,
    PageUp: 5,
    PageDown: -5,
    End: last,
    Home: -last,
  };
  const step = steps[key];
  return step && Math.max(first, Math.min(last, from + step));
}

/** Give a level the focus, and scroll to it. */
export function showLevel(level: number, block: ScrollLogicalPosition): void {
  const stone = document.querySelector<HTMLElement>(`[data-level="${level}"]`);
  stone?.focus();
  stone?.scrollIntoView({ block });
}
