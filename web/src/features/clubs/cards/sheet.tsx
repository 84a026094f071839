import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { encode } from "uqr";
import { t } from "../../../i18n/messages.ts";
import { QrCode } from "../../../online/qr-code.tsx";
import type { PupilCard } from "../../../online/routes.gen.ts";
import { HUB } from "../../../platform/site.ts";
import { Name } from "../../../ui/avatar.tsx";
import { Picture } from "../../../ui/picture.tsx";

const LOOPBACK = /^(localhost|127\.|\[::1])/;

/** Eight to a page, which fits both A4 and Letter. */
export function Sheet({ club, cards }: { club: string; cards: PupilCard[] }): JSX.Element {
  const codes = useMemo(
    () =>
      cards.map(({ key }) =>
        encode(`${HUB}#key=${key}`, { ecc: "M", border: 0 }).data.map((row) => row.map(Number).join("")),
      ),
    [cards],
  );
  return (
    <ul class="card-sheet">
      {cards.map(({ player, name, picture, key }, n) => (
        <li key={player} data-key-code={key}>
          <header>
            <Picture picture={picture} />
            <Name name={name} />
            <small>
              <Name name={club} />
            </small>
          </header>
          <QrCode rows={codes[n] ?? []} />
          <b translate={false}>{key.replace(/...(?=.)/g, "$& ")}</b>
          <small>
            {t("Scan it, or open this address and choose “Who’s playing?”.")} <span translate={false}>{HUB}</span>
          </small>
        </li>
      ))}
    </ul>
  );
}

/** A card leads to the address at which it was made, and no tablet can reach that of a computer's own loopback. */
export function LoopbackWarning(): JSX.Element | false {
  return (
    LOOPBACK.test(new URL(HUB).hostname) && (
      <p class="outcome failed">
        {t(
          "Only this computer can reach this address, so a tablet could not scan these cards. Open the site at its network address first.",
        )}
      </p>
    )
  );
}
