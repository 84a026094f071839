import { t } from "../../i18n/messages.ts";
import { SyncError } from "../../online/api.ts";
import { forgetNotes } from "../../storage/notes.ts";
import { currentPlayer } from "../../storage/player.ts";
import { Syncing } from "../../storage/sync/syncing.ts";

export const local = new Syncing(currentPlayer.database);

/** Erase every game from this device. Its settings stay. */
export async function forget(): Promise<void> {
  const isDone = await local.forget();
  forgetNotes();
  const { name, picture } = currentPlayer.card.value;
  if (name && !picture) currentPlayer.card.choose({ name: "" });
  currentPlayer.games.announce(true);
  if (!isDone) throw new SyncError(t("this browser's storage does not answer"));
}
