import "./home.css";
import type { JSX } from "preact";
import { LevelMap } from "../../../campaign/level-map.tsx";
import type { World } from "../../../campaign/world.ts";
import { t } from "../../../i18n/messages.ts";
import type { HomeProps } from "../../../play/screens.ts";
import { Button } from "../../../ui/button.tsx";
import moon from "../art/map/moon.svg";
import peaks from "../art/map/peaks.svg";
import robot from "../art/map/robot.svg";
import town from "../art/map/town.svg";
import works from "../art/map/works.svg";
import type { CubeCrash } from "../types.gen.ts";
import { LESSONS, Picture } from "./lessons.tsx";

/** The classic game is dealt at the size of the first chapter's last level. */
const CLASSIC_LEVEL = 12;

export function Home(props: HomeProps<CubeCrash>): JSX.Element {
  const world: World = {
    logo: (
      <p class="logo" translate={false}>
        <span class="blocks">
          {[..."CUBE"].map((letter) => (
            <b key={letter}>{letter}</b>
          ))}
        </span>
        <span class="word">CRASH</span>
      </p>
    ),
    character: robot,
    chapters: [
      { name: t("Toy Town"), picture: town },
      { name: t("Snowy Peaks"), picture: peaks },
      { name: t("Robot Works"), picture: works },
      { name: t("Moon Base"), picture: moon },
    ],
    lesson: (teaches) => ({ name: LESSONS[teaches]?.name() ?? "", picture: <Picture name={teaches} /> }),
  };
  const classic = () => props.table.go({ level: CLASSIC_LEVEL, classic: true, seed: null });
  return (
    <LevelMap {...props} world={world}>
      <Button icon="grid" action="classic" label={t("Classic")} onClick={classic} />
    </LevelMap>
  );
}
