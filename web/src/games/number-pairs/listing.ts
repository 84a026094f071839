import type { Listing } from "../../features/hub/listing.ts";
import { t } from "../../i18n/messages.ts";

export default {
  title: () => t("Number Pairs"),
  short: () => t("Pairs", {}, "number-pairs.short"),
  pitch: () => t("Cross out twins and tens."),
  first: { level: 1 },
  toys: () => import("./art/toys.ts"),
} satisfies Listing;
