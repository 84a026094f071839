/** The plain data that the Python rules hand over. `make types` writes each `*.gen.ts` from their `shapes.py`. */

import type * as Rules from "./bridge.gen.ts";

export type * from "./bridge.gen.ts";

export type Options = Rules.GameRecord["options"];

/** "row,col", from 0 at the top left. */
export type Cell = string;

export type Op = keyof Rules.Operations;
export type Request<O extends Op> = Rules.Operations[O]["request"];
export type Answer<O extends Op> = Rules.Operations[O]["reply"];

/** The types that differ from game to game. */
export interface Kind {
  view: Rules.View;
  event: { type: string };
  report: Rules.Report;
}

export type Snapshot<K extends Kind> = Omit<Rules.Snapshot, "view" | "events"> & {
  view: K["view"];
  events: (K["event"] | Rules.Ended)[];
};

/** A position of a game, open or under review, with the events that led to it. */
export type Moment<K extends Kind> = Pick<Snapshot<K>, "view" | "events" | "record">;
