/** Writing a set: a new one, a change to one, or a copy of one for the week after. */

import "./sets.css";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { t } from "../../../i18n/messages.ts";
import { api, SyncError } from "../../../online/api.ts";
import { Field } from "../../../online/field.tsx";
import type { ClubSet } from "../../../online/routes.gen.ts";
import { useAnswer, useTask } from "../../../online/task.tsx";
import { daysOn } from "../../../platform/dates.ts";
import { Button, IconButton } from "../../../ui/button.tsx";
import { Dialog } from "../../../ui/dialog.tsx";
import { clubAddress, setAddress } from "../addresses.ts";
import { Frame, Pending } from "../frame.tsx";
import { gameOf } from "../games.ts";
import { ListChoice } from "./list-choice.tsx";
import { PuzzlePicker } from "./picker.tsx";
import { type Picked, sayGame, sayPuzzle } from "./words.ts";

const MOST_PUZZLES = 30;

export function SetEditor({ club, set, isCopy }: { club: string; set?: string; isCopy: boolean }): JSX.Element {
  const { answer, failure } = useAnswer("GET clubs/{club}/sets/{set}", set ? { club, set } : undefined);
  const from = answer && isCopy ? { ...answer, id: "", due: answer.due && daysOn(answer.due, 7) } : answer;
  return (
    <Frame
      title={set && !isCopy ? t("Change the set") : t("New set")}
      back={set ? setAddress(club, set) : clubAddress(club)}
      kind="narrow"
    >
      {set && !from ? <Pending failure={failure} /> : <Form club={club} set={set} from={from} />}
    </Frame>
  );
}

function Form({ club, set = "", from }: { club: string; set?: string; from?: ClubSet }): JSX.Element {
  const [title, setTitle] = useState(from?.title ?? "");
  const [due, setDue] = useState(from?.due ?? "");
  const [puzzles, setPuzzles] = useState<Picked[]>(from?.puzzles.map((own, n) => ({ ...own, number: n + 1 })) ?? []);
  const [changing, setChanging] = useState<{ at: number; list: Picked }>();
  const [isPicking, setPicking] = useState(false);
  const [run, outcome] = useTask();
  const save = () =>
    run(async () => {
      if (!title.trim()) throw new SyncError(t("give the set a title first"));
      const body = { title, due: due || null, puzzles: puzzles.map(({ game, options }) => ({ game, options })) };
      if (from?.id) await api("PUT clubs/{club}/sets/{set}", { parameters: { club, set: from.id }, body });
      const id = from?.id || (await api("POST clubs/{club}/sets", { parameters: { club }, body })).id;
      // It never resolves, so that a second tap cannot give the set twice.
      return new Promise(() => location.replace(setAddress(club, id)));
    });
  function raise(at: number): void {
    setPuzzles(puzzles.map((own, n) => puzzles[n === at ? n - 1 : n === at - 1 ? at : n] ?? own));
    // The keyboard goes with its puzzle.
    document.querySelectorAll<HTMLElement>('.tasks [data-action="raise"]')[at - 1]?.focus();
  }
  const change = (at: number, list: Picked) =>
    run(async () => {
      const parameters = { club, set, number: list.number ?? 0 };
      const text = list.text ?? (await api("GET clubs/{club}/sets/{set}/puzzles/{number}/words", { parameters })).text;
      setChanging({ at, list: { ...list, text } });
      return "";
    });
  return (
    <section class="panel">
      <Field id="set-title" label={t("Its title")} value={title} onInput={setTitle} onEnter={() => {}} />
      <ol class="tasks">
        {puzzles.map((puzzle, at) => {
          const [game, name] = [gameOf(puzzle.game), sayPuzzle(puzzle)];
          return (
            <li key={at} class="picked">
              <img src={game.art} alt="" />
              <span>
                {sayGame(puzzle)} <small>{name}</small>
              </span>
              {Boolean(puzzle.words) && (
                <IconButton
                  icon="pencil"
                  action="edit-list"
                  label={t("Change the list")}
                  onClick={() => change(at, puzzle)}
                />
              )}
              <IconButton
                icon="up"
                action="raise"
                label={t("Move {word} up", { word: name })}
                disabled={!at}
                onClick={() => raise(at)}
              />
              <IconButton
                icon="bin"
                action="drop"
                label={t("Delete {title}", { title: name })}
                onClick={() => setPuzzles(puzzles.filter((_, n) => n !== at))}
              />
            </li>
          );
        })}
      </ol>
      <Button
        primary={!puzzles.length}
        icon="plus"
        action="add-puzzle"
        label={t("Add a puzzle")}
        disabled={puzzles.length >= MOST_PUZZLES}
        onClick={() => setPicking(true)}
      />
      {puzzles.length >= MOST_PUZZLES && (
        <p class="note">{t("A set holds up to {most, number} puzzles.", { most: MOST_PUZZLES })}</p>
      )}
      <div class="part">
        <label for="set-due">{t("A due date, if you like")}</label>
        <input id="set-due" type="date" value={due} onInput={({ currentTarget }) => setDue(currentTarget.value)} />
      </div>
      {outcome}
      <Button
        primary={puzzles.length > 0}
        action="give"
        label={from?.id ? t("Save") : t("Give the set")}
        disabled={!puzzles.length}
        onClick={save}
      />
      {changing && (
        <Dialog title={t("Change the list")} onClose={() => setChanging(undefined)}>
          {from?.id && <p class="note">{t("A list that you change starts with no results.")}</p>}
          <ListChoice
            club={club}
            from={changing.list}
            take={(picked) => {
              setPuzzles(puzzles.flatMap((own, n) => (n === changing.at ? picked : own)));
              setChanging(undefined);
            }}
          />
        </Dialog>
      )}
      {isPicking && (
        <PuzzlePicker
          club={club}
          most={MOST_PUZZLES - puzzles.length}
          take={(picked) => setPuzzles([...puzzles, ...picked])}
          onClose={() => setPicking(false)}
        />
      )}
    </section>
  );
}
