import "./screens/screens.css";
import { levelTitle, needsLesson } from "../../campaign/levels.ts";
import { t } from "../../i18n/messages.ts";
import type { Game } from "../../play/game.ts";
import type { Screens } from "../../play/screens.ts";
import { FONT } from "./board/font.ts";
import { Home } from "./screens/home.tsx";
import { Backdrop, Dock, Help, Hud, Result, scores } from "./screens/screens.tsx";
import type { NumberPairs } from "./types.gen.ts";
import { narrate } from "./words.ts";

export const game: Game<NumberPairs> & Screens<NumberPairs> = {
  id: "number-pairs",
  title: () => t("Number Pairs"),
  async loadBoard() {
    const [{ NumberBoard }] = await Promise.all([
      import("./board/board.ts"),
      document.fonts.load(FONT).catch(() => {}),
    ]);
    return (stage, play) => new NumberBoard(stage, play);
  },
  sounds: () => import("./sound/sounds.ts"),
  toys: () => import("./art/toys.ts"),
  name: levelTitle,
  subtitle: scores,
  narrate,
  raceLine: ({ begun }) => (begun ? "" : t("Tap neighbours that match, or make 10.")),
  tips: ({ adds_left }) => [
    t("Tap neighbours that match, or make 10."),
    t("Here is another. Pairs may also jump cleared cells."),
    adds_left === 0 ? t("No adds on this page, so plan ahead.") : t("One more. When none is left, press Add."),
  ],
  needsLesson,
  Backdrop,
  Home,
  Hud,
  Dock,
  Result,
  Help,
};
