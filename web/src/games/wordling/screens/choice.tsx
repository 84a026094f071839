import type { JSX } from "preact";
import { sound } from "../../../audio/sound.ts";
import { t } from "../../../i18n/messages.ts";
import { Fit } from "../../../ui/fit.tsx";

interface Props<T> {
  label: string;
  among: T[];
  caption(value: T): string;
  value: T | undefined;
  set(value: T): void;
}

/** A row of buttons, one of them pressed. */
export function Choice<T>({ label, among, caption, value, set }: Props<T>): JSX.Element {
  return (
    <fieldset class="choice" aria-label={label}>
      {among.map((option) => (
        <button
          key={String(option)}
          type="button"
          aria-pressed={option === value}
          aria-label={
            typeof option === "number"
              ? t("{length, plural, one {# letter} other {# letters}}", { length: option })
              : undefined
          }
          onClick={() => {
            sound("tick");
            set(option);
          }}
        >
          <Fit text={caption(option)} />
        </button>
      ))}
    </fieldset>
  );
}
