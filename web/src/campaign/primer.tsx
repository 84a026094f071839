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
  /** The lesson that stands for a mechanic, where it has another name. */
  standIns?: Record<string, string>;
}

/**
 * Comes first in a HUD until the first move, to tell of each mechanic that the player has not met. It
 * offers the earliest one's lesson but bars nothing, so a link still opens straight onto its board.
 */
export function Primer<K extends Kind>({ table, snapshot, lessons, Picture, standIns }: Props<K>): JSX.Element | null {
  const [first] = snapshot.unmet;
  if (!first) return null;
  const learn = () => table.detour({ level: first.level, practice: true });
  return (
    <div class="primer" role="note" aria-label={t("New to you")}>
      <div role="status">
        {snapshot.unmet.map(({ mechanic }) => (
          <p key={mechanic}>
            <Picture name={standIns?.[mechanic] ?? mechanic} />
            {lessons[standIns?.[mechanic] ?? mechanic]?.line()}
          </p>
        ))}
      </div>
      <Button primary action="lesson" label={t("Try it first")} onClick={learn} />
    </div>
  );
}
