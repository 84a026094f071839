import { signal } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { GameRecord } from "../../bridge/types.ts";
import { formatDate, formatNumber } from "../../i18n/format.ts";
import { sentences, t } from "../../i18n/messages.ts";
import type { Ranks, Routes } from "../../online/routes.gen.ts";
import { syncState } from "../../online/state.ts";
import { useAnswer } from "../../online/task.tsx";
import { isoDate } from "../../platform/dates.ts";
import { gameAddress, queryFor } from "../../platform/site.ts";
import type { Verdict } from "../../storage/database.ts";
import { Bars, byTries } from "../../ui/bars.tsx";
import { Button, IconButton } from "../../ui/button.tsx";
import { Dialog } from "../../ui/dialog.tsx";
import { Icon } from "../../ui/icons.tsx";
import type { Outlets } from "../../ui/outlet.tsx";
import { ShareButton } from "../../ui/share.tsx";
import { AccountButton } from "./account.tsx";
import { local } from "./stored.ts";
import { sayWhyUnranked } from "./verdict.ts";

export const LEADERBOARD = "GET leaderboards/{game}/{board}";

/** The board to open on. A game that has no such board opens on today's. */
type Props = Routes[typeof LEADERBOARD]["parameters"];

/** Counts the times that a leaderboard has been looked at. */
export const looks = signal(0);

export function placeOf({ game, options }: GameRecord, board: string): Props {
  const { length, language, rules } = options as { length?: number; language?: string; rules?: number };
  return { game, board, length, language, rules };
}

/** What the server said of a finished game. Another tab may be the one that sent it. */
export function useVerdict(record: GameRecord | undefined): Verdict | undefined {
  const state = syncState.value;
  const [stored, setStored] = useState<Verdict>();
  const id = record?.id;
  useEffect(() => void (id ? local.loadVerdict(id).then(setStored) : setStored(undefined)), [id, state]);
  return id ? (stored ?? state.verdicts[id]) : undefined;
}

/** With the `record` of a game that has just finished, it opens on that game's board, and says if it has no rank. */
export function LeaderboardButton({ game, board, record }: Outlets["LeaderboardButton"]): JSX.Element {
  const [open, setOpen] = useState(false);
  const verdict = useVerdict(record);
  const note = verdict && !verdict.ranked ? t("Not ranked: {reason}", { reason: sayWhyUnranked(verdict) }) : "";
  function close(): void {
    setOpen(false);
    looks.value++;
  }
  const place = record ? placeOf(record, board) : { game, board };
  return (
    <>
      <IconButton icon="trophy" action="leaderboard" label={t("Leaderboards")} onClick={() => setOpen(true)} />
      {open && <Leaderboard {...place} note={note} onClose={close} />}
    </>
  );
}

function Leaderboard(props: Props & { note?: string; onClose(): void }): JSX.Element {
  const { game, board: first, length, language, rules, note, onClose } = props;
  const [chosen, choose] = useState(first);
  const [tries, retry] = useState(0);
  const { player, verdicts } = syncState.value;
  const catalogue = useAnswer("GET leaderboards/{game}", { game }, [tries]);
  const days = [0, 1].map((back) => `daily-${isoDate(new Date(new Date().setHours(12 - 24 * back)))}`);
  const boards = [
    ...new Set([...days, ...(first.startsWith("daily") ? [first] : []), ...(catalogue.answer?.boards ?? [])]),
  ];
  const board = boards.includes(chosen) ? chosen : (days[0] as string);
  const turn = [tries, player?.name, Object.keys(verdicts).length];
  const { answer, failure = catalogue.failure } = useAnswer(
    LEADERBOARD,
    catalogue.answer && { game, board, length, language, rules: board === first ? rules : undefined },
    turn,
  );
  const byMoves = catalogue.answer?.by === "moves";
  return (
    <Dialog title={catalogue.answer?.by === "spread" ? t("Everyone") : t("Leaderboard")} onClose={onClose}>
      <select
        class="picker"
        aria-label={t("Which one")}
        value={board}
        onChange={(event) => choose(event.currentTarget.value)}
      >
        {boards.map((name) => (
          <option key={name} value={name}>
            {[t("Today’s puzzle"), t("Yesterday’s puzzle")][days.indexOf(name)] ?? titleOf(name)}
          </option>
        ))}
      </select>
      <div class="ranks tall">
        {failure ? (
          <>
            <p role="alert">{failure.message}</p>
            <Button action="retry" label={t("Try again")} onClick={() => retry(tries + 1)} />
          </>
        ) : !answer ? (
          <p class="note">{t("Loading…")}</p>
        ) : "spread" in answer ? (
          <Bars
            caption={t("Players by number of guesses, with {length, plural, one {# letter} other {# letters}}", {
              length: length ?? 0,
            })}
            rows={byTries(answer.spread)}
          />
        ) : (
          <Ranking {...answer} byMoves={byMoves} isTotal={board.startsWith("total")} />
        )}
      </div>
      {answer && "entries" in answer && answer.entries.length < 2 && (
        <ShareButton
          label={t("Invite a friend")}
          text={t("Can you top this leaderboard? {link}", { link: linkTo(game, board) })}
        />
      )}
      {note && <p class="note">{note}</p>}
      {catalogue.answer?.by !== "spread" && <AccountButton />}
    </Dialog>
  );
}

function linkTo(game: string, board: string): string {
  const [kind, which] = [board.slice(0, 5), board.slice(6)];
  return `${gameAddress(game)}${kind === "total" ? "" : queryFor({ [kind]: which })}`;
}

function titleOf(board: string): string {
  const [kind, which] = [board.slice(0, 5), board.slice(6)];
  if (kind === "total") return t("Chapter {chapter, number} total", { chapter: Number(which || 1) });
  return kind === "level"
    ? t("Level {level, number}", { level: Number(which) })
    : t("Puzzle of {date}", { date: formatDate(which, { day: "numeric", month: "long" }) });
}

function Ranking(props: Ranks & { byMoves: boolean; isTotal: boolean }): JSX.Element {
  const { entries, you, around = [], byMoves, isTotal } = props;
  const rows = [...entries, ...around.filter(({ rank }) => rank > entries.length)];
  const invitation = isTotal
    ? t("Earn a rank on every level of the chapter to appear here.")
    : t("Win without a hint to appear here.");
  if (!rows.length)
    return (
      <p class="note vacant">
        <Icon name="trophy" />
        {sentences(t("Nobody yet."), invitation)}
      </p>
    );
  return (
    <>
      <p class="note" role="status">
        {you
          ? byMoves
            ? t(
                "You are number {rank, number}, with {moves, plural, one {# move} other {# moves}}. Ties go to the earlier game.",
                { rank: you.rank, moves: you.moves },
              )
            : t(
                "You are number {rank, number}, with {score, plural, one {# point} other {# points}}. Ties go to the earlier game.",
                { rank: you.rank, score: you.score },
              )
          : invitation}
      </p>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it */}
      <section class="scroller" tabIndex={0} aria-label={t("Ranking")}>
        <table class="ranking">
          <thead>
            <tr>
              <th scope="col">{t("Rank")}</th>
              <th scope="col">{t("Name")}</th>
              {byMoves && <th scope="col">{t("Moves")}</th>}
              <th scope="col">{t("Score")}</th>
            </tr>
          </thead>
          <tbody>
            {rows.map(({ rank, name, moves, score }, n) => (
              <tr
                key={rank}
                class={n === entries.length && rank > n + 1 ? "apart" : ""}
                aria-current={rank === you?.rank}
              >
                <td>
                  <span data-rank={rank}>{formatNumber(rank)}</span>
                </td>
                <th scope="row">
                  <bdi translate={false}>{name}</bdi>
                </th>
                {byMoves && <td>{formatNumber(moves)}</td>}
                <td>{formatNumber(score)}</td>
              </tr>
            ))}
          </tbody>
        </table>
      </section>
    </>
  );
}
