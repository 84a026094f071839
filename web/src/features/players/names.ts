import { t } from "../../i18n/messages.ts";
import type { Player } from "../../storage/player.ts";
import { seats } from "../../storage/seats.ts";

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
