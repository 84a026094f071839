/** What a page does for the players of this device whom it is not for. Each request names the seat that it speaks for. */

import { api } from "../../online/api.ts";
import { currentPlayer, type Player } from "../../storage/player.ts";
import { addPlayer, everyone, freePicture, noteLeft, seatsLeft } from "../../storage/roster/roster.ts";
import { seats } from "../../storage/seats.ts";
import { Syncing } from "../../storage/sync/syncing.ts";
import { createPlayer } from "./identity.ts";
import { submit } from "./submit.ts";

/** The seats that have nothing left to send. Only their own pages add any, and those send it too. */
const settled = new Set([currentPlayer.seat]);

/** `cookies` are the other seats for which the browser has one. */
export async function tendOthers(cookies: string[] = []): Promise<void> {
  for (const seat of seatsLeft()) {
    await api("DELETE cookie", { seat });
    noteLeft(seatsLeft().filter((own) => own !== seat));
    settled.add(seat);
  }
  for (const seat of cookies) if (!seats().includes(seat) && !settled.has(seat)) await bringBack(seat);
  for (const player of everyone()) {
    if (!settled.has(player.seat)) await sendFinished(player);
    settled.add(player.seat);
  }
}

/** Safari erases storage and keeps cookies, and an installed app is given only those. */
async function bringBack(seat: string): Promise<void> {
  const { player } = await api("GET me", { seat });
  if (!player) await api("DELETE cookie", { seat });
  else if (![...seats(), ...seatsLeft()].includes(seat))
    addPlayer({ name: player.known_as, picture: freePicture() }, seat);
}

/** A daily that was finished offline must not be late because the device has since changed hands. */
async function sendFinished({ seat, database }: Player): Promise<void> {
  const stored = new Syncing(database);
  const keys = (await stored.waiting()).filter((key) => typeof key === "number");
  if (!keys.length) return;
  let bookmark = await stored.loadBookmark();
  let { player, deleted, unlinked } = await api("GET me", { seat, parameters: { since: bookmark?.mark } });
  if (bookmark === null && !deleted && !unlinked) {
    if (!player && !(await stored.loadSpare())) player = await createPlayer(stored, seat);
    if (player) bookmark = await stored.startAfresh(player.id);
  }
  // Anything unusual waits for their own page.
  if (!player || player.id !== bookmark?.player || player.rewound) return;
  let since = bookmark.mark;
  for (const key of keys) {
    const record = await stored.unsentRecord(key);
    if (!record) continue;
    const [verdict, mark] = await submit(record, since, seat);
    await stored.recordSent(player.id, key, record.id, verdict, mark);
    since = mark;
  }
}
