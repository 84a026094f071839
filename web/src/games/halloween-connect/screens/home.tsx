import "./home.css";
import type { JSX } from "preact";
import { LevelMap } from "../../../campaign/level-map.tsx";
import type { World } from "../../../campaign/world.ts";
import { t } from "../../../i18n/messages.ts";
import type { HomeProps } from "../../../play/screens.ts";
import castle from "../art/map/castle.svg";
import crypts from "../art/map/crypts.svg";
import ghost from "../art/map/ghost.svg";
import graveyard from "../art/map/graveyard.svg";
import moor from "../art/map/moor.svg";
import type { HalloweenConnect } from "../types.gen.ts";
import { LESSONS, Picture } from "./lessons.tsx";
import { Sketch } from "./screens.tsx";

export function Home(props: HomeProps<HalloweenConnect>): JSX.Element {
  const world: World = {
    logo: (
      <p class="logo" translate={false}>
        <Sketch rows={["a"]} />
        <span>
          Halloween <b>Connect</b>
        </span>
        <Sketch rows={["b"]} />
      </p>
    ),
    character: ghost,
    chapters: [
      { name: t("Haunted Hill"), picture: graveyard },
      { name: t("Howling Moor"), picture: moor },
      { name: t("Crypt Hollow"), picture: crypts },
      { name: t("Midnight Castle"), picture: castle },
    ],
    lesson: (teaches) => ({ name: LESSONS[teaches]?.name() ?? "", picture: <Picture name={teaches} /> }),
  };
  return <LevelMap {...props} world={world} />;
}
