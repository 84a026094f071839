/** What the owner sees of a set: who has done what, and the words that were missed. */

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { formatNumber } from "../../../i18n/format.ts";
import { sentences, t } from "../../../i18n/messages.ts";
import { api, type SyncError } from "../../../online/api.ts";
import type { ClubSet, SetPuzzle } from "../../../online/routes.gen.ts";
import { useAnswer, useTask } from "../../../online/task.tsx";
import { Button, IconButton, LinkButton } from "../../../ui/button.tsx";
import { Dialog } from "../../../ui/dialog.tsx";
import { Select } from "../../../ui/select.tsx";
import { bigScreenAddress, cardsAddress, clubAddress, setAddress } from "../addresses.ts";
import { Frame, Pending } from "../frame.tsx";
import { Grid, sayColumn } from "./grid.tsx";
import { dropSet, type Opened, type Task, tasksOf } from "./kept.ts";
import { sayDue, sayGame, sayPuzzle } from "./words.ts";

export function Overview({ set, opened, failure }: { set: ClubSet; opened: Opened; failure?: SyncError }): JSX.Element {
  const [shown, show] = useState<Task>();
  const [club, tasks, members] = [opened.club_id, tasksOf(opened), set.rows.length];
  return (
    <Frame
      title={set.title}
      back={clubAddress(club)}
      kind="set-overview"
      buttons={<SetButtons club={club} set={set.id} />}
    >
      <section class="panel">
        <h2>
          {t("{finished, number} of {members, number} finished", { finished: set.finished, members })}{" "}
          <small>
            {[t("{begun, number} begun", { begun: set.begun }), sayDue(set.due)].filter(Boolean).join(" · ")}
          </small>
        </h2>
        {failure && <p class="outcome failed">{failure.message}</p>}
        <Grid club={club} set={set} showPuzzle={(n) => show(tasks[n])} />
        {!members && (
          <LinkButton primary icon="key" action="cards" label={t("Class cards")} href={cardsAddress(club)} />
        )}
      </section>
      <MissedWords club={club} set={set} />
      {shown && <PuzzleDialog club={club} task={shown} onClose={() => show(undefined)} />}
    </Frame>
  );
}

function MissedWords({ club, set }: { club: string; set: ClubSet }): JSX.Element | false {
  const lists = set.puzzles.flatMap(({ words }, n) => (words ? String(n + 1) : []));
  const [chosen, choose] = useState("");
  const number = Number(lists.includes(chosen) ? chosen : lists[0]);
  const column = JSON.stringify(set.rows.map(({ results }) => results[number - 1]));
  const { answer, failure } = useAnswer(
    "GET clubs/{club}/sets/{set}/puzzles/{number}/words",
    number ? { club, set: set.id, number } : undefined,
    [column],
  );
  return (
    number > 0 && (
      <section class="panel missed">
        <h2>{t("Words missed most")}</h2>
        {lists.length > 1 && (
          <Select
            label={t("Puzzle")}
            action="list"
            among={lists}
            value={String(number)}
            set={choose}
            nameOf={(own) => sayColumn(set.puzzles[Number(own) - 1] as SetPuzzle, Number(own) - 1)}
          />
        )}
        {!answer && <Pending failure={failure} />}
        <ol>
          {answer?.words.map(({ word, played, missed, typed }) => (
            <li key={word} style={{ "--share": missed / (played || 1) }}>
              <b translate={false}>{word}</b>
              <span>
                {played ? t("{missed, number} of {played, number} missed it", { missed, played }) : t("Not begun")}
              </span>
              {typed.length > 0 && (
                <small translate={false}>
                  {typed.map(({ text, count }) => (count > 1 ? `${text} ×${formatNumber(count)}` : text)).join(", ")}
                </small>
              )}
            </li>
          ))}
        </ol>
      </section>
    )
  );
}

function PuzzleDialog({
  club,
  task: { puzzle, href },
  onClose,
}: {
  club: string;
  task: Task;
  onClose(): void;
}): JSX.Element {
  const [run, outcome] = useTask();
  const race = () =>
    run(async () => {
      await api("POST clubs/{club}/races", {
        parameters: { club },
        body: { game: puzzle.game, options: puzzle.options },
      });
      location.assign(bigScreenAddress(club));
      return "";
    });
  return (
    <Dialog title={sayGame(puzzle)} onClose={onClose}>
      <p>{sayPuzzle(puzzle)}</p>
      {outcome}
      <LinkButton primary icon="play" action="play" label={t("Play")} href={href} />
      <Button icon="flag" action="new-race" label={t("New race")} onClick={race} />
    </Dialog>
  );
}

function SetButtons({ club, set }: { club: string; set: string }): JSX.Element {
  const [page, go] = useState<"menu" | "withdraw">();
  const [run, outcome] = useTask();
  const withdraw = () =>
    run(async () => {
      await api("DELETE clubs/{club}/sets/{set}", { parameters: { club, set } });
      dropSet(set);
      return new Promise(() => location.replace(clubAddress(club)));
    });
  return (
    <>
      <IconButton icon="more" action="more" label={t("More")} onClick={() => go("menu")} />
      {page && (
        <Dialog key={page} title={page === "menu" ? t("Set") : t("Withdraw the set?")} onClose={() => go(undefined)}>
          {page === "menu" ? (
            <>
              <LinkButton
                icon="pencil"
                action="edit"
                label={t("Change the set")}
                href={setAddress(club, set, "edit")}
              />
              <LinkButton
                icon="calendar"
                action="copy"
                label={t("Copy for next week")}
                href={setAddress(club, set, "copy")}
              />
              <Button icon="bin" action="withdraw" label={t("Withdraw the set")} onClick={() => go("withdraw")} />
            </>
          ) : (
            <>
              <p>
                {sentences(
                  t("It goes for everyone, with its grid, and cannot be brought back."),
                  t("Each player keeps their own games."),
                )}
              </p>
              {outcome}
              <Button action="delete" label={t("Withdraw the set")} onClick={withdraw} />
            </>
          )}
        </Dialog>
      )}
    </>
  );
}
