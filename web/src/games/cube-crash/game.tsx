import "./screens/screens.css";
import { levelTitle, needsLesson } from "../../campaign/levels.ts";
import { t } from "../../i18n/messages.ts";
import type { Game } from "../../play/game.ts";
import type { Screens } from "../../play/screens.ts";
import { Backdrop } from "./screens/backdrop.tsx";
import { Home } from "./screens/home.tsx";
import { Dock, Hud } from "./screens/hud.tsx";
import { Help, Result } from "./screens/screens.tsx";
import type { CubeCrash } from "./types.gen.ts";
import { narrate } from "./words.ts";

export const game: Game<CubeCrash> & Screens<CubeCrash> = {
  id: "cube-crash",
  title: () => t("Cube Crash"),
  async loadBoard() {
    const { CubeBoard } = await import("./board/board.ts");
    return (stage, play) => new CubeBoard(stage, play);
  },
  sounds: () => import("./sound/sounds.ts"),
  toys: () => import("./art/toys.ts"),
  name: levelTitle,
  narrate,
  raceLine: ({ begun }) => (begun ? t("Be the first to reach the target.") : t("Tap a group of three or more alike.")),
  tips: () => [
    t("Tap a group of three or more alike."),
    t("Twice the cubes score four times the points."),
    t("Crash small groups first, so that big ones join."),
  ],
  needsLesson,
  Backdrop,
  Home,
  Hud,
  Dock,
  Result,
  Help,
};
