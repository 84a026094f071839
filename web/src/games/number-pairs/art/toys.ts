import { t } from "../../../i18n/messages.ts";
import type { Toys } from "../../../ui/toys.ts";
import picture from "./toys.svg";

export default {
  picture,
  names: () => [t("Goldfish bowl"), t("Wooden owl"), t("Desk globe"), t("Spyglass")],
} satisfies Toys;
