import type { JSX } from "preact";
import { sound } from "../../audio/sound.ts";

interface Props<T> {
  label: string;
  /** Each value, with its caption. */
  among: [T, string][];
  value: T | undefined;
  set(value: T): void;
}

export const LENGTHS: [number, string][] = [4, 5, 6].map((length) => [length, String(length)]);
export const KINDS: [boolean, string][] = [
  [true, "Daily"],
  [false, "Unlimited"],
];

/** A row of buttons, one of them pressed. */
export function Choice<T>({ label, among, value, set }: Props<T>): JSX.Element {
  return (
    <fieldset class="choice" aria-label={label}>
      {among.map(([option, caption]) => (
        <button
          key={caption}
          type="button"
          aria-pressed={option === value}
          aria-label={typeof option === "number" ? `${option} letters` : undefined}
          onClick={() => {
            sound("tick");
            set(option);
          }}
        >
          {caption}
        </button>
      ))}
    </fieldset>
  );
}
