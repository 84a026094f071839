/** Each thing that the campaign brings in: its name, its picture and its rule in a line. */

import { type Lessons, picturesIn } from "../../../campaign/lessons.tsx";
import { t } from "../../../i18n/messages.ts";
import art from "../art/art.svg";

export const LESSONS: Lessons = {
  ice: { name: () => t("Ice"), line: () => t("Crash a group beside frozen cubes to thaw them.") },
  battery: { name: () => t("Batteries"), line: () => t("Crash what is under each battery to bring it to the floor.") },
  rocket: { name: () => t("Rockets"), line: () => t("Crash beside a rocket to clear its line and join groups.") },
};

export const Picture = picturesIn(art);
