import "./lists.css";
import type { JSX } from "preact";
import { t } from "../../../i18n/messages.ts";
import { Icon } from "../../../ui/icons.tsx";

/** A list's words, with the missed ones first. */
export function ListEnd({
  words,
  known,
  language,
}: {
  words: string[];
  known: boolean[];
  language?: string;
}): JSX.Element {
  const rows = words.map((word, n) => ({ word, isKnown: Boolean(known[n]) }));
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it
    <ul class="list-end" tabIndex={0} aria-label={t("Word list")}>
      {rows
        .sort((one, other) => Number(one.isKnown) - Number(other.isKnown))
        .map(({ word, isKnown }) => (
          <li key={word} class={isKnown ? "known" : "missed"}>
            <Icon name={isKnown ? "check" : "close"} />
            <span lang={language ?? "en"} translate={false}>
              {word}
            </span>
            <span class="unseen">{isKnown ? t("right", {}, "list.right") : t("missed")}</span>
          </li>
        ))}
    </ul>
  );
}
