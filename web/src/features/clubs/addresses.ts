import { CLUBS, gameAddress, queryFor } from "../../platform/site.ts";

export function clubAddress(club: string): string {
  return CLUBS + queryFor({ club });
}

export function bigScreenAddress(club: string): string {
  return CLUBS + queryFor({ club, screen: "big" });
}

export function cardsAddress(club: string): string {
  return CLUBS + queryFor({ club, screen: "cards" });
}

/** With a `screen`, the set is being written. With no `set` it is a new one. */
export function setAddress(club: string, set?: string, screen?: "edit" | "copy"): string {
  return CLUBS + queryFor({ club, ...(set && { set }), ...(screen && { screen }) });
}

/** Opens a member's game as a review. `from` is the club, and perhaps the set, that it leads back to. */
export async function watch(
  record: { game?: unknown },
  by: string,
  from: { club: string; of?: string },
): Promise<string> {
  const { pack } = await import("../review/link.ts");
  location.assign(`${gameAddress(String(record.game))}${queryFor({ ...from, by })}#replay=${await pack(record)}`);
  return "";
}

export function raceAddress(club: string, { game, number }: { game: string; number: number }): string {
  return `${gameAddress(game)}${queryFor({ race: `${club}.${number}` })}`;
}

/** A page's address names a race by its club's id and its number there, with a full stop between them. */
export function readRace(id: string): { club: string; number: number } {
  const [club = "", number] = id.split(".");
  return { club, number: Number(number) };
}
