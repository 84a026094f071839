import type { ComponentChildren, JSX } from "preact";
import type { CampaignReport, Kind, Snapshot } from "../bridge/types.ts";
import { sentences, t } from "../i18n/messages.ts";
import { seasonOf } from "../platform/worlds.ts";
import { ChallengeButton, isToSend, RematchButton, Versus } from "../play/challenge.tsx";
import { Counter } from "../play/counter.tsx";
import { DailyOnward } from "../play/daily-onward.tsx";
import { UndoButton } from "../play/hud.tsx";
import { exitToEditor } from "../play/made.tsx";
import { Choices, ResultCard } from "../play/result.tsx";
import type { PlayProps } from "../play/screens.ts";
import { sayDetour } from "../play/top-bar.tsx";
import { Button, LinkButton } from "../ui/button.tsx";
import { Icon, Stars } from "../ui/icons.tsx";
import { Outlet } from "../ui/outlet.tsx";
import { sayResult } from "../ui/results.ts";
import { EarnedToy, sayComplete } from "./finale.tsx";

interface Props<K extends Kind> extends PlayProps<K> {
  title: string;
  /** Left out where the game awards none, as in practice. */
  stars?: number;
  /** What decides the result, if that is not the score. */
  lead?: ComponentChildren;
  /** How it went, or how to do better. */
  note: string;
  /** A picture of what the win has earned. */
  keepsake?: ComponentChildren;
  /** A button that matters more than Share, and takes its place. */
  instead?: ComponentChildren;
}

/** The end of a game that has levels. */
export function CampaignResult<K extends Kind & { report: CampaignReport }>(props: Props<K>): JSX.Element {
  const { table, snapshot, title, stars, lead, note, keepsake, instead } = props;
  const report = table.report.value;
  const { view, record, context, best, finish, can_undo, unranked } = snapshot;
  const won = view.status === "won";
  const chapter = finish?.chapter;
  const finale = chapter && report?.complete && record.options.level === report.levels.length;
  const heading = chapter ? sayComplete(chapter) : title;
  const share = (
    <ChallengeButton
      title={table.game.title()}
      primary={isToSend(snapshot)}
      snapshot={snapshot}
      words={(link) => shareText(props, link)}
    />
  );
  const news = !context.practice && report && sayNews(snapshot, report, Boolean(finale));
  // One thing to aim for, and no more: the next star, or the player's best.
  const aim = note || (!news && best && t("Best: {result}", { result: sayResult(best) }));
  const { level } = record.options;
  const skip = !won && !context.practice && report?.levels[Number(level) - 1]?.owed && finish?.next;
  const again = (
    <Button icon="restart" action="restart" label={won ? t("Again") : t("Try again")} onClick={() => table.restart()} />
  );
  return (
    <ResultCard title={finale ? t("All levels won!") : heading} won={won}>
      {chapter && !seasonOf(chapter) && report?.finished.includes(chapter) ? (
        <EarnedToy load={table.game.toys} chapter={chapter} />
      ) : (
        keepsake
      )}
      {finish?.crown && (
        <p class="crowned">
          <Icon name="crown" />
          {t("A crown: three stars, and no hint")}
        </p>
      )}
      {stars !== undefined && <Stars earned={stars} />}
      <div class="tally">
        {finish?.outcome ? (
          <Versus snapshot={snapshot} />
        ) : (
          <>
            <p class={lead ? "final lead" : "final"}>{lead ?? <Counter from={0} value={view.score} />}</p>
            {!lead && <p class="note">{t("points", {}, "result.points")}</p>}
            {aim && <p class="note">{aim}</p>}
          </>
        )}
        {news && <p class="note news">{news}</p>}
        <Outlet name="ClubPlace" key={record.id} record={record}>
          {won && !unranked ? <Outlet name="Rank" record={record} /> : undefined}
        </Outlet>
      </div>
      {chapter && <Outlet name="KeepSafe" />}
      <Choices table={table}>
        {isToSend(snapshot) ? share : <Onward table={table} snapshot={snapshot} />}
        {finish?.rematch && (record.options.daily || !won) ? (
          <RematchButton table={table} snapshot={snapshot} />
        ) : !won && can_undo ? (
          <UndoButton table={table} snapshot={snapshot} />
        ) : (
          (won || record.options.daily || context.draft || isToSend(snapshot)) && again
        )}
        <Button icon="review" action="review" label={t("Review")} onClick={() => table.review()} />
        {skip ? (
          <Button icon="next" action="next" label={t("Skip for now")} onClick={() => table.go(skip)} />
        ) : (
          instead || (!isToSend(snapshot) && !context.draft && share)
        )}
      </Choices>
    </ResultCard>
  );
}

/** The one large button. */
function Onward<K extends Kind>({ table, snapshot }: PlayProps<K>): JSX.Element {
  const { view, record, finish } = snapshot;
  const { daily, level } = record.options;
  const next = finish?.next;
  const detour = sayDetour(table.router.detourFrom);
  const editor = exitToEditor(snapshot);
  if (editor) return <LinkButton primary icon="pencil" action="edit" {...editor} />;
  if (daily && !detour) return <DailyOnward table={table} snapshot={snapshot} primary />;
  if (view.status !== "won")
    return <Button primary icon="restart" action="restart" label={t("Try again")} onClick={() => table.restart()} />;
  if (finish?.rematch) return <RematchButton table={table} snapshot={snapshot} primary />;
  if (detour || !next) {
    return (
      <Button
        primary
        icon={detour ? "back" : "grid"}
        action="menu"
        label={detour ?? t("Levels")}
        onClick={() => table.back()}
      />
    );
  }
  const label =
    "seed" in next
      ? t("New board")
      : next.level === Number(level) + 1
        ? t("Next level")
        : t("Play level {level, number}", { level: Number(next.level) });
  return <Button primary icon="next" action="next" label={label} onClick={() => table.go(next)} />;
}

function sayNews<K extends Kind>(
  { view, record, finish }: Snapshot<K>,
  report: CampaignReport,
  finale: boolean,
): string {
  const total = finish?.chapter && report.totals[finish.chapter - 1];
  if (view.status === "lost" && report.levels[Number(record.options.level) - 1]?.owed && finish?.next)
    return t("The next level is open. This one will wait for you.");
  if (finale) return t("Campaign total {total, number}", { total: report.total });
  if (total) return t("Chapter total {total, number}", { total });
  if (finish?.new_best) return t("New best!");
  const days = record.options.daily && view.status === "won" ? report.habit.streak : 0;
  return days ? t("Daily streak: {days, plural, one {# day} other {# days}}", { days }) : "";
}

/** How it went, with nothing of how, and a link to the same puzzle. */
function shareText<K extends Kind>({ table: { game }, snapshot, stars = 0 }: Props<K>, link: string): string {
  const { view, record, finish } = snapshot;
  const { score } = view;
  const { hints } = record;
  const tally = hints
    ? t("{score, plural, one {# point} other {# points}} and {hints, plural, one {# hint} other {# hints}}", {
        score,
        hints,
      })
    : t("{score, plural, one {# point} other {# points}}", { score });
  const result =
    view.status !== "won"
      ? t("Lost with {tally}", { tally })
      : finish?.result.measure === "moves"
        ? t("Won in {moves, plural, one {# move} other {# moves}} with {tally}", { moves: finish.result.cost, tally })
        : t("Won with {tally}", { tally });
  return [
    t("{game}: {puzzle}", { game: game.title(), puzzle: String(record.options.daily ?? game.name(snapshot)) }),
    sentences(result, "★".repeat(stars)),
    t("Can you beat it? {link}", { link }),
  ].join("\n");
}
