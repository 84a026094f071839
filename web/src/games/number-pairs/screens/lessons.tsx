/** Each thing that the campaign brings in: its name, its picture and its rule in a line. */

import { type Lessons, picturesIn } from "../../../campaign/lessons.tsx";
import { t } from "../../../i18n/messages.ts";
import art from "../art/art.svg";

export const LESSONS: Lessons = {
  fish: { name: () => t("Fish"), line: () => t("Clear the numbers with a fish to feed the cat. The rest may stay.") },
  blot: { name: () => t("Blots"), line: () => t("Clear a number beside a blot to see what is under it.") },
  clip: { name: () => t("Paper clips"), line: () => t("No pair can see past a clip. It goes with its row.") },
};

export const Picture = picturesIn(art);
