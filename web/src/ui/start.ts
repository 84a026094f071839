import { retryNow } from "../platform/retry.ts";
import { loadLanguage } from "../storage/language.ts";
import { currentPlayer } from "../storage/player.ts";
import { entry } from "./navigation.ts";

/** What every page runs first. `show` is called once the page can speak, unless boot/gate.js has said why it cannot go on. */
export async function startPage(show: () => Promise<void>): Promise<void> {
  if (document.body.dataset.stopped) return;
  // A game that was left at its target is filed by whichever page the player sees next.
  const fileLeft = () => currentPlayer.games.fileLeft(entry().attempt);
  addEventListener("pageshow", ({ persisted }) => persisted && fileLeft());
  // A finished game is worth another try at whatever would send it.
  currentPlayer.games.lastQueued.subscribe(({ finished }) => finished && retryNow());
  await Promise.all([fileLeft(), loadLanguage()]);
  await show();
}
