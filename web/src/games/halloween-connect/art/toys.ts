import type { Toys } from "../../../features/hub/listing.ts";
import { t } from "../../../i18n/messages.ts";
import picture from "./toys.svg";

export default {
  picture,
  names: () => [t("Pumpkin lamp"), t("Windmill"), t("Little mummy"), t("Vampire bat")],
} satisfies Toys;
