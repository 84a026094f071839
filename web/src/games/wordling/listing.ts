import { formatDetails } from "../../i18n/format.ts";
import { t } from "../../i18n/messages.ts";
import type { Listing } from "../../ui/listing.ts";
import { inOwnLanguage, nameIfForeign, prefs } from "./prefs.ts";

export default {
  title: () => t("Wordling"),
  short: () => t("Word", {}, "wordling.short"),
  pitch: () => t("Six guesses, one hidden word."),
  daily: () => ({ length: prefs.value.length, ...inOwnLanguage() }),
  nameOf: ({ secret }) => (secret ? t("Word list") : t("Unlimited")),
  variantOf: ({ length = 5, language }) =>
    formatDetails([
      t("{length, plural, one {# letter} other {# letters}}", { length: Number(length) }),
      nameIfForeign(language as string | undefined),
    ]),
} satisfies Listing;
