import type { CampaignReport, Cell, View } from "../../engine/types.ts";

export interface NumberView extends View {
  name: string;
  digits: number;
  has_pair: boolean;
  adds: number;
  adds_left: number | null;
  par: number | null;
  stars: number;
  /** Before the first move, a pair that clears. */
  pair: string | null;
}

export type NumberEvent =
  | { type: "paired"; cells: [Cell, Cell]; wraps: boolean; points: number }
  | { type: "rows_removed"; rows: number[]; points: number }
  | { type: "added"; first: Cell; count: number };

export interface NumberPairs {
  view: NumberView;
  event: NumberEvent;
  hint: { move: string; outlook: "win" | "unknown" | "none" };
  report: CampaignReport;
}
