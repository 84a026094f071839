import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Options } from "../../engine/types.ts";
import { Archive } from "../../journal/archive.tsx";
import { Button } from "../../shell/button.tsx";
import { Dialog } from "../../shell/dialog.tsx";
import type { PlayProps } from "../../shell/game.ts";
import { isoDate } from "../../shell/host.ts";
import { useStore } from "../../shell/store.ts";
import { Choice, LENGTHS } from "./choice.tsx";
import { prefs } from "./prefs.ts";
import type { Wordling } from "./types.ts";

const MODES: Record<string, string> = {
  normal: "Any word may be guessed.",
  hard: "Correct letters stay, and found ones must be used.",
  strict: "Every guess must fit every clue so far.",
};
const VOCABULARIES = ["common", "wider", "all"];

/** That date's daily, or unlimited play, as the player likes them. */
export function puzzleFor(date: string | undefined): Options {
  const { length, mode, vocabulary } = prefs.value;
  return date ? { daily: date, length, mode } : { length, vocabulary, mode };
}

export function PuzzlesButton({ table, snapshot }: PlayProps<Wordling>): JSX.Element {
  const [page, setPage] = useState<"puzzles" | "archive" | null>(null);
  const { length, mode, vocabulary } = useStore(prefs);
  const { report } = useStore(table.state);
  const captioned = (names: string[]) => names.map((name): [string, string] => [name, name]);
  const fixed = snapshot.view.status === "playing" && snapshot.view.board.length > 0 && snapshot.view.mode !== mode;
  function open(date?: string): void {
    setPage(null);
    table.go(puzzleFor(date));
  }
  return (
    <>
      <Button icon="calendar" action="puzzles" label="Puzzles" onClick={() => setPage("puzzles")} />
      {page === "puzzles" && (
        <Dialog title="Puzzles" onClose={() => setPage(null)}>
          <div class="field">
            Letters
            <Choice label="Length" among={LENGTHS} value={length} set={(length) => prefs.choose({ length })} />
          </div>
          <div class="field">
            Mode
            <Choice
              label="Mode"
              among={captioned(Object.keys(MODES))}
              value={mode}
              set={(mode) => prefs.choose({ mode })}
            />
            <p class="note">
              {MODES[mode]} {fixed && "A game that has begun keeps its mode."}
            </p>
          </div>
          <div class="choices">
            <Button action="daily" label="Today’s word" onClick={() => open(isoDate())} />
            <Button action="archive" label="Past days" onClick={() => setPage("archive")} />
          </div>
          <div class="field apart">
            Words
            <Choice
              label="Vocabulary of unlimited play"
              among={captioned(VOCABULARIES)}
              value={vocabulary}
              set={(vocabulary) => prefs.choose({ vocabulary })}
            />
          </div>
          <Button primary action="free" label="Play unlimited" onClick={() => open()} />
        </Dialog>
      )}
      {page === "archive" && (
        <Dialog title={`Past days: ${length} letters`} onClose={() => setPage(null)}>
          <Archive days={report?.lengths[length]?.days ?? {}} open={open} />
        </Dialog>
      )}
    </>
  );
}
