import type { ComponentChildren, JSX } from "preact";
import { useId } from "preact/hooks";

interface Props {
  label: string;
  value: string;
  onInput(value: string): void;
  onEnter(): void;
  id?: string;
  placeholder?: string;
  /** It is no word, so no keyboard may correct or learn it. */
  isCode?: boolean;
  /** A button beside it. */
  children?: ComponentChildren;
}

/** One line of text to fill in. */
export function Field({ label, value, onInput, onEnter, id, placeholder, isCode, children }: Props): JSX.Element {
  const own = useId();
  return (
    <div class="part">
      <label for={id ?? own}>{label}</label>
      <div class="entry">
        <input
          id={id ?? own}
          dir="auto"
          autocomplete="off"
          {...(isCode && { autocapitalize: "characters", autocorrect: "off", spellcheck: false })}
          enterkeyhint="done"
          placeholder={placeholder}
          value={value}
          onInput={({ currentTarget }) => onInput(currentTarget.value)}
          onKeyDown={({ key, isComposing }) => key === "Enter" && !isComposing && onEnter()}
        />
        {children}
      </div>
    </div>
  );
}
