import { busyUntil } from "../../platform/busy.ts";
import { HUB } from "../../platform/site.ts";
import type { Player } from "../../storage/player.ts";
import { isPupil, noteTurn, noteVisit, SEAT } from "../../storage/seats.ts";
import { closeDialogs, note } from "../../ui/navigation.ts";

/** Give this tab to a player. A page is for one player all its life, so for any other it starts again, and this never resolves. */
export async function passTo({ seat }: Player, atHub = false): Promise<void> {
  if (!isPupil(seat)) noteVisit();
  noteTurn(seat);
  const passed = closeDialogs().then(async () => {
    // An entry with a note is no longer a link from outside, so it does not ask again.
    note(seat === SEAT ? { seat } : { seat, attempt: undefined });
    if (seat === SEAT) return;
    await new Promise(() => (atHub || isPupil(seat) ? location.replace(HUB) : location.reload()));
  });
  busyUntil(passed);
  await passed;
}
