import { t } from "../../i18n/messages.ts";
import type { Listing } from "../../ui/listing.ts";

export default {
  title: () => t("Cube Crash"),
  short: () => t("Cubes", {}, "cube-crash.short"),
  pitch: () => t("Plan ahead, and crash big groups."),
  first: { level: 1 },
  toys: () => import("./art/toys.ts"),
} satisfies Listing;
