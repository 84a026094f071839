/** One set: for a member their puzzles, and for the owner the grid. */

import "./sets.css";
import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import { t } from "../../../i18n/messages.ts";
import type { ClubSet } from "../../../online/routes.gen.ts";
import { busyUntil } from "../../../platform/busy.ts";
import { HUB } from "../../../platform/site.ts";
import { IS_PUPIL } from "../../../storage/seats.ts";
import { LinkButton } from "../../../ui/button.tsx";
import { Icon } from "../../../ui/icons.tsx";
import { FinishedButton } from "../../../ui/players-button.tsx";
import { clubAddress } from "../addresses.ts";
import { useFresh } from "../asking.ts";
import { Frame, Pending } from "../frame.tsx";
import { gameOf } from "../games.ts";
import { dropSet, keepOpened, nextTask, type Opened, openedSet, type Task, tasksOf } from "./kept.ts";
import type { Overview } from "./overview.tsx";
import { sayDone, sayDue, sayGame, sayPuzzle } from "./words.ts";

/** A teacher watches the grid during the lesson. */
const GRID_MS = 5000;

export function SetScreen({ club, set: id }: { club: string; set: string }): JSX.Element {
  const opened = openedSet(id);
  const { answer, failure } = useFresh(
    "GET clubs/{club}/sets/{set}",
    { club, set: id },
    [],
    opened?.is_owner ? GRID_MS : undefined,
  );
  const [owners, setOwners] = useState<{ Overview: typeof Overview }>();
  useLayoutEffect(() => answer && keepOpened(club, answer), [answer]);
  // A lost cookie looks like not being in the club, until the page has synced. So only this refusal is sure.
  useLayoutEffect(() => void (failure?.refusal?.code === "set.unknown" && dropSet(id)), [failure]);
  useEffect(() => answer && fetchPacks(answer), [JSON.stringify(answer?.puzzles.map(({ key }) => key))]);
  useEffect(() => {
    if (answer?.is_owner && !owners) busyUntil(import("./overview.tsx").then(setOwners, () => {}));
  }, [answer]);
  const back = IS_PUPIL ? HUB : clubAddress(club);
  if (opened && answer?.is_owner && owners) return <owners.Overview set={answer} opened={opened} failure={failure} />;
  const isShown = opened && !opened.is_owner && !failure?.isPermanent;
  return (
    <Frame title={opened?.title ?? t("Set")} back={back} kind="narrow">
      {isShown ? <Work set={opened} isOffline={Boolean(failure)} /> : <Pending failure={failure} />}
    </Frame>
  );
}

/** The service worker has every game, but keeps another language's words only once they have been asked for. */
function fetchPacks({ puzzles }: ClubSet): void {
  if (!navigator.serviceWorker?.controller) return;
  const files = new Set(
    puzzles.flatMap(({ game, packs }) => packs.flatMap((name) => gameOf(game).packs?.[name] ?? [])),
  );
  for (const file of files) fetch(file, { priority: "low" }).catch(() => {});
}

function Work({ set, isOffline }: { set: Opened; isOffline: boolean }): JSX.Element {
  const tasks = tasksOf(set);
  const [next, done] = [nextTask(tasks), tasks.filter(({ isDone }) => isDone).length];
  const label = tasks.some(({ isTried }) => isTried) ? t("Continue") : t("Play");
  return (
    <>
      <section class="panel work">
        <h2>
          {next ? sayDone(done, tasks.length) : t("All done!")} <small>{next && sayDue(set.due)}</small>
        </h2>
        <div class="choices">
          {next && <LinkButton primary icon="play" action="play" label={label} href={next.href} />}
          {!next && <FinishedButton primary />}
        </div>
        <ol class="tasks">
          {tasks.map((task, n) => (
            <TaskRow key={n} task={task} />
          ))}
        </ol>
        {isOffline && <p class="note">{t("Your games are kept here, and will be sent later.")}</p>}
      </section>
      {next && <FinishedButton />}
    </>
  );
}

function TaskRow({ task: { puzzle, steps, isTried, isDone, href } }: { task: Task }): JSX.Element {
  const game = gameOf(puzzle.game);
  const state = isDone
    ? t("Done", {}, "set.done")
    : puzzle.words && steps
      ? sayDone(steps, puzzle.words)
      : isTried && t("Tried");
  return (
    <li>
      <a href={href} data-task={isDone ? "done" : isTried ? "tried" : "open"}>
        <img src={game.art} alt="" />
        <span>
          {sayGame(puzzle)} <small>{[sayPuzzle(puzzle), state].filter(Boolean).join(" · ")}</small>
        </span>
        <Icon name={isDone ? "check" : "onward"} />
      </a>
    </li>
  );
}
