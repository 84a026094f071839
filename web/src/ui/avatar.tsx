import "./avatar.css";
import type { JSX } from "preact";

const HUES = [350, 25, 48, 130, 175, 205, 255, 300];

/** A player's badge: their initials, on a colour that their id picks, so that namesakes differ. The name itself must stand near it. */
export function Avatar(props: { name: string; player?: string; former?: boolean }): JSX.Element {
  const { name, player = name, former } = props;
  const sum = [...player].reduce((total, letter) => (total * 31 + (letter.codePointAt(0) ?? 0)) % 9973, 0);
  const initials = name.split(" ", 2).map((word) => /\p{RI}{2}|./u.exec(word)?.[0]);
  return (
    <span
      class={former ? "avatar former" : "avatar"}
      style={{ "--hue": HUES[sum % HUES.length] }}
      aria-hidden="true"
      translate={false}
    >
      {former ? "?" : initials.join("").toUpperCase()}
    </span>
  );
}

/** A name that somebody has typed, which stays apart from the words around it. */
export function Name({ name }: { name: string }): JSX.Element {
  return (
    <bdi class="typed" translate={false}>
      {name}
    </bdi>
  );
}
