import { t } from "../../i18n/messages.ts";
import type { Listing } from "../../ui/listing.ts";

export default {
  title: () => t("Halloween Connect"),
  short: () => t("Connect", {}, "halloween-connect.short"),
  pitch: () => t("Join pairs before time is up."),
  first: { level: 1 },
  toys: () => import("./art/toys.ts"),
} satisfies Listing;
