/** A puzzle in another site's page: its result leads to the same one again, or out to the whole site. */

import type { JSX } from "preact";
import type { Kind } from "../../bridge/types.ts";
import { formatDay, formatDetails } from "../../i18n/format.ts";
import { t } from "../../i18n/messages.ts";
import { gameAddress, SITE_NAME } from "../../platform/site.ts";
import { UndoButton } from "../../play/hud.tsx";
import type { Frame } from "../../play/screen.ts";
import type { Table } from "../../play/table.ts";
import { Button, LinkButton } from "../../ui/button.tsx";

export function frameEmbedded<K extends Kind>(table: Table<K>): Frame<K> {
  return {
    note: <Source table={table} />,
    choices: <Onward table={table} />,
    // A reader may never have seen the game.
    line: ({ begun, view }) => (!begun && table.game.tips?.(view)[0]) || "",
  };
}

function Source<K extends Kind>({ table }: { table: Table<K> }): JSX.Element {
  const daily = table.snapshot.value?.record.options.daily;
  return <bdi>{formatDetails([Boolean(daily) && formatDay(String(daily)), SITE_NAME])}</bdi>;
}

function Onward<K extends Kind>({ table }: { table: Table<K> }): JSX.Element | null {
  const snapshot = table.snapshot.value;
  if (!snapshot?.finish) return null;
  const { steps, next, link } = snapshot.finish;
  const more = (primary: boolean) => (
    <LinkButton
      primary={primary}
      icon="outward"
      action="more"
      label={t("More puzzles")}
      href={gameAddress(table.game.id)}
    />
  );
  if (Number(next?.turn) > steps) {
    return (
      <>
        <Button primary icon="next" action="next" label={t("Next word")} onClick={() => table.go(next ?? {})} />
        {more(false)}
      </>
    );
  }
  const again = snapshot.record.options.turn ? () => table.go({ ...link, turn: 1 }) : () => table.restart();
  // A word that has been shown is not worth another try.
  const isOver = steps > 0 || "answer" in snapshot.view;
  return (
    <>
      {isOver && more(true)}
      <Button
        primary={!isOver}
        icon="restart"
        action="restart"
        label={isOver ? t("Again") : t("Try again")}
        onClick={again}
      />
      {!isOver && snapshot.can_undo && <UndoButton table={table} snapshot={snapshot} />}
      {!isOver && more(false)}
    </>
  );
}
