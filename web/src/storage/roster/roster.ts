/** Adding players to this device, and taking them off it. */

import { deleteDB } from "idb";
import { token } from "../../platform/token.ts";
import { languages } from "../language.ts";
import { type Card, currentPlayer, PICTURES, Player } from "../player.ts";
import { keysKept, readJson, writeJson } from "../preferences.ts";
import { isPupil, noteVisit, PUPIL, scopeOf, seats } from "../seats.ts";

export const MOST_PLAYERS = 40;
export const MOST_LETTERS = 24;
/** The seats that have been left, and whose cookies the server has yet to end. */
const LEFT = "puzzlebox/left";

const known = new Map([[currentPlayer.seat, currentPlayer]]);

export function playerIn(seat: string): Player {
  const player = known.get(seat) ?? new Player(seat);
  known.set(seat, player);
  return player;
}

export function everyone(): Player[] {
  return seats().map(playerIn);
}

/** The first of those that fewest players have. */
export function freePicture(): number {
  const taken = everyone().map(({ card }) => card.value.picture || 1);
  const pictures = Array.from({ length: PICTURES }, (_, n) => n + 1);
  const uses = pictures.map((picture) => taken.filter((own) => own === picture).length);
  return pictures[uses.indexOf(Math.min(...uses))] ?? 1;
}

/** Seat a player beside those who are here. Undefined if storage would not keep them. */
export function addPlayer(card: Card, seat = newSeat()): Player | undefined {
  for (const { card: own } of isPupil(seat) ? [] : everyone()) if (!own.value.picture) own.choose({ picture: 1 });
  if (!writeJson("localStorage", `${scopeOf(seat)}.card`, card)) return undefined;
  // They begin in the language in which they were asked.
  const tag = languages.ifChosen("tag");
  const key = `${scopeOf(seat)}.language`;
  if (tag) writeJson("localStorage", key, { tag, ...readJson("localStorage", key) });
  playerIn(seat).card.reload();
  return playerIn(seat);
}

/** Open a pupil's seat, with whatever is still in it. */
export function admitPupil(id: string, card: Card): Player | undefined {
  const pupil = addPlayer(card, PUPIL + id);
  if (pupil) {
    noteLeft(seatsLeft().filter((seat) => seat !== pupil.seat));
    noteVisit(pupil.seat);
  }
  return pupil;
}

/**
 * Erase all that this device has of a player. If they were the last, an empty seat takes their place.
 * A pupil who `mayReturn` need not choose their comfort and language again each lesson.
 */
export function removePlayer({ seat, scope }: Player, mayReturn = false): void {
  noteLeft([...seatsLeft(), seat]);
  if (seats().every((own) => own === seat || isPupil(own)) && !isPupil(seat))
    writeJson("localStorage", `${scopeOf(newSeat())}.card`, { name: "" });
  const spared = mayReturn ? [`${scope}.settings`, `${scope}.language`] : [];
  for (const key of keysKept())
    if (key.split(/[.:]/)[0] === scope && !spared.includes(key)) localStorage.removeItem(key);
  deleteDB(scope).catch(() => {});
}

export function seatsLeft(): string[] {
  return readJson<{ seats: string[] }>("localStorage", LEFT)?.seats ?? [];
}

export function noteLeft(left: string[]): void {
  writeJson("localStorage", LEFT, { seats: left });
}

/** A player's name on this device follows the one that they give elsewhere, unless they have chosen another for it. */
export function followName(name: string, before = ""): void {
  if (["", before].includes(currentPlayer.card.value.name)) currentPlayer.card.choose({ name });
}

/** They sort by age. */
function newSeat(): string {
  return Date.now().toString(36) + token(4).toLowerCase();
}
