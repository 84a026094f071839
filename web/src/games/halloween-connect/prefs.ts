import { currentPlayer } from "../../storage/player.ts";

export const prefs = currentPlayer.preferences("halloween-connect", () => ({ relaxed: false }));
