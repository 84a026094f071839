import { t } from "../../../i18n/messages.ts";
import type { Toys } from "../../../ui/toys.ts";
import picture from "./toys.svg";

export default {
  picture,
  names: () => [t("Toucan"), t("Marsh frog"), t("Toy spider"), t("Golden acorn")],
} satisfies Toys;
