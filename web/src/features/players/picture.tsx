import type { JSX } from "preact";
import { t } from "../../i18n/messages.ts";
import type { Player } from "../../storage/player.ts";
import { PICTURES } from "../../storage/roster/roster.ts";
import { seats } from "../../storage/seats.ts";
import faces from "./faces.svg";

export function Picture({ picture }: { picture: number }): JSX.Element {
  return (
    <svg class="face" viewBox="-40 -40 80 80" aria-hidden="true">
      <use href={`${faces}#face${picture >= 1 && picture <= PICTURES ? Math.floor(picture) : 1}`} />
    </svg>
  );
}

export function pictureNames(): string[] {
  return t(
    "Robot, Ladybird, Ghost, Cat, Sprout, Pumpkin, Bee, Fish, Bat, Rocket, Snail, Spider",
    {},
    "players.pictures",
  ).split(", ");
}

export function nameOf({ card, seat }: Player): string {
  return card.value.name || t("Player {number, number}", { number: Math.max(1, seats().indexOf(seat) + 1) });
}
