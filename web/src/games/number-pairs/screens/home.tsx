import "./home.css";
import type { JSX } from "preact";
import { LevelMap } from "../../../campaign/level-map.tsx";
import type { World } from "../../../campaign/world.ts";
import { t } from "../../../i18n/messages.ts";
import type { HomeProps } from "../../../play/screens.ts";
import { Button } from "../../../ui/button.tsx";
import cat from "../art/map/cat.svg";
import garden from "../art/map/garden.svg";
import notebook from "../art/map/notebook.svg";
import stars from "../art/map/stars.svg";
import travel from "../art/map/travel.svg";
import type { NumberPairs } from "../types.gen.ts";
import { Doodle, PAGES } from "./doodle.tsx";
import { LESSONS, Picture } from "./lessons.tsx";

export function Home(props: HomeProps<NumberPairs>): JSX.Element {
  const world: World = {
    logo: (
      <p class="logo" translate={false}>
        <b>3</b>
        <span>
          Number
          <br />
          Pairs
        </span>
        <b>7</b>
      </p>
    ),
    character: cat,
    chapters: [
      { name: t("Doodle Pad"), picture: notebook },
      { name: t("Nature Diary"), picture: garden },
      { name: t("Travel Journal"), picture: travel },
      { name: t("Star Atlas"), picture: stars },
    ],
    endless: 10,
    keepsake: (level) => level <= PAGES && <Doodle page={level} inked={100} />,
    lesson: (teaches) => ({ name: LESSONS[teaches]?.name() ?? "", picture: <Picture name={teaches} /> }),
  };
  return (
    <LevelMap {...props} world={world}>
      <Button icon="grid" action="classic" label={t("Classic")} onClick={() => props.table.go({ classic: true })} />
    </LevelMap>
  );
}
