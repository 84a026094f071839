import "./club-link.css";
import type { JSX } from "preact";
import { formatList, isolate } from "../../i18n/format.ts";
import { t } from "../../i18n/messages.ts";
import type { ClubNews } from "../../online/routes.gen.ts";
import { Avatar, Name } from "../../ui/avatar.tsx";
import { Icon } from "../../ui/icons.tsx";
import { clubAddress } from "./addresses.ts";
import { gameOf } from "./games.ts";

const MOST_BADGES = 3;

/** A club in one row, with who has played today. A race that is on takes their place. */
export function ClubLink({ club: { id, name, members, played, race, has_points } }: { club: ClubNews }): JSX.Element {
  const names = formatList(played.map((own) => isolate(own.name)));
  const news = race
    ? t("Join the race: {game}", { game: gameOf(race.game).title() })
    : played.length
      ? t("{count, number} of {members, number} played: {names}", { count: played.length, members, names })
      : has_points
        ? t("Nobody has played today.")
        : t("{members, plural, one {# member} other {# members}}", { members });
  return (
    <a class={race ? "club-link racing" : "club-link"} href={clubAddress(id)} data-club={id}>
      <Icon name={race ? "flag" : "people"} />
      <span>
        <Name name={name} />
        <small class="typed">{news}</small>
      </span>
      <b class="badges">
        {played.slice(0, race ? 0 : MOST_BADGES).map((own) => (
          <Avatar key={own.player} {...own} />
        ))}
      </b>
      <Icon name="onward" />
    </a>
  );
}
