import type { JSX } from "preact";
import type { Kind, Snapshot } from "../bridge/types.ts";
import { isolate } from "../i18n/format.ts";
import { sentences, t } from "../i18n/messages.ts";
import { queryFor } from "../platform/site.ts";
import { Icon } from "../ui/icons.tsx";

/** Says who made a level, and whether the rules have just replayed its proof. It goes with the first move. */
export function MadeNote<K extends Kind>({ snapshot }: { snapshot: Snapshot<K> }): JSX.Element | null {
  const { made, draft, race, set } = snapshot.context;
  if (!made || draft || race || set || snapshot.begun) return null;
  const verdict = made.is_proved
    ? t("Proved: it can be won.")
    : made.proof
      ? t("Not proved: this link’s proof is damaged or cut short.")
      : t("Not proved: this link has no proof that it can be won.");
  return (
    <p class="greeting" role="status" data-proved={made.is_proved}>
      <Icon name={made.is_proved ? "check" : "help"} />
      {sentences(made.maker && t("Made by {name}.", { name: isolate(made.maker) }), verdict)}
    </p>
  );
}

/** The way back, for a maker who is trying their level. */
export function exitToEditor<K extends Kind>(snapshot?: Snapshot<K>): { label: string; href: string } | undefined {
  const draft = snapshot?.context.draft;
  return draft ? { label: t("Back to the editor"), href: `edit/${queryFor({ draft })}` } : undefined;
}
