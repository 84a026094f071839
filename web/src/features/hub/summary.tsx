import type { JSX } from "preact";
import { formatDay } from "../../i18n/format.ts";
import { t } from "../../i18n/messages.ts";
import { HUB, SITE_NAME } from "../../platform/site.ts";
import { Dialog } from "../../ui/dialog.tsx";
import { sayResult } from "../../ui/results.ts";
import { ShareButton } from "../../ui/share.tsx";
import type { Leg } from "./round.ts";

const SIGNS = { won: "\u2705", lost: "\u274c", used: "\u2796", open: "\u2796" };

function sayLeg({ state, result }: Leg): string {
  if (state === "won" && result?.eased) return t("won, with no clock");
  if (state === "won") return result ? sayResult(result) : t("won");
  return state === "lost" ? t("lost") : state === "used" ? t("practice only") : t("not played");
}

/** How the day's round went. Its share tells nothing of how any puzzle is solved. */
export function Summary({ round, date, onClose }: { round: Leg[]; date: string; onClose(): void }): JSX.Element {
  const lines = round.map(
    (leg) => `${SIGNS[leg.state]} ${t("{game}: {puzzle}", { game: leg.game.title(), puzzle: sayLeg(leg) })}`,
  );
  return (
    <Dialog title={t("Your round, {date}", { date: formatDay(date) })} onClose={onClose}>
      <dl class="summary">
        {round.map((leg) => (
          <div key={leg.game.id} data-result={leg.state}>
            <dt>
              <img src={leg.game.art} alt="" />
              {leg.game.title()}
            </dt>
            <dd>{sayLeg(leg)}</dd>
          </div>
        ))}
      </dl>
      <ShareButton primary text={[`${SITE_NAME} ${date} ${HUB}`, ...lines].join("\n")} />
    </Dialog>
  );
}
