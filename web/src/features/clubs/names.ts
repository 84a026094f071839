import { t } from "../../i18n/messages.ts";

/** A row of a table or a race, with the stand-in for a former member's name in the player's language. */
export function named<Row extends { name: string; former: boolean }>(row: Row): Row {
  return row.former ? { ...row, name: t("A former member") } : row;
}
