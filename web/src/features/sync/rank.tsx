import type { JSX } from "preact";
import type { GameRecord } from "../../bridge/types.ts";
import { t } from "../../i18n/messages.ts";
import { syncState } from "../../online/state.ts";
import { useAnswer } from "../../online/task.tsx";
import { Icon } from "../../ui/icons.tsx";
import { LEADERBOARD, looks, placeOf, useVerdict } from "./leaderboard.tsx";

/** A line on a win's result that gives its rank. Why a game has none is left to its leaderboard to say. */
export function Rank({ record }: { record: GameRecord }): JSX.Element | null {
  const { player, failure } = syncState.value;
  const verdict = useVerdict(record);
  // Others go on playing, so it is asked again whenever the leaderboard has been looked at, and after each sync.
  const count = looks.value;
  const place = verdict?.ranked ? placeOf(record, verdict.board ?? "") : undefined;
  const { answer } = useAnswer(LEADERBOARD, place, [player, count]);
  const you = answer && "you" in answer && answer.you;
  if (verdict && !verdict.ranked) return null;
  let text = t("Checking your score…");
  if (you) text = t("Leaderboard: you are number {rank, number}", { rank: you.rank });
  else if (verdict) text = t("Your score is on the leaderboard");
  else if (failure) text = t("To be ranked later: {reason}", { reason: failure.reason });
  return (
    <p class="note rank">
      <Icon name="trophy" />
      <span>{text}</span>
    </p>
  );
}
