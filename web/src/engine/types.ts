/** The plain data that the Python rules hand over. See src/puzzlebox/engine/bridge.py. */

export type Options = Record<string, string | number | boolean | string[] | null>;

/** "row,col", from 0 at the top left. */
export type Cell = string;

export interface View {
  board: string[];
  score: number;
  status: "playing" | "won" | "lost";
}

export interface GameRecord {
  id: string;
  game: string;
  options: Options;
  moves: string[];
  at: (number | null)[] | null;
  hints: number;
  undos: number;
  practice: boolean;
  played_on: string | null;
}

/** The types that differ from game to game. */
export interface Kind {
  view: View;
  event: { type: string };
  hint: { move: string };
  report: object;
}

export interface Snapshot<K extends Kind> {
  view: K["view"];
  events: (K["event"] | { type: "won" } | { type: "lost" })[];
  record: GameRecord;
  begun: boolean;
  /** Whether a restart would give up the one attempt at this puzzle that counts. */
  last_chance: boolean;
  can_undo: boolean;
  parting_move: string | null;
  best: number | null;
  new_best: boolean;
  next: Options | null;
  /** What a shared link adds to the options. */
  boast: { beat: number; beat_moves?: number };
  /** The result that a link asked to beat. Once the game is over, `lead` is 1 ahead, 0 level and -1 behind. */
  challenge: { score: number; moves: number | null; lead: number | null } | null;
  hint?: K["hint"] | null;
}

export interface Habit {
  streak: number;
  best_streak: number;
  /** The last date on which the streak still stands. */
  until: string;
}

export interface DailyReport {
  /** Each daily that counted, and whether it was won. */
  days: Record<string, boolean>;
  habit: Habit;
}

export interface CampaignReport extends DailyReport {
  /** Dailies played as practice. */
  archive: Record<string, boolean>;
  played: number;
  win_rate: number;
  recent: [date: string, score: number][];
  levels: { level: number; name: string; locked: boolean; stars: number; best: number | null }[];
  current: number;
  stars: number;
  max_stars: number;
  total: number;
  complete: boolean;
  daily: { won: boolean; score: number; stars: number } | null;
}

export interface Reply {
  ok?: unknown;
  /** The name of a pack that must be installed first. */
  missing?: string;
  error?: { kind: "IllegalMove" | "InvalidGame"; message: string; cells: Cell[] };
}
