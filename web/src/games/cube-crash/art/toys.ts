import { t } from "../../../i18n/messages.ts";
import type { Toys } from "../../../ui/toys.ts";
import picture from "./toys.svg";

export default {
  picture,
  names: () => [t("Toy train"), t("Snow globe"), t("Tin robot"), t("Moon rocket")],
} satisfies Toys;
