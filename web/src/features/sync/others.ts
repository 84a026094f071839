/** What a page does for the players of this device whom it is not for. Each request names the seat that it speaks for. */

import { api } from "../../online/api.ts";
import { IS_PRIVATE } from "../../platform/site.ts";
import type { Bookmark } from "../../storage/database.ts";
import { currentPlayer, type Player } from "../../storage/player.ts";
import {
  addPlayer,
  everyone,
  freePicture,
  noteLeft,
  playerIn,
  removePlayer,
  seatsLeft,
} from "../../storage/roster/roster.ts";
import { isPupil, seats, takenSeats } from "../../storage/seats.ts";
import { Syncing } from "../../storage/sync/syncing.ts";
import { createPlayer, identify } from "./identity.ts";
import { sendSave, submit } from "./submit.ts";

/** The seats that have nothing left to send. Only their own pages add any, and those send it too. */
const settled = new Set([currentPlayer.seat]);

/** `cookies` are the other seats for which the browser has one. */
export async function tendOthers(cookies: string[] = []): Promise<void> {
  for (const seat of takenSeats()) if (!seats().includes(seat)) await seeOff(playerIn(seat));
  for (const seat of seatsLeft()) {
    await api("DELETE cookie", { seat });
    noteLeft(seatsLeft().filter((own) => own !== seat));
    settled.add(seat);
  }
  for (const seat of cookies) if (!takenSeats().includes(seat) && !settled.has(seat)) await bringBack(seat);
  for (const player of everyone()) {
    if (!settled.has(player.seat)) await sendFinished(player);
    settled.add(player.seat);
  }
}

/** Safari erases storage and keeps cookies, and an installed app is given only those. A pupil needs their card again. */
async function bringBack(seat: string): Promise<void> {
  const player = !isPupil(seat) && (await api("GET me", { seat })).player;
  if (!player) await api("DELETE cookie", { seat });
  else if (![...seats(), ...seatsLeft()].includes(seat))
    addPlayer({ name: player.known_as, picture: freePicture() }, seat);
}

/** Send all that a closed pupil has left, and then erase it. If their card has been replaced, it waits for the new one. */
async function seeOff(pupil: Player): Promise<void> {
  const { seat, database, games } = pupil;
  const stored = new Syncing(database);
  await games.fileLeft();
  const { player, deleted } = await identify(undefined, stored, seat);
  if (player) {
    const bookmark = (await stored.loadBookmark()) ?? (await stored.startAfresh(player.id));
    await sendRecords(stored, bookmark, seat);
    for (const slot of await stored.waiting())
      if (typeof slot === "string") await sendSave(stored, player.id, slot, seat);
  }
  const isSent = !(await stored.waiting()).length && !database.isFailing.peek();
  if ((isSent || deleted) && !seats().includes(seat)) removePlayer(pupil, !deleted);
}

/** A daily that was finished offline must not be late because the device has since changed hands. */
async function sendFinished({ seat, database }: Player): Promise<void> {
  const stored = new Syncing(database);
  if (!(await stored.waiting()).some((key) => typeof key === "number")) return;
  let bookmark = await stored.loadBookmark();
  let { player, deleted, unlinked } = await api("GET me", { seat, parameters: { since: bookmark?.mark } });
  if (bookmark === null && !deleted && !unlinked) {
    if (!player && !IS_PRIVATE && !(await stored.loadSpare())) player = await createPlayer({}, stored, seat);
    if (player) bookmark = await stored.startAfresh(player.id);
  }
  // Anything unusual waits for their own page.
  if (player && player.id === bookmark?.player && !player.rewound)
    await sendRecords(stored, bookmark, seat, bookmark.mark);
}

async function sendRecords(stored: Syncing, { player }: Bookmark, seat: string, mark?: string): Promise<void> {
  let since = mark;
  for (const key of await stored.waiting()) {
    const record = typeof key === "number" && (await stored.unsentRecord(key));
    if (!record) continue;
    const [verdict, latest] = await submit(record, since, seat);
    await stored.recordSent(player, key, record.id, verdict, latest);
    since = latest;
  }
}
