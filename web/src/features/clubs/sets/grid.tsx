/** Members by puzzles. The server does all the counting. */

import type { JSX } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import { formatDay, formatDetails, formatNumber, isolate } from "../../../i18n/format.ts";
import { t } from "../../../i18n/messages.ts";
import { api } from "../../../online/api.ts";
import type { ClubSet, SetPuzzle, SetResult, SetRow, Try } from "../../../online/routes.gen.ts";
import { useAnswer, useTask } from "../../../online/task.tsx";
import { Name } from "../../../ui/avatar.tsx";
import { Dialog } from "../../../ui/dialog.tsx";
import { Icon } from "../../../ui/icons.tsx";
import { closeDialogs } from "../../../ui/navigation.ts";
import { watch } from "../addresses.ts";
import { useOwnId } from "../asking.ts";
import { Pending } from "../frame.tsx";
import { gameOf } from "../games.ts";
import { sayCell, sayGame, sayPuzzle } from "./words.ts";

type Cell = { row: SetRow; number: number };

export function Grid({
  club,
  set,
  showPuzzle,
}: {
  club: string;
  set: ClubSet;
  showPuzzle(n: number): void;
}): JSX.Element {
  const [cell, open] = useState<Cell>();
  const own = useOwnId();
  const ownRow =
    own && set.own.some(Boolean) ? [{ player: own, name: t("You"), results: set.own, done: set.done }] : [];
  return (
    <>
      <div class="set-grid">
        <table>
          <thead>
            <tr>
              <th scope="col">{t("Name")}</th>
              {set.puzzles.map((puzzle, n) => (
                <th key={n} scope="col">
                  <button
                    type="button"
                    data-action="puzzle"
                    title={sayColumn(puzzle, n)}
                    aria-label={sayColumn(puzzle, n)}
                    onClick={() => showPuzzle(n)}
                  >
                    <img src={gameOf(puzzle.game).art} alt="" />
                    {formatNumber(n + 1)}
                  </button>
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {[...set.rows, ...ownRow].map((row) => (
              <Row key={row.player} row={row} puzzles={set.puzzles} open={open} />
            ))}
          </tbody>
        </table>
      </div>
      <ul class="grid-key" aria-hidden="true">
        <li>
          <Icon name="check" /> {t("Done", {}, "set.done")}
        </li>
        <li>
          <Icon name="more" /> {t("Tried")}
        </li>
        <li>×2 {t("Tries")}</li>
        {set.puzzles.some(({ words }) => words) && <li>8/10 {t("Right at the first try")}</li>}
        <li>
          <Icon name="hint" /> {t("With hints")}
        </li>
        {set.due && (
          <li>
            <Icon name="calendar" /> {t("Late")}
          </li>
        )}
      </ul>
      {cell && <Tries club={club} set={set.id} cell={cell} onClose={() => open(undefined)} />}
    </>
  );
}

export function sayColumn(puzzle: SetPuzzle, n: number): string {
  return formatDetails([formatNumber(n + 1), sayGame(puzzle), sayPuzzle(puzzle)]);
}

/** A large grid has thousands of cells, of which few change from one look to the next. */
function Row({ row, puzzles, open }: { row: SetRow; puzzles: SetPuzzle[]; open(cell: Cell): void }): JSX.Element {
  return useMemo(
    () => (
      <tr data-player={row.player}>
        <th scope="row">
          <Name name={row.name} />
        </th>
        {row.results.map((result, n) => (
          <td key={n}>
            {result ? (
              <Mark result={result} words={puzzles[n]?.words ?? 0} onClick={() => open({ row, number: n + 1 })} />
            ) : (
              <span role="img" aria-label={sayCell(null, 0)}>
                –
              </span>
            )}
          </td>
        ))}
      </tr>
    ),
    [JSON.stringify([row, puzzles.map(({ words }) => words)])],
  );
}

function Mark({ result, words, onClick }: { result: SetResult; words: number; onClick(): void }): JSX.Element {
  const { done, tries, hinted, late, right } = result;
  const label = sayCell(result, words);
  return (
    <button type="button" data-result={done ? "done" : "tried"} title={label} onClick={onClick}>
      <span class="unseen">{label}</span>
      <span aria-hidden="true">
        <Icon name={done ? "check" : "more"} />
        {words > 0 && done && `${formatNumber(right)}/${formatNumber(words)}`}
      </span>
      <small aria-hidden="true">
        {tries > 1 && `×${formatNumber(tries)}`}
        {hinted && <Icon name="hint" />}
        {late && <Icon name="calendar" />}
      </small>
    </button>
  );
}

/** One member's games of one puzzle. If there is just the one, it plays at once. */
function Tries({
  club,
  set,
  cell: { row, number },
  onClose,
}: {
  club: string;
  set: string;
  cell: Cell;
  onClose(): void;
}): JSX.Element {
  const parameters = { club, set, number, player: row.player };
  const { answer, failure } = useAnswer("GET clubs/{club}/sets/{set}/puzzles/{number}/tries/{player}", parameters);
  const [run, outcome] = useTask();
  const play = ({ position }: Try) =>
    run(async () => {
      const record = await api("GET clubs/{club}/sets/{set}/puzzles/{number}/tries/{player}/{position}", {
        parameters: { ...parameters, position },
      });
      await closeDialogs();
      return watch(record, row.name, { club, of: set });
    });
  useEffect(() => void (answer?.tries.length === 1 && play(answer.tries[0] as Try)), [answer]);
  return (
    <Dialog title={t("Watch {name}", { name: isolate(row.name) })} onClose={onClose}>
      {!answer && <Pending failure={failure} />}
      {outcome}
      <ol class="tries">
        {answer?.tries.map((own, n) => (
          <li key={own.position}>
            <button type="button" data-action="watch" onClick={() => play(own)}>
              <Icon name={(own.turn ? own.right : own.won) ? "check" : "close"} />
              <span>
                {own.turn ? <Name name={answer.words[own.turn - 1] ?? ""} /> : formatNumber(n + 1)}{" "}
                <small>
                  {formatDetails([
                    own.turn
                      ? own.right
                        ? t("right", {}, "list.right")
                        : t("missed")
                      : own.won
                        ? t("won")
                        : t("lost"),
                    own.hinted && t("With hints"),
                    formatDay(own.day),
                  ])}
                </small>
              </span>
              <Icon name="play" />
            </button>
          </li>
        ))}
      </ol>
    </Dialog>
  );
}
