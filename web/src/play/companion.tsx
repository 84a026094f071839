import "./companion.css";
import type { ComponentChildren, JSX } from "preact";
import type { Kind } from "../bridge/types.ts";
import type { PlayProps } from "./screens.ts";

interface Props<K extends Kind> extends Pick<PlayProps<K>, "snapshot"> {
  picture: string;
  /** The last move was a fine one. */
  isThrilled: boolean;
  isWorried: boolean;
  /** The goal, drawn large. */
  children: ComponentChildren;
}

const SIGNS = {
  calm: "",
  thrilled: "M12 21C-4 10 5-2 12 6c7-8 16 4 0 15z",
  worried: "M12 2c4 7 7 10 7 14a7 7 0 0 1-14 0c0-4 3-7 7-14z",
};

/** A character who has the room that the board leaves, and answers each move. The HUD says all that it shows. */
export function Companion<K extends Kind>({
  snapshot,
  picture,
  isThrilled,
  isWorried,
  children,
}: Props<K>): JSX.Element {
  const { view, record, events } = snapshot;
  const mood =
    view.status === "won" || isThrilled ? "thrilled" : view.status === "lost" || isWorried ? "worried" : "calm";
  return (
    <div class="companion" aria-hidden="true">
      <div class="wish">{children}</div>
      <div key={record.moves.length} class={`friend ${mood} ${events.length ? "stirred" : ""}`}>
        <img src={picture} alt="" />
        <svg viewBox="0 0 24 24" aria-hidden="true">
          <path d={SIGNS[mood]} />
        </svg>
      </div>
    </div>
  );
}
