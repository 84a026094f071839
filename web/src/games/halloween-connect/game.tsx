import "./screens/screens.css";
import { levelTitle, needsLesson } from "../../campaign/levels.ts";
import { t } from "../../i18n/messages.ts";
import type { Game } from "../../play/game.ts";
import type { Screens } from "../../play/screens.ts";
import { settings } from "../../storage/settings.ts";
import { facesImage } from "./board/faces.ts";
import { Home } from "./screens/home.tsx";
import { Dock, Hud } from "./screens/hud.tsx";
import { Help, Result } from "./screens/screens.tsx";
import type { HalloweenConnect } from "./types.gen.ts";
import { narrate } from "./words.ts";

export const game: Game<HalloweenConnect> & Screens<HalloweenConnect> = {
  id: "halloween-connect",
  title: () => t("Halloween Connect"),
  way: () => ({ relaxed: settings.value.takeTime }),
  explainWay: ({ view }) =>
    view.limit ? t("This game began with the clock.") : t("You chose to play this one with no clock."),
  askEased: () => ({
    title: t("Play without the clock?"),
    text: t("A win still keeps your streak, but earns no rank. You cannot have the clock back today."),
    yes: t("Without the clock"),
    no: t("With the clock"),
  }),
  async loadBoard() {
    const [{ TileBoard }] = await Promise.all([import("./board/board.ts"), facesImage.decode()]);
    return (stage, play) => new TileBoard(stage, play);
  },
  sounds: () => import("./sound/sounds.ts"),
  toys: () => import("./art/toys.ts"),
  name: levelTitle,
  narrate,
  raceLine: ({ begun }) => (begun ? "" : t("Join two alike, in two bends or fewer.")),
  tips: ({ limit }) => [
    t("Join two alike, in two bends or fewer."),
    t("A path may run round the outside."),
    limit ? t("Clear the board in time. The clock starts next.") : t("Clear the whole board to win."),
  ],
  needsLesson,
  Backdrop: () => <div class="moon" />,
  Home,
  Hud,
  Dock,
  Result,
  Help,
};
