import "./screens/screens.css";
import { t } from "../../i18n/messages.ts";
import { isoDate } from "../../platform/dates.ts";
import type { Game } from "../../play/game.ts";
import type { Screens } from "../../play/screens.ts";
import { loadFont } from "./board/keyboards.ts";
import { isNewcomer, likelyLanguage, prefs } from "./prefs.ts";
import { Help, Settings } from "./screens/help.tsx";
import { Dock, Hud } from "./screens/hud.tsx";
import { puzzleFor } from "./screens/puzzles.tsx";
import { Result } from "./screens/result.tsx";
import type { Wordling } from "./types.gen.ts";
import { modeName, name, narrate, shown } from "./words.ts";

export const game: Game<Wordling> & Screens<Wordling> = {
  id: "wordling",
  title: () => t("Wordling"),
  async loadBoard() {
    const language = likelyLanguage();
    const [{ WordBoard }, font] = await Promise.all([import("./board/board.ts"), loadFont(language)]);
    return (stage, play) => new WordBoard(stage, play, [language, font]);
  },
  sounds: () => import("./sound/sounds.ts"),
  landing: () => puzzleFor(isoDate()),
  way() {
    const [{ mode, unlimitedLength: length }, vocabulary] = [prefs.value, prefs.ifChosen("vocabulary")];
    return { mode, ...(length && { length }), ...(vocabulary && { vocabulary }) };
  },
  explainWay: ({ view, begun }) =>
    begun
      ? t("This game began in {mode} mode. It keeps that to the end.", { mode: modeName(view.mode) })
      : t("You play in {mode} mode. Puzzles has the others.", { mode: modeName(view.mode) }),
  hasOwnLayout: true,
  name,
  narrate,
  raceLine: ({ view }) =>
    view.answer ? t("The word was {word}", { word: shown(view.answer, view) }) : t("Be the first to find the word."),
  needsLesson: ({ view, begun }, report) => !begun && !view.board.length && !view.made?.say && isNewcomer(report),
  Backdrop: () => (
    <>
      <div class="glow" />
      <div class="awning" />
      <div class="counter" />
    </>
  ),
  Hud,
  Dock,
  Result,
  Help,
  Settings,
};
