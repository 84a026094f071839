import "./home.css";
import type { JSX } from "preact";
import { LevelMap } from "../../../campaign/level-map.tsx";
import type { World } from "../../../campaign/world.ts";
import { t } from "../../../i18n/messages.ts";
import type { HomeProps } from "../../../play/screens.ts";
import hollow from "../art/map/hollow.svg";
import jungle from "../art/map/jungle.svg";
import ladybird from "../art/map/ladybird.svg";
import marsh from "../art/map/marsh.svg";
import oak from "../art/map/oak.svg";
import type { BugMatch } from "../types.gen.ts";
import { LESSONS, Picture } from "./lessons.tsx";

export function Home(props: HomeProps<BugMatch>): JSX.Element {
  const world: World = {
    logo: (
      <p class="logo" translate={false}>
        <Picture name="ladybird" />
        <span>
          Bug
          <br />
          Match
        </span>
        <Picture name="bee" />
      </p>
    ),
    character: ladybird,
    chapters: [
      { name: t("Sunny Jungle"), picture: jungle },
      { name: t("Mossy Marsh"), picture: marsh },
      { name: t("Spider Hollow"), picture: hollow },
      { name: t("Old Oak"), picture: oak },
    ],
    lesson: (teaches) => ({ name: LESSONS[teaches]?.name() ?? "", picture: <Picture name={teaches} /> }),
  };
  return <LevelMap {...props} world={world} />;
}
