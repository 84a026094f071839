import type { JSX } from "preact";
import { PICTURES } from "../storage/player.ts";
import faces from "./faces.svg";

export function Picture({ picture }: { picture: number }): JSX.Element {
  return (
    <svg class="face" viewBox="-40 -40 80 80" aria-hidden="true">
      <use href={`${faces}#face${picture >= 1 && picture <= PICTURES ? Math.floor(picture) : 1}`} />
    </svg>
  );
}
