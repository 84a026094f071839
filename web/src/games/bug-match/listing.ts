import type { Listing } from "../../features/hub/listing.ts";
import { t } from "../../i18n/messages.ts";

export default {
  title: () => t("Bug Match"),
  short: () => t("Bugs", {}, "bug-match.short"),
  pitch: () => t("Line up bugs to light the board."),
  first: { level: 1 },
  toys: () => import("./art/toys.ts"),
} satisfies Listing;
