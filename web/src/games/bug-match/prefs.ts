import { Preferences } from "../../shell/preferences.ts";

export const prefs = new Preferences("puzzlebox.bug-match", () => ({ wiggle: true }));
