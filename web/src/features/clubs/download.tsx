import { GAMES } from "virtual:games";
import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import { t } from "../../i18n/messages.ts";
import { download } from "../../online/api.ts";
import { handOver } from "../../online/hand-over.ts";
import type { ClubDetails } from "../../online/routes.gen.ts";
import { useTask } from "../../online/task.tsx";
import { isoDate } from "../../platform/dates.ts";
import { Button } from "../../ui/button.tsx";

/** The club's sets and a year of its dailies, as a workbook in the player's language. */
export function DownloadButton({ club }: { club: ClubDetails }): JSX.Element {
  const [run, outcome] = useTask();
  // If the file came too late for the share sheet to open, a second tap has it at once.
  const waiting = useRef<File>(undefined);
  async function save(): Promise<string> {
    waiting.current ??= await fetchWorkbook(club.id);
    await handOver(waiting.current);
    waiting.current = undefined;
    return "";
  }
  return (
    <>
      <Button icon="download" action="download" label={t("Download the results")} onClick={() => run(save)} />
      {outcome}
    </>
  );
}

async function fetchWorkbook(club: string): Promise<File> {
  const words = {
    date: t("Date"),
    week: t("Week"),
    game: t("Game"),
    name: t("Name"),
    rank: t("Rank"),
    points: t("Club points"),
    result: t("Result"),
    score: t("Score"),
    moves: t("Moves"),
    guesses: t("Guesses"),
    won: t("won"),
    "won with help": t("{result}, with help", { result: t("won") }),
    lost: t("lost"),
    former: t("A former member"),
    sets: t("Sets"),
    set: t("Set"),
    due: t("Due"),
    number: t("Number", {}, "set.number"),
    puzzle: t("Puzzle"),
    tries: t("Tries"),
    hints: t("With hints"),
    late: t("Late"),
    right: t("Right at the first try"),
    words: t("Words"),
    "word list": t("Word list"),
    "not begun": t("Not begun"),
    tried: t("Tried"),
    done: t("Done", {}, "set.done"),
    yes: t("yes"),
    ...Object.fromEntries(GAMES.map((game) => [game.id, game.title()])),
  };
  const word = Object.entries(words).map((pair) => pair.join("="));
  const blob = await download("GET clubs/{club}/results.xlsx", { parameters: { club, word } });
  return new File([blob], `puzzlebox-club-${isoDate()}.xlsx`, { type: blob.type });
}
