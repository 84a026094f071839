import { t } from "../../i18n/messages.ts";
import type { Listing } from "../../ui/listing.ts";

export default {
  title: () => t("Number Pairs"),
  short: () => t("Pairs", {}, "number-pairs.short"),
  pitch: () => t("Cross out twins and tens."),
  first: { level: 1 },
  toys: () => import("./art/toys.ts"),
} satisfies Listing;
