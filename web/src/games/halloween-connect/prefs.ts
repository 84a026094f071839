import { Preferences } from "../../storage/preferences.ts";

export const prefs = new Preferences("puzzlebox.halloween-connect", () => ({ relaxed: false }));
