import { retryNow } from "../platform/retry.ts";
import { IS_EMBEDDED } from "../platform/site.ts";
import { borrowLanguage, loadLanguage } from "../storage/language.ts";
import { currentPlayer } from "../storage/player.ts";
import { followComfort } from "./comfort.ts";
import { entry } from "./navigation.ts";
import type { Fillings } from "./outlet.tsx";
import { keepPlayersAt } from "./players-button.tsx";
import { mustAsk, watchTurn } from "./turns.ts";

/** The feature that says who is playing. `askFirst` resolves if it is this page's player, and otherwise leaves the page. */
export type LoadPlayers = () => Promise<{ fillings: Fillings; askFirst(): Promise<void> }>;

/** What every page runs first. `show` is called once the page can speak, unless boot/gate.js has said why it cannot go on. */
export async function startPage(show: () => Promise<void>, loadPlayers: LoadPlayers): Promise<void> {
  if (document.body.dataset.stopped) return;
  followComfort();
  // A game that was left at its target is filed by whichever page the player sees next.
  const fileLeft = () => currentPlayer.games.fileLeft(entry().attempt);
  addEventListener("pageshow", ({ persisted }) => persisted && fileLeft());
  // A finished game is worth another try at whatever would send it.
  currentPlayer.games.lastQueued.subscribe(({ finished }) => finished && retryNow());
  keepPlayersAt(loadPlayers);
  const hasKey = () => location.hash.startsWith("#key=") && !IS_EMBEDDED;
  addEventListener("hashchange", () => hasKey() && location.reload());
  if (hasKey() || mustAsk()) {
    const failed = () => void dispatchEvent(new Event("downloadfailed"));
    const [players] = await Promise.all([loadPlayers().catch(failed), borrowLanguage()]);
    if (!players) return;
    await players.askFirst();
  }
  watchTurn();
  await Promise.all([fileLeft(), loadLanguage()]);
  await show();
}
