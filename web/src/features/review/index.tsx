/** Reviews and replay links. A page downloads this when one is opened. */

import "./review.css";
import type { Kind } from "../../bridge/types.ts";
import { t } from "../../i18n/messages.ts";
import { CLUBS, queryFor } from "../../platform/site.ts";
import type { Board } from "../../play/board.ts";
import type { Query } from "../../play/route.ts";
import type { Reviewing } from "../../play/screen.ts";
import type { Table } from "../../play/table.ts";
import { Name } from "../../ui/avatar.tsx";
import { Controls, Summary } from "./panel.tsx";
import { Review } from "./review.ts";

export { pack } from "./link.ts";

/** A clubmate's replay says in its address whose it is, in which club, and perhaps `of` which set. */
export async function open<K extends Kind>(
  table: Table<K>,
  text: string,
  { club, of, by }: Query,
  board: Board<K>,
): Promise<Reviewing<K> | undefined> {
  const review = await Review.open(text, table, board);
  if (!review) return undefined;
  return {
    frame: {
      title: table.game.name(review.end),
      note: by ? <Name name={by} /> : t("Review", {}, "title.review"),
      exit: club ? exitTo(club, of) : undefined,
      above: <Summary review={review} />,
      below: <Controls review={review} />,
    },
    begin: () => review.begin(),
    restore: (rules) => rules.call("review", { record: review.end.record, own: review.own }),
    close: () => review.close(),
  };
}

function exitTo(club: string, set?: string): { label: string; href: string } {
  return {
    label: set ? t("Back to the set") : t("Back to the club"),
    href: CLUBS + queryFor({ club, ...(set && { set }) }),
  };
}
