import { t } from "../../../i18n/messages.ts";
import type { Toys } from "../../../ui/toys.ts";
import picture from "./toys.svg";

export default {
  picture,
  names: () => [t("Pumpkin lamp"), t("Windmill"), t("Little mummy"), t("Vampire bat")],
} satisfies Toys;
