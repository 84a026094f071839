/** What this device knows of the player's sets, so that they can be found, played and ticked off offline. */

import type { ClubNews, ClubSet, SetNews, SetPuzzle } from "../../../online/routes.gen.ts";
import { gameAddress, queryFor } from "../../../platform/site.ts";
import { KEPT_SETS } from "../../../storage/notes.ts";
import { Preferences } from "../../../storage/preferences.ts";
import { ownClubs } from "../../../storage/settings.ts";

const MOST_OPENED = 8;

/** `steps` has those that were finished here, by each puzzle's key. The server may not have heard of it yet. */
export type Opened = ClubSet & { club_id: string; steps: Record<string, number[]> };
export type ToDo = SetNews & { club_id: string };

export const kept = new Preferences<{ toDo: ToDo[]; opened: Opened[] }>(
  KEPT_SETS,
  () => ({ toDo: [], opened: [] }),
  {},
);

export function openedSet(id: string): Opened | undefined {
  return kept.value.opened.find((own) => own.id === id);
}

export function keepToDo(clubs: ClubNews[]): void {
  const toDo = clubs.flatMap(({ id, sets }) => sets.map((own) => ({ ...own, club_id: id })));
  kept.choose({ toDo, opened: kept.value.opened.filter((own) => clubs.some(({ id }) => id === own.club_id)) });
  ownClubs.choose({ hasSets: toDo.length > 0 });
}

/** Nobody else's results are kept. */
export function keepOpened(club_id: string, set: ClubSet): void {
  const own = { ...set, rows: [], club_id, steps: openedSet(set.id)?.steps ?? {} };
  kept.choose({ opened: [own, ...kept.value.opened.filter(({ id }) => id !== set.id)].slice(0, MOST_OPENED) });
}

export function dropSet(id: string): void {
  const { toDo, opened } = kept.value;
  kept.choose({ toDo: toDo.filter((own) => own.id !== id), opened: opened.filter((own) => own.id !== id) });
}

/** A loss at a level is step 0. */
export function noteStep(id: string, key: string, step: number): void {
  const noted = (own: Opened) => ({ ...own, steps: { ...own.steps, [key]: [...new Set(own.steps[key]).add(step)] } });
  kept.choose({ opened: kept.value.opened.map((own) => (own.id === id ? noted(own) : own)) });
}

/** One of a set's puzzles, as far as the server or this device has seen the player come in it. */
export interface Task {
  puzzle: SetPuzzle;
  steps: number;
  isTried: boolean;
  isDone: boolean;
  /** Where they go on with it, or play it again. */
  href: string;
}

export function tasksOf(set: Opened): Task[] {
  return set.puzzles.map((puzzle, n) => {
    const { game, options, key, words } = puzzle;
    const made = [...(set.own_steps[n] ?? []), ...(set.steps[key] ?? [])];
    const open = Array.from({ length: words || 1 }, (_, step) => step + 1).filter((step) => !made.includes(step));
    const [steps, isDone] = [(words || 1) - open.length, !open.length];
    const turn = words > 0 && { turn: open[0] ?? 1 };
    const href = `${gameAddress(game)}${queryFor({ ...options, ...turn, practice: true, set: `${set.club_id}.${set.id}.${key}` })}`;
    return { puzzle, steps, isTried: Boolean(set.own[n]) || key in set.steps, isDone, href };
  });
}

/** The first that is not done, going on from after one of them and round again. */
export function nextTask(tasks: Task[], after = -1): Task | undefined {
  return [...tasks.slice(after + 1), ...tasks.slice(0, Math.max(0, after))].find(({ isDone }) => !isDone);
}
