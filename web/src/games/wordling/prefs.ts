import { Preferences } from "../../shell/preferences.ts";

export const prefs = new Preferences("puzzlebox.wordling", () => ({
  length: 5,
  mode: "normal",
  vocabulary: "common",
  largeKeys: false,
  highContrast: matchMedia("(prefers-contrast: more)").matches,
}));
