/** Reviews and replay links. A page downloads this when one is opened. */

import "./review.css";
import type { Bridge } from "../../bridge/client.ts";
import type { Kind } from "../../bridge/types.ts";
import type { Board } from "../../play/board.ts";
import type { Table } from "../../play/table.ts";
import type { Reviewing } from "../../play/table-state.ts";
import { Controls, Summary } from "./panel.tsx";
import { Review } from "./review.ts";

export { pack } from "./link.ts";

export async function open<K extends Kind>(
  text: string,
  table: Table<K>,
  bridge: Bridge,
  board: Board<K>,
): Promise<Reviewing | undefined> {
  const review = await Review.open(text, table, bridge, board);
  if (!review) return undefined;
  return {
    title: table.game.name(review.end),
    record: review.end.record,
    own: review.own,
    above: <Summary review={review} />,
    below: <Controls review={review} />,
    begin: () => review.begin(),
    close: () => review.close(),
  };
}
