import type { CampaignReport, Cell, View } from "../../engine/types.ts";

export interface BugView extends View {
  lit: string[];
  name: string;
  lesson: string;
  slots: number;
  lit_slots: number;
  fireflies: boolean;
  moves_used: number;
  moves_left: number | null;
  pars: number[];
  stars: number;
  /** One swap that would make a line. */
  swap: string | null;
}

export interface Match {
  piece: string;
  cells: Cell[];
  points: number;
}

export type BugEvent =
  | { type: "swapped" | "lit" | "uncaged" | "cleared"; cells: Cell[] }
  | { type: "matched"; depth: number; matches: Match[] }
  | { type: "fireflies"; paths: [Cell, Cell][] }
  | { type: "fell"; paths: [Cell, Cell][]; arrivals: [Cell, string][] }
  | { type: "shuffled"; board: string[] }
  | { type: "woke" };

export interface BugMatch {
  view: BugView;
  event: BugEvent;
  hint: { move: string };
  report: CampaignReport;
}
