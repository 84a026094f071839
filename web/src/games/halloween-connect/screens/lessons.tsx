/** Each thing that the campaign brings in: its name, its picture and its rule in a line. */

import { type Lessons, picturesIn } from "../../../campaign/lessons.tsx";
import { t } from "../../../i18n/messages.ts";
import art from "../art/art.svg";

export const LESSONS: Lessons = {
  gravestone: { name: () => t("Gravestones"), line: () => t("A gravestone never clears. Paths must go round it.") },
  wind: { name: () => t("Wind"), line: () => t("After each pair, tiles slide the way that the vane points.") },
  coffin: { name: () => t("Coffins"), line: () => t("Clear a tile beside a coffin to open it.") },
};

export const Picture = picturesIn(art);
