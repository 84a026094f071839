import "./screens/screens.css";
import { levelTitle, needsLesson } from "../../campaign/levels.ts";
import { t } from "../../i18n/messages.ts";
import type { Game } from "../../play/game.ts";
import type { Screens } from "../../play/screens.ts";
import { settings } from "../../storage/settings.ts";
import { Home } from "./screens/home.tsx";
import { Dock, Help, Hud, Result, Settings } from "./screens/screens.tsx";
import type { BugMatch } from "./types.gen.ts";
import { narrate } from "./words.ts";

export const game: Game<BugMatch> & Screens<BugMatch> = {
  id: "bug-match",
  title: () => t("Bug Match"),
  way: () => ({ relaxed: settings.value.takeTime }),
  async loadBoard() {
    const { BugBoard } = await import("./board/board.ts");
    return (stage, play) => new BugBoard(stage, play);
  },
  sounds: () => import("./sound/sounds.ts"),
  toys: () => import("./art/toys.ts"),
  name: levelTitle,
  narrate,
  raceLine: () => t("Be the first to light every slot."),
  tips: ({ acorns, webs }) => [
    t("Swap two neighbours to line up three alike."),
    t("Each match lights the slots under it."),
    acorns || webs
      ? t("Clear all that is to go, in as few moves as you can.")
      : t("Light every slot, in as few moves as you can."),
  ],
  needsLesson,
  Backdrop: () => <div class="foliage" />,
  Home,
  Hud,
  Dock,
  Result,
  Help,
  Settings,
};
