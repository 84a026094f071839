import { Preferences } from "../../storage/preferences.ts";

export const prefs = new Preferences("puzzlebox.bug-match", () => ({ wiggle: true }));
