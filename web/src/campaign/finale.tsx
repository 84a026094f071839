/** The end of a chapter, and the toy that it earns. */

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { t } from "../i18n/messages.ts";
import { keepNote, recallNote } from "../storage/notes.ts";
import { Button } from "../ui/button.tsx";
import { Dialog } from "../ui/dialog.tsx";
import { type LoadToys, useToys } from "../ui/toys.ts";

export function sayComplete(chapter: number): string {
  return t("Chapter {chapter, number} complete!", { chapter });
}

export function EarnedToy({ load, chapter }: { load?: LoadToys; chapter: number }): JSX.Element | undefined {
  const toys = useToys(load);
  const toy = toys?.names()[chapter - 1];
  return toys && toy ? (
    <p class="earned-toy">
      <svg viewBox="-32 -32 64 64" aria-hidden="true">
        <use href={`${toys.picture}#toy${chapter}`} />
      </svg>
      <span>{t("New in your puzzle box: {toy}", { toy })}</span>
    </p>
  ) : undefined;
}

/** On the map, for an `attempt` that won a chapter's last level by being left at its target, and so showed no result. */
export function Finale(props: { load?: LoadToys; chapter: number; attempt: string }): JSX.Element | undefined {
  const [isSeen, setSeen] = useState(() => recallNote(`finale ${props.attempt}`) !== "");
  if (isSeen) return undefined;
  function close(): void {
    keepNote(`finale ${props.attempt}`, "seen");
    setSeen(true);
  }
  return (
    <Dialog title={sayComplete(props.chapter)} onClose={close}>
      <EarnedToy {...props} />
      <Button primary icon="next" action="next" label={t("Next")} onClick={close} />
    </Dialog>
  );
}
