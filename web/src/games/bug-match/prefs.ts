import { currentPlayer } from "../../storage/player.ts";

export const prefs = currentPlayer.preferences("bug-match", () => ({ wiggle: true }));
