import { t } from "../../i18n/messages.ts";
import type { Listing } from "../../ui/listing.ts";

export default {
  title: () => t("Bug Match"),
  short: () => t("Bugs", {}, "bug-match.short"),
  pitch: () => t("Line up bugs to light the board."),
  first: { level: 1 },
  toys: () => import("./art/toys.ts"),
} satisfies Listing;
