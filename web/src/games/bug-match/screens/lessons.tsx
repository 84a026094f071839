/** Each thing that the campaign brings in: its name, its picture and its rule in a line. */

import { type Lessons, picturesIn } from "../../../campaign/lessons.tsx";
import { t } from "../../../i18n/messages.ts";
import art from "../art/art.svg";

export const LESSONS: Lessons = {
  dragonfly: {
    name: () => t("Dragonfly"),
    line: () => t("A line of four leaves a dragonfly. Match it to clear the row or column that it points along."),
  },
  "glow-worm": {
    name: () => t("Glow-worm"),
    line: () => t("An L or a T leaves a glow-worm. Match it to clear all the slots around it."),
  },
  queen: {
    name: () => t("Queen"),
    line: () => t("A line of five leaves a queen. Swap her with a bug to clear all of its kind."),
  },
  combination: {
    name: () => t("Combinations"),
    line: () => t("Swap any two specials with each other for something much bigger."),
  },
  cage: { name: () => t("Cages"), line: () => t("A caged bug cannot swap. Match with it, or beside it, to free it.") },
  moss: { name: () => t("Moss"), line: () => t("A slot with moss takes two matches to light.") },
  web: { name: () => t("Webs"), line: () => t("Match beside a web to cut it, or it spreads. Cut it all.") },
  acorn: { name: () => t("Acorns"), line: () => t("Match under the acorns to bring them all to the bottom.") },
};

export const Picture = picturesIn(art);
