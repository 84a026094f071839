/** On a device with several players, when a page must ask who is playing. The question itself downloads only then. */

import { HUB } from "../platform/site.ts";
import { hasBeenAway, IS_STAND_IN, isOutOfTurn, noteTurn, seats } from "../storage/seats.ts";

const LOOK_MS = 60_000;
const isHub = document.body.dataset.page === "hub";
/** Read before any script has written to the history. */
const isFromOutside = !history.state && !document.referrer.startsWith(HUB);

export function mustAsk(): boolean {
  const isLink = isFromOutside && (!isHub || location.hash !== "");
  return seats().length > 1 && (isLink || IS_STAND_IN || hasBeenAway());
}

/** Note that the player is here for as long as they are, and start the page again once somebody else may be. */
export function watchTurn(): void {
  function look(isIdle: boolean): void {
    if (isOutOfTurn()) location.replace(HUB);
    else if (isIdle && !document.hidden && seats().length > 1 && hasBeenAway()) location.reload();
  }
  noteTurn();
  for (const type of ["pointerdown", "keydown", "click"]) addEventListener(type, () => noteTurn(), true);
  addEventListener("storage", ({ key }) => key?.endsWith(".card") && look(false));
  addEventListener("pageshow", ({ persisted }) => persisted && look(true));
  document.addEventListener("visibilitychange", () => look(true));
  // A game that is in view is left alone, and so is a classroom's big screen.
  if (isHub) setInterval(look, LOOK_MS, true);
}
