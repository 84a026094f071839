import type { JSX } from "preact";
import { sound } from "../audio/sound.ts";
import { IS_EMBEDDED } from "../platform/site.ts";
import { Fit } from "./fit.tsx";
import "./double-tap.ts";
import { Icon, type IconName } from "./icons.tsx";

interface Props {
  label: string;
  onClick(): void;
  icon?: IconName;
  /** Becomes `data-action`, by which bots and tests find the button. */
  action?: string;
  primary?: boolean;
  /** Dims the button but leaves it focusable, so that the keyboard does not lose its place. */
  disabled?: boolean;
  pressed?: boolean;
  /** Two quick taps mean two presses, where on any other button they mean one. */
  repeats?: boolean;
}

function attributes({ action, disabled, pressed, repeats, onClick }: Props) {
  return {
    "data-action": action,
    "data-repeats": repeats,
    "aria-disabled": disabled || undefined,
    "aria-pressed": pressed,
    onClick() {
      if (disabled) return;
      sound("tick");
      onClick();
    },
  };
}

export function Button(props: Props): JSX.Element {
  return (
    <button type="button" class={props.primary ? "button primary" : "button"} {...attributes(props)}>
      {props.icon && <Icon name={props.icon} />}
      <Fit text={props.label} />
    </button>
  );
}

/** Leads to another page. No other may be framed, so from an embedded one it opens a tab. */
export function LinkButton(
  props: Pick<Props, "label" | "icon" | "action" | "primary"> & { href: string },
): JSX.Element {
  return (
    <a
      class={props.primary ? "button primary" : "button"}
      href={props.href}
      target={IS_EMBEDDED ? "_blank" : undefined}
      data-action={props.action}
    >
      {props.icon && <Icon name={props.icon} />}
      <Fit text={props.label} />
    </a>
  );
}

export function IconButton(props: Props & { icon: IconName }): JSX.Element {
  return (
    <button type="button" class="icon-button" aria-label={props.label} title={props.label} {...attributes(props)}>
      <Icon name={props.icon} />
    </button>
  );
}
