import type { CampaignReport, Cell, View } from "../../engine/types.ts";

export interface Group {
  cells: Cell[];
  points: number;
}

export interface CubeView extends View {
  name: string;
  target: number;
  secured: boolean;
  goals: number[];
  stars: number;
  moves_left: number | null;
  groups: Group[];
}

export type CubeEvent =
  | { type: "crashed"; cells: Cell[]; piece: string; points: number }
  | { type: "fell" | "slid"; paths: [Cell, Cell][] }
  | { type: "bonus"; points: number }
  | { type: "secured" }
  | { type: "star"; stars: number };

export interface CubeCrash {
  view: CubeView;
  event: CubeEvent;
  hint: { move: string; outlook: "win" | "unknown" | "none" };
  report: CampaignReport;
}
