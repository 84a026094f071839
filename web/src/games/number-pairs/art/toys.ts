import type { Toys } from "../../../features/hub/listing.ts";
import { t } from "../../../i18n/messages.ts";
import picture from "./toys.svg";

export default {
  picture,
  names: () => [t("Goldfish bowl"), t("Wooden owl"), t("Desk globe"), t("Spyglass")],
} satisfies Toys;
