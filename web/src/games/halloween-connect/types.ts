import type { CampaignReport, Cell, View } from "../../engine/types.ts";

export type Path = [row: number, column: number][];

export interface TileView extends View {
  name: string;
  pairs_left: number;
  shuffles_left: number;
  /** No pair connects, so a shuffle is free. */
  stuck: boolean;
  /** Times are milliseconds on the play clock. */
  limit: number | null;
  pars: number[];
  combo: number;
  combo_until: number | null;
  stars: number;
  /** Before the first pair, one that connects, and how. */
  pair: string | null;
  pair_path: Path | null;
}

export type TileEvent =
  | {
      type: "connected";
      cells: Cell[];
      piece: string;
      path: Path;
      combo: number;
      points: number;
    }
  | { type: "bonus"; points: number }
  | { type: "shuffled"; free: boolean };

export interface HalloweenConnect {
  view: TileView;
  event: TileEvent;
  hint: { move: string; outlook: "win" | "unknown" | "none" };
  report: CampaignReport;
}
