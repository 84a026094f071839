import { CLUBS, HUB, queryFor } from "../../platform/site.ts";

export function clubAddress(club: string): string {
  return CLUBS + queryFor({ club });
}

export function bigScreenAddress(club: string): string {
  return CLUBS + queryFor({ club, screen: "big" });
}

export function raceAddress(club: string, { game, number }: { game: string; number: number }): string {
  return `${HUB}${game}/${queryFor({ race: `${club}.${number}` })}`;
}

/** A page's address names a race by its club's id and its number there, with a full stop between them. */
export function readRace(id: string): { club: string; number: number } {
  const [club = "", number] = id.split(".");
  return { club, number: Number(number) };
}
