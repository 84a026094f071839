/** A set on a game's page: which of its puzzles this is, and where a result leads. */

import type { JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import type { Kind } from "../../../bridge/types.ts";
import { t } from "../../../i18n/messages.ts";
import { UndoButton } from "../../../play/hud.tsx";
import type { Frame } from "../../../play/screen.ts";
import type { Table } from "../../../play/table.ts";
import { Button, LinkButton } from "../../../ui/button.tsx";
import { FinishedButton } from "../../../ui/players-button.tsx";
import { setAddress } from "../addresses.ts";
import { nextTask, noteStep, openedSet, type Task, tasksOf } from "./kept.ts";

interface Props<K extends Kind> {
  table: Table<K>;
  id: string;
}

/** An address names a set's puzzle by the club's id, the set's, and the puzzle's key, with full stops between. */
function placeOf(id: string): { set: string; key: string; home: string; tasks: Task[]; at: number } {
  const [club = "", set = "", key = ""] = id.split(".");
  const opened = openedSet(set);
  const tasks = opened ? tasksOf(opened) : [];
  return { set, key, home: setAddress(club, set), tasks, at: tasks.findIndex(({ puzzle }) => puzzle.key === key) };
}

export function frameSet<K extends Kind>(table: Table<K>, id: string): Frame<K> {
  return {
    note: <Place table={table} id={id} />,
    exit: { label: t("Back to the set"), href: placeOf(id).home },
    choices: <Onward table={table} id={id} />,
    // A pupil may never have seen the game.
    line: ({ begun, view }) => (!begun && table.game.tips?.(view)[0]) || "",
  };
}

function Place<K extends Kind>({ table, id }: Props<K>): string {
  const { set, key, tasks, at } = placeOf(id);
  const steps = table.snapshot.value?.finish?.steps;
  useLayoutEffect(() => void (steps !== undefined && noteStep(set, key, steps)), [id, steps]);
  const [turn, turns] = [Number(table.snapshot.value?.record.options.turn), tasks[at]?.puzzle.words];
  if (turn && turns) return t("Word {turn, number} of {turns, number}", { turn, turns });
  return at < 0 ? t("Set") : t("Puzzle {number, number} of {count, number}", { number: at + 1, count: tasks.length });
}

function Onward<K extends Kind>({ table, id }: Props<K>): JSX.Element | null {
  const snapshot = table.snapshot.value;
  if (!snapshot?.finish) return null;
  const { home, tasks, at } = placeOf(id);
  const { steps, next: nextWord } = snapshot.finish;
  const next = nextTask(tasks, at);
  const toSet = (primary: boolean) => (
    <LinkButton primary={primary} icon="grid" action="set" label={t("The set")} href={home} />
  );
  if (Number(nextWord?.turn) > steps) {
    const go = () => table.go({ ...table.router.query, turn: steps + 1 });
    return (
      <>
        <Button primary icon="next" action="next" label={t("Next word")} onClick={go} />
        {toSet(false)}
      </>
    );
  }
  if (!steps) {
    return (
      <>
        <Button primary icon="restart" action="restart" label={t("Try again")} onClick={() => table.restart()} />
        {snapshot.can_undo && <UndoButton table={table} snapshot={snapshot} />}
        {next ? <LinkButton icon="next" action="next" label={t("Skip for now")} href={next.href} /> : toSet(false)}
      </>
    );
  }
  return (
    <>
      {next && <LinkButton primary icon="next" action="next" label={t("Next puzzle")} href={next.href} />}
      {toSet(!next)}
      <FinishedButton />
    </>
  );
}
