import "./primer.css";
import type { JSX } from "preact";
import type { Kind } from "../bridge/types.ts";
import { t } from "../i18n/messages.ts";
import type { PlayProps } from "../play/screens.ts";
import { Button } from "../ui/button.tsx";
import type { Lessons, Pictures } from "./lessons.tsx";

interface Props<K extends Kind> extends PlayProps<K> {
  lessons: Lessons;
  Picture: Pictures;
  /** The lesson that stands for the mechanic, if it has another name. */
  name?: string;
}

/**
 * Comes first in a HUD and lies over it until the first move, to tell of a mechanic that the player has not met. It
 * offers that mechanic's lesson but bars nothing, so a link still opens straight onto its board.
 */
export function Primer<K extends Kind>(props: Props<K>): JSX.Element | null {
  const { unmet } = props.snapshot;
  if (!unmet) return null;
  const { table, lessons, Picture, name = unmet.mechanic } = props;
  const learn = () => table.detour({ level: unmet.level, practice: true });
  return (
    <div class="primer" role="note" aria-label={t("New to you")}>
      <Picture name={name} />
      <p role="status">{lessons[name]?.line()}</p>
      <Button primary action="lesson" label={t("Try it first")} onClick={learn} />
    </div>
  );
}
