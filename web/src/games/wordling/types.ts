import type { View } from "../../engine/types.ts";

/** Correct, present or absent. */
export type Mark = "c" | "p" | "a";

export interface WordView extends View {
  marks: string[];
  keys: Record<string, Mark>;
  length: number;
  tries: number;
  mode: string;
  answer?: string;
}

export interface Figures {
  played: number;
  win_rate: number;
  streak: number;
  best_streak: number;
  /** Wins in one guess, in two and so on, then losses. */
  spread: number[];
}

export interface LengthReport {
  daily: Figures;
  unlimited: Figures;
  /** Each daily that has been played, and whether it was won. */
  days: Record<string, boolean>;
  suggested: { vocabulary: string; harder: boolean } | null;
}

export interface Wordling {
  view: WordView;
  event: { type: "marked"; row: number; word: string; marks: string };
  hint: { move: string; left: number };
  report: { lengths: Record<string, LengthReport> };
}
