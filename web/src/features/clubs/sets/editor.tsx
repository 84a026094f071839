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
import { clubAddress, setAddress } from "../addresses.ts";
import { Frame, Pending } from "../frame.tsx";
import { gameOf } from "../games.ts";
import { PuzzlePicker } from "./picker.tsx";
import { type Picked, sayPuzzle } from "./words.ts";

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
      {set && !from ? <Pending failure={failure} /> : <Form club={club} from={from} />}
    </Frame>
  );
}

function Form({ club, from }: { club: string; from?: ClubSet }): JSX.Element {
  const [title, setTitle] = useState(from?.title ?? "");
  const [due, setDue] = useState(from?.due ?? "");
  const [puzzles, setPuzzles] = useState<Picked[]>(from?.puzzles ?? []);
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
  const raise = (at: number) =>
    setPuzzles(puzzles.map((own, n) => puzzles[n === at ? n - 1 : n === at - 1 ? at : n] ?? own));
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
                {game.title()} <small>{name}</small>
              </span>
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
