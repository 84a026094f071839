/** What the server made of a finished game: as it is stored, and in words. */

import { say, t } from "../../i18n/messages.ts";
import type { SyncError } from "../../online/api.ts";
import type { Result } from "../../online/routes.gen.ts";
import type { Verdict } from "../../storage/database.ts";

export function verdictOf({
  ranked,
  reason,
  code,
  board,
}: Pick<Result, "ranked" | "reason" | "code" | "board">): Verdict {
  return { ranked, reason, board, ...(code && { code }) };
}

export function refusedVerdict({ refusal, reason }: SyncError): Verdict {
  const { detail = reason, ...said } = refusal ?? {};
  return { ranked: false, refused: true, reason: detail, board: null, ...said };
}

/** Why a game has no rank, as a phrase. */
export function sayWhyUnranked({ reason, refused, code = "", values = {} }: Verdict): string {
  const why = say({ code, values }, { [code]: reason ?? "" });
  return refused ? t("the server refused it ({why})", { why }) : why;
}
