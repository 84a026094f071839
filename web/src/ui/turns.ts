/** On a device with several players, when a page must ask who is playing. The question itself downloads only then. */

import { HUB } from "../platform/site.ts";
import {
  hasBeenAway,
  IS_PUPIL,
  IS_STAND_IN,
  isAwaitingCard,
  isOutOfTurn,
  noteTurn,
  noteVisit,
  SEAT,
  seats,
} from "../storage/seats.ts";
import { entry, note } from "./navigation.ts";

const LOOK_MS = 60_000;
const isHub = document.body.dataset.page === "hub";
/** Read before any script has written to the history. */
const isFromOutside = !history.state && !document.referrer.startsWith(HUB);
const wasAnothers = (entry().seat ?? SEAT) !== SEAT;

export function mustAsk(): boolean {
  const isLink = (isFromOutside || wasAnothers) && (!isHub || location.hash !== "") && !IS_PUPIL;
  return isAwaitingCard() || hasBeenAway() || (seats().length > 1 && (isLink || IS_STAND_IN));
}

/** Close this page's pupil. The page that waits for the next sends whatever they have left. */
export function endVisit(): void {
  if (!isOutOfTurn()) noteVisit("");
  location.replace(HUB);
}

/** Note that the player is here for as long as they are, and start the page again once somebody else may be. */
export function watchTurn(): void {
  function look(isIdle: boolean): void {
    if (isOutOfTurn()) location.replace(HUB);
    else if (isIdle && !document.hidden && hasBeenAway()) location.reload();
  }
  function hear(input: Event): void {
    if (hasBeenAway() || (IS_PUPIL && isOutOfTurn())) {
      // It may be anybody's, so it makes no move.
      input.stopImmediatePropagation();
      input.preventDefault();
      look(true);
    } else noteTurn();
  }
  noteTurn();
  note({ seat: SEAT });
  for (const type of ["pointerdown", "keydown", "click"]) addEventListener(type, hear, true);
  addEventListener("storage", ({ key }) => /(\.card|\/visit)$/.test(key ?? "") && look(false));
  addEventListener("pageshow", ({ persisted }) => persisted && look(true));
  document.addEventListener("visibilitychange", () => look(true));
  // Any other page, such as a classroom's big screen, is left alone until it is touched.
  if (isHub || IS_PUPIL) setInterval(look, LOOK_MS, true);
}
