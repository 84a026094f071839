import "./hud.css";
import "./beside.css";
import type { ComponentChildren, JSX } from "preact";
import type { Kind } from "../bridge/types.ts";
import { t } from "../i18n/messages.ts";
import { Button } from "../ui/button.tsx";
import { Counter } from "./counter.tsx";
import type { PlayProps } from "./screens.ts";

export function Figure(props: { name: string; alarm?: boolean; children: ComponentChildren }): JSX.Element {
  return (
    <div class={props.alarm ? "few" : ""}>
      <dt>{props.name}</dt>
      <dd>{props.children}</dd>
    </div>
  );
}

export function Score<K extends Kind>({ snapshot }: Pick<PlayProps<K>, "snapshot">): JSX.Element {
  return (
    <div class="score">
      <dt>{t("Score")}</dt>
      <dd>
        <Counter key={snapshot.record.id} value={snapshot.view.score} />
      </dd>
    </div>
  );
}

interface MeterProps {
  label: string;
  value: number;
  max: number;
  /** The value that fills the bar, where that lies beyond `max`. */
  full?: number;
  children?: ComponentChildren;
}

export function Meter({ label, value, max, full = max, children }: MeterProps): JSX.Element {
  return (
    <div
      class={value >= max ? "meter reached" : "meter"}
      role="progressbar"
      aria-label={label}
      aria-valuemax={max}
      aria-valuenow={Math.min(value, max)}
    >
      <span class="fill" style={{ width: `${Math.min(100, (100 * value) / full)}%` }} />
      {children}
    </div>
  );
}

/** The line of text under the board. */
export function Strip({ text }: { text: string }): JSX.Element {
  return (
    <div class="strip">
      <p class="line">{text}</p>
    </div>
  );
}

export function UndoButton<K extends Kind>({ table, snapshot }: PlayProps<K>): JSX.Element {
  return (
    <Button
      icon="undo"
      action="undo"
      label={t("Undo")}
      repeats
      disabled={!snapshot.can_undo || table.isEnding.value}
      onClick={() => table.undo()}
    />
  );
}

export function RestartButton<K extends Kind>({ table }: Pick<PlayProps<K>, "table">): JSX.Element {
  return (
    <Button
      icon="restart"
      action="restart"
      label={t("Restart")}
      disabled={table.isEnding.value}
      onClick={() => table.restart()}
    />
  );
}

export function HintButton<K extends Kind>({ table }: Pick<PlayProps<K>, "table">): JSX.Element {
  const disabled = !table.snapshot.value?.can_hint;
  return (
    <Button
      icon={disabled ? "lock" : "hint"}
      action="hint"
      label={t("Hint")}
      disabled={disabled || table.isEnding.value}
      onClick={() => table.hint()}
    />
  );
}
