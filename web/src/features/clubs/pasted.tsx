/** A list that a teacher pastes, and what the server could not use of it. */

import "./pasted.css";
import type { JSX } from "preact";
import { say, t } from "../../i18n/messages.ts";
import type { LeftOut } from "../../online/routes.gen.ts";

export function Pasted(props: {
  id: string;
  label: string;
  text: string;
  rows: number;
  set(text: string): void;
}): JSX.Element {
  const { id, label, text, rows, set } = props;
  return (
    <div class="part pasted">
      <label for={id}>{label}</label>
      <textarea
        id={id}
        rows={rows}
        dir="auto"
        autocapitalize="none"
        spellcheck={false}
        value={text}
        onInput={({ currentTarget }) => set(currentTarget.value)}
      />
    </div>
  );
}

export function LeftOutList({ parts }: { parts: LeftOut[] }): JSX.Element | false {
  return (
    parts.length > 0 && (
      <ul class="left-out" aria-label={t("Left out")}>
        {parts.map((part, n) => (
          <li key={n}>
            <b translate={false}>{part.text}</b>{" "}
            {t("is left out: {why}.", { why: say(part, { [part.code]: part.detail }) })}
          </li>
        ))}
      </ul>
    )
  );
}
