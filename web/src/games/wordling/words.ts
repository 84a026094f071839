/** The game in words: for screen readers, titles and sharing. */

import type { Moment, Snapshot } from "../../bridge/types.ts";
import { formatDay, formatDetails } from "../../i18n/format.ts";
import { sentences, t } from "../../i18n/messages.ts";
import { BLANK, capitals } from "./board/keyboards.ts";
import { type Mark, squareOf } from "./board/palette.ts";
import { nameIfForeign } from "./prefs.ts";
import type { Wordling, WordView } from "./types.gen.ts";

/** A word as it is shown: in capitals, and with any accents that it gets back. */
export function shown(word: string, view: WordView | undefined): string {
  return capitals(view?.spellings?.[word] ?? word, view?.language);
}

export function spell(word: string, view: WordView | undefined): string {
  return [...shown(word, view)].map((letter) => (letter === BLANK ? t("blank") : letter)).join(" ");
}

export function describeTile(piece: string, mark: Mark | undefined, language?: string): string {
  if (piece === ".") return t("empty");
  if (piece === BLANK) return t("blank");
  const letter = capitals(piece, language);
  if (!mark) return letter;
  return {
    c: t("{letter}, correct", { letter }),
    p: t("{letter}, elsewhere in the word", { letter }),
    a: t("{letter}, absent", { letter }),
  }[mark];
}

export function modeName(mode: string): string {
  return t("{mode, select, hard {hard} strict {strict} other {normal}}", { mode });
}

export function name({ view, record: { options } }: Moment<Wordling>): string {
  const day = options.daily && formatDay(String(options.daily));
  return formatDetails([
    day ||
      (view.made && view.made.turns > 1
        ? t("Word {turn, number} of {turns, number}", { turn: view.made.turn, turns: view.made.turns })
        : options.answer || view.made
          ? t("Custom")
          : t("Unlimited")),
    view.mode !== "normal" && modeName(view.mode),
    nameIfForeign(view.language),
  ]);
}

export function narrate({ view, events }: Moment<Wordling>): string {
  const news = events.map((event) => {
    if (event.type !== "marked") return "";
    // Each tile's words have a comma of their own.
    const tiles = [...event.word]
      .map((letter, n) => describeTile(letter, event.marks[n] as Mark, view.language))
      .join("; ");
    return t("{word}: {tiles}.", { word: event.word, tiles });
  });
  const [guesses, word] = [view.board.length, view.answer ?? ""];
  if (view.status === "won")
    news.push(t("You won in {guesses, plural, one {# guess} other {# guesses}}.", { guesses }));
  else if (view.status === "lost")
    news.push(t("You lost. The word was {word}: {letters}.", { word, letters: spell(word, view) }));
  else {
    const { length } = view;
    if (!guesses && view.made?.say) news.push(t("Spell the {length, number}-letter word.", { length }));
    else if (!guesses) news.push(t("Find the {length, number}-letter word.", { length }));
    if (!guesses && view.made?.clue) news.push(t("Clue: {clue}", { clue: view.made.clue }));
    news.push(t("{guesses, plural, one {# guess} other {# guesses}} left.", { guesses: view.tries - guesses }));
  }
  return sentences(...news);
}

/** The marks without their letters, and a link to the same puzzle. */
export function shareText(snapshot: Snapshot<Wordling>, link: string): string {
  const {
    view,
    record: { options, hints },
  } = snapshot;
  if (Number(view.made?.turns) > 1) return t("Play this list of words: {link}", { link });
  const result = `${view.status === "won" ? view.board.length : "X"}/${view.tries}`;
  const notes = formatDetails([
    view.mode !== "normal" && t("{mode} mode", { mode: modeName(view.mode) }),
    hints > 0 && t("{hints, plural, one {# hint} other {# hints}}", { hints }),
  ]);
  const title = [t("Wordling"), view.language?.toUpperCase(), options.daily, result, notes && `(${notes})`]
    .filter(Boolean)
    .join(" ");
  const grid = view.marks.map((marks) => [...marks].map((mark) => squareOf(mark as Mark)).join(""));
  return [title, ...grid, link].join("\n");
}
