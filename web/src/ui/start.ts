import { retryNow } from "../platform/retry.ts";
import { loadLanguage } from "../storage/language.ts";
import { currentPlayer } from "../storage/player.ts";
import { entry } from "./navigation.ts";
import type { Fillings } from "./outlet.tsx";
import { keepPlayersAt } from "./players-button.tsx";
import { mustAsk, watchTurn } from "./turns.ts";

/** The feature that says who is playing. `askFirst` resolves if it is this page's player, and otherwise leaves the page. */
export type LoadPlayers = () => Promise<{ fillings: Fillings; askFirst(): Promise<void> }>;

/** What every page runs first. `show` is called once the page can speak, unless boot/gate.js has said why it cannot go on. */
export async function startPage(show: () => Promise<void>, loadPlayers: LoadPlayers): Promise<void> {
  if (document.body.dataset.stopped) return;
  // A game that was left at its target is filed by whichever page the player sees next.
  const fileLeft = () => currentPlayer.games.fileLeft(entry().attempt);
  addEventListener("pageshow", ({ persisted }) => persisted && fileLeft());
  // A finished game is worth another try at whatever would send it.
  currentPlayer.games.lastQueued.subscribe(({ finished }) => finished && retryNow());
  await Promise.all([fileLeft(), loadLanguage()]);
  keepPlayersAt(loadPlayers);
  const hasKey = () => location.hash.startsWith("#key=");
  addEventListener("hashchange", () => hasKey() && location.reload());
  if (hasKey() || mustAsk()) {
    const players = await loadPlayers().catch(() => void dispatchEvent(new Event("downloadfailed")));
    if (!players) return;
    await players.askFirst();
  }
  watchTurn();
  await show();
}
